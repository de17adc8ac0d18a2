"""Finds the columns that hold the pupils' names: by the header, or else by what they hold."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kockatorony.classroom.lists.headings import Heading, heading_of, words_in_name
from kockatorony.classroom.lists.rows import Row, plain, without_list_mark
from kockatorony.system.errors import BadInput
from kockatorony.system.phrase import Phrase

_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")
_CLASS = re.compile("[1-8] ?[a-h]")
# What a column of single words may hold instead of given names.
_NOT_NAMES = frozenset(
    "fiu lany ferfi no f l n m x i igen nem boy girl male female yes true false igaz hamis".split()  # noqa: SIM905
)


class NoNames(BadInput):
    """The sheet is about something else."""


@dataclass(frozen=True)
class Columns:
    name: tuple[int, ...]  # the whole name, or the surname and then the given name
    school_class: int | None = None
    grade: int | None = None

    def class_in(self, row: Row) -> str:
        """A register may have the 3 of 3.b in one column, and the b in another."""
        named = "" if self.school_class is None else row.cell(self.school_class)
        grade = "" if self.grade is None else row.cell(self.grade).rstrip(".")
        return f"{grade}.{named}" if grade and len(named) == 1 and named.isalpha() else named

    def name_in(self, row: Row) -> str:
        return without_list_mark(" ".join(filter(None, map(row.cell, self.name))))


def by_header(header: Row, rows: Sequence[Row]) -> Columns:
    school_class = (n for n, it in enumerate(header.cells) if heading_of(it) is Heading.CLASS)
    grade = (n for n, it in enumerate(header.cells) if plain(it) in ("evfolyam", "evf", "grade"))
    return Columns(_names_by_header(header, rows), next(school_class, None), next(grade, None))


def by_content(rows: Sequence[Row]) -> Columns:
    columns = range(max(len(row.cells) for row in rows))
    classes = (n for n in columns if all(_CLASS.fullmatch(plain(row.cell(n))) for row in rows))
    return Columns(_names_by_content(rows, columns), next(classes, None))


def _names_by_header(header: Row, rows: Sequence[Row]) -> tuple[int, ...]:
    kinds = list(map(heading_of, header.cells))
    name, surname, given = (
        _only_column(header, rows, [n for n, it in enumerate(kinds) if it is kind])
        for kind in (Heading.NAME, Heading.SURNAME, Heading.GIVEN_NAME)
    )
    if surname and given:
        whole = bool(name) and all(row.cell(*name) for row in rows if row.cell(*surname))
        return name if whole else surname + given
    if name and given and not _mostly(rows, lambda row: row.cell(*given) in row.cell(*name)):
        return name + given
    if name and surname and not _mostly(rows, lambda row: row.cell(*surname) in row.cell(*name)):
        return surname + name
    if name and _is_merged_over_two(header, rows, *name):
        return name[0], name[0] + 1
    if name or given:
        return name or given
    message = Phrase(
        "The header in row {row} has no column of pupils' names. "
        "Head it Név, or Vezetéknév and Keresztnév."
    )
    raise NoNames(message.filled(row=header.number))


def _names_by_content(rows: Sequence[Row], columns: range) -> tuple[int, ...]:
    lettered = [n for n in columns if any(_TWO_LETTERS.search(row.cell(n)) for row in rows)]
    if len(lettered) == 1 and not _mostly(rows, lambda row: "@" in row.cell(*lettered)[1:]):
        return (lettered[0],)
    names = [n for n in lettered if _holds_names(rows, n)]
    if len(rows) > 1:  # a third column that never changes is the town, or the like
        names[2:] = [n for n in names[2:] if len({row.cell(n) for row in rows}) > 1]
    whole = [n for n in names if holds_whole_names(rows, n)]
    if len(whole) == 1 and names[0] == whole[0]:
        return (whole[0],)
    if len(names) == 1 or (len(names) == 2 and not whole and names[1] == names[0] + 1):
        return tuple(names)
    if len(names) > 1:
        message = Phrase(
            "There is no header, and columns {columns} could all hold names. "
            "Head the pupils' column Név, or Vezetéknév and Keresztnév."
        )
        raise BadInput(message.filled(columns=_listed(names)))
    raise NoNames(Phrase("No names were found. Put one name in each row, under the heading Név."))


def _only_column(header: Row, rows: Sequence[Row], columns: Sequence[int]) -> tuple[int, ...]:
    """Of the columns with one heading, the one that is filled in; or none."""
    different = {tuple(row.cell(n) for row in rows): n for n in columns}
    filled = [n for cells, n in different.items() if any(cells)]
    if len(filled) > 1:
        message = Phrase(
            "In row {row}, columns {columns} are all headed as the pupils' names. Keep only one."
        )
        raise BadInput(message.filled(row=header.number, columns=_listed(filled)))
    return tuple(filled or columns[:1])


def _is_merged_over_two(header: Row, rows: Sequence[Row], column: int) -> bool:
    if header.cell(column + 1) or holds_whole_names(rows, column):
        return False
    return _holds_names(rows, column + 1) and not holds_whole_names(rows, column + 1)


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    def is_name(row: Row) -> bool:
        cell = row.cell(column)
        return words_in_name(cell) > 0 and plain(cell) not in _NOT_NAMES

    return _mostly(rows, is_name)


def holds_whole_names(rows: Sequence[Row], column: int) -> bool:
    return 2 * sum(words_in_name(row.cell(column)) > 1 for row in rows) > len(rows)


def _mostly(rows: Sequence[Row], holds: Callable[[Row], bool]) -> bool:
    return 2 * sum(map(holds, rows)) >= len(rows)


def _listed(columns: Sequence[int]) -> str:
    return ", ".join(str(column + 1) for column in columns)
