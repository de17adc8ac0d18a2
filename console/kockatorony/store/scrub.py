"""Makes a deleted person really go: from free pages, the logs, and every copy that we keep.

Everybody else stays in those copies.
"""

import json
import mmap
import os
import re
import sqlite3
from collections.abc import Collection, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

from kockatorony.store import archive, backups, damage, faults
from kockatorony.store.connections import Job, T
from kockatorony.store.deletion import Deletion, RollCall
from kockatorony.store.migrations import LaterFormat
from kockatorony.system import durable
from kockatorony.system.errors import BadInput
from kockatorony.system.logs import log

SHORTEST_NAME = 3  # an initial names nobody, and its bytes are all over a file

_NAMES = """SELECT name FROM pupils UNION SELECT listed_as FROM pupils
            UNION SELECT name FROM players UNION SELECT name FROM seats"""


def demanded_by(job: Job[T]) -> Job[T]:
    """The demand is saved with the deletion, so that a power cut only puts the scrub off."""

    def delete(connection: sqlite3.Connection) -> T:
        before = RollCall(connection)
        result = job(connection)
        deletion = before.missing_from(RollCall(connection))
        if deletion.names:
            connection.execute("INSERT INTO to_scrub VALUES (?)", (deletion.as_json(),))
        connection.execute("UPDATE upkeep SET scrub_due = 1")
        return result

    return delete


def if_due(home: Path, connection: sqlite3.Connection) -> None:
    if not connection.execute("SELECT scrub_due FROM upkeep").fetchone()[0]:
        return
    with backups.undisturbed(home):
        if rows := connection.execute("SELECT rowid, deletion FROM to_scrub").fetchall():
            others = [name for (name,) in connection.execute(_NAMES)]
            _scrub_copies(home, [Deletion(**json.loads(row[1])) for row in rows], others)
            connection.execute("DELETE FROM to_scrub WHERE rowid <= ?", (rows[-1][0],))
        connection.execute("VACUUM")
        still_read = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        if still_read:
            raise TimeoutError("another program is reading the database; its log can't be emptied")
        connection.execute("UPDATE upkeep SET scrub_due = EXISTS (SELECT 1 FROM to_scrub)")


def _scrub_copies(home: Path, deletions: Sequence[Deletion], others: Iterable[str]) -> None:
    folders = [home / backups.FOLDER, *(home / damage.FOLDER).glob("*/")]
    for path in home.glob("*.log*"):  # an error's text may quote a name
        path.write_bytes(b"")
    for leftover in home.glob(f"{archive.SCRATCH}*"):
        durable.discard(leftover)
    for folder in folders:
        archive.sweep(folder)
    for path in (
        *backups.automatic(home),
        *backups.before_restores(home),
        *damage.kept_offers(home),
    ):
        _scrub_backup(path, deletions)
    for folder in folders:
        durable.sync_folder(folder)
    names = _spellings(name for it in deletions for name in it.names if len(name) >= SHORTEST_NAME)
    for path in damage.remains(home):
        _blot_out(path, names, _spellings(others))


def _scrub_backup(path: Path, deletions: Sequence[Deletion]) -> None:
    made = path.stat()
    try:
        # The old one is closed before it is replaced, as Windows demands.
        with ExitStack() as last, archive.opened(path, path.parent) as contents:
            if sum(deletion.repeat_in(contents.database) for deletion in deletions):
                # Its age decides how long it is kept.
                last.callback(os.utime, path, (made.st_atime, made.st_mtime))
                file = last.enter_context(durable.replacing(path))
                archive.pack(contents, file, path.absolute().parent)
    except LaterFormat as error:
        log().warning("left as it is, with whoever was deleted: %s", error)
    except BadInput as error:
        if isinstance(error.__cause__, OSError) and faults.is_the_disks(error.__cause__):
            raise error.__cause__ from None  # the disk's fault: it is tried again later
        log().warning("deleted, as it can be neither restored nor scrubbed: %s", error)
        path.unlink()


def _spellings(names: Iterable[str]) -> set[bytes]:
    """As in a table, and as in a game's record."""
    return {
        spelling.encode()
        for name in names
        for spelling in (name, json.dumps(name)[1:-1], json.dumps(name, ensure_ascii=False)[1:-1])
    }


def _blot_out(path: Path, names: Collection[bytes], others: Iterable[bytes]) -> None:
    """SQLite can't edit a damaged file, so names are overwritten where they lie.

    A longer name that holds one of them, as Annamária does Anna, is spared.
    """
    if not names or not path.stat().st_size:
        return
    spared = [other for other in others if any(name in other for name in names)]
    pattern = b"|".join(map(re.escape, sorted([*names, *spared], key=len, reverse=True)))
    with path.open("r+b", buffering=0) as file:
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            spans = [found.span() for found in re.finditer(pattern, content) if found[0] in names]
        for start, end in spans:
            file.seek(start)
            file.write(b"_" * (end - start))
        os.fsync(file.fileno())
