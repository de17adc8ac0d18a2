"""A home knows that it had data, so a database that is gone is never taken for a first start."""

from contextlib import suppress
from pathlib import Path

WITNESS = "in-use"  # empty until the database has been made
_TEXT = b"This folder has held a database. To begin again, delete the whole folder.\n"
# The first release left no witness.
_OTHER_SIGNS = ("backups", "damaged/*", "*.db-wal", "*.db-shm", "last-outside-backup")


def had_data(home: Path) -> bool:
    return _is_signed(home) or any(any(home.glob(sign)) for sign in _OTHER_SIGNS)


def sign(home: Path) -> None:
    if not _is_signed(home):
        with suppress(OSError):  # the next opening tries again
            (home / WITNESS).write_bytes(_TEXT)


def _is_signed(home: Path) -> bool:
    return (home / WITNESS).is_file() and (home / WITNESS).stat().st_size > 0
