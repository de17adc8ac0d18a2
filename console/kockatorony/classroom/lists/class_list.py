"""Reads the pupils' names from a class list, and nothing else about them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from kockatorony.classroom.lists.columns import Columns, NoNames, by_content, by_header
from kockatorony.classroom.lists.files import read_sheets
from kockatorony.classroom.lists.headings import (
    class_named_in,
    is_id_heading,
    is_remark,
    words_in_name,
)
from kockatorony.classroom.lists.layout import header_of, without_header
from kockatorony.classroom.lists.rows import ListSheet, Row, check_length, plain
from kockatorony.classroom.school import LONGEST_NAME, name_key
from kockatorony.system.errors import BadInput
from kockatorony.system.phrase import Phrase

# What a Western code page makes of ő and ű.
_LOOK_ALIKES = str.maketrans("õûÕÛ", "őűŐŰ")
_LOST_LETTER = re.compile(r"\ufffd|[^\W\d]\?|\?[^\W\d]|[ĂÃĹÅ][^\x00-\x7f]")
_SPREADSHEET_ERROR = re.compile(r"#N/A|#HIÁNYZIK|#[A-ZÁÉÍÓÖŐÚÜŰ/0]+[!?]")
_SURNAMES_COMMA = re.compile(r"^([\w-]+), ?(?=[^\W\d])")
_PUPILS_ID = re.compile(r"7\d{10}")
_TEXT_GUARD = re.compile(r"^'(?=[-=+@\d])")  # keeps a spreadsheet from calculating a name


@dataclass(frozen=True)
class ClassList:
    names: tuple[str, ...]
    left_out: tuple[Row, ...] = ()  # titles, totals, other classes: for the teacher to see
    other_class: str = ""  # the file says that it is this class's, and not the one asked for


def read_class_list(path: Path, class_name: str) -> ClassList:
    """`class_name` picks the sheet or the rows where a file holds several classes."""
    sheets = read_sheets(path)
    named = [sheet for sheet in sheets if _class_key(sheet.title) == _class_key(class_name)]
    candidates = named or [sheet for sheet in sheets if header_of(sheet.rows)] or sheets
    lists, refusals = {}, []
    for sheet in candidates:
        try:
            lists[sheet.title] = _read(sheet, class_name)
        except NoNames as refusal:
            refusals.append(refusal)
    if not lists:
        raise refusals[0]
    if len({found.names for found in lists.values()}) > 1:
        message = Phrase(
            "Several sheets hold names: {sheets}. "
            "Give the class the name of its sheet, or save that sheet on its own."
        )
        raise BadInput(message.filled(sheets=", ".join(lists)))
    return next(iter(lists.values()))


def _read(sheet: ListSheet, class_name: str) -> ClassList:
    if header := header_of(sheet.rows):
        body = [row for row in sheet.rows if row.number > header.number]
        columns = by_header(header, body)
    else:
        body = without_header(sheet.rows)
        columns = by_content(body) if body else Columns(())
    pupils = [row for row in body if _is_pupil(columns.name_in(row))]
    check_length(len(pupils))
    if not pupils:
        raise NoNames(Phrase("The list has no pupils in it."))
    classes = _classes_by_row(sheet, pupils, columns)
    pupils = _of_class(pupils, classes, class_name)
    stated = classes[pupils[-1].number] or class_named_in(sheet.title)
    repeats = _repeats(_id_columns(header, pupils), pupils, columns)
    pupils = [row for row in pupils if row.number not in repeats]
    used = {row.number for row in pupils} | {header.number if header else 0}
    return ClassList(
        tuple(_checked(columns.name_in(row), row) for row in pupils),
        tuple(repeats.get(row.number, row) for row in sheet.rows if row.number not in used),
        stated[:40] if _class_key(stated) != _class_key(class_name) else "",
    )


def _id_columns(header: Row | None, pupils: Sequence[Row]) -> list[int]:
    """By their headings, or by the look of an oktatási azonosító."""
    headed = [n for n, cell in enumerate(header.cells) if is_id_heading(cell)] if header else []
    return headed or [n for n, cell in enumerate(pupils[0].cells) if _PUPILS_ID.fullmatch(cell)]


def _repeats(ids: Sequence[int], pupils: Sequence[Row], columns: Columns) -> dict[int, Row]:
    """A register gives each guardian a row, with the pupil's ID again. Only the name is kept."""
    for column in ids:
        first: dict[str, Row] = {}
        numbered = [row for row in pupils if any(map(str.isdigit, row.cell(column)))]
        pairs = [(row, first.setdefault(row.cell(column), row)) for row in numbered]
        # An ID that different names share is the school's or the class's.
        if pairs and all(len({name_key(columns.name_in(it)) for it in two}) == 1 for two in pairs):
            again = (row for row, earlier in pairs if row is not earlier)
            return {row.number: Row(row.number, (columns.name_in(row),)) for row in again}
    return {}


def _is_pupil(name: str) -> bool:
    is_text = any(c.isalpha() for c in name) or re.match(r"'?[-=+@].*\d", name) is not None
    return is_text and not is_remark(name)


def _classes_by_row(sheet: ListSheet, pupils: Sequence[Row], columns: Columns) -> dict[int, str]:
    """A class holds until the next is named: in its column, or else by a caption of its own."""
    of_pupils = {row.number for row in pupils}
    classes, current = {}, ""
    for row in sheet.rows:
        if columns.school_class is not None and row.number in of_pupils:
            current = columns.class_in(row) or current
        elif columns.school_class is None and row.number not in of_pupils:
            current = class_named_in(row.text) or current
        classes[row.number] = current
    return classes


def _of_class(pupils: list[Row], classes: Mapping[int, str], class_name: str) -> list[Row]:
    named = {_class_key(classes[row.number]): classes[row.number] for row in pupils}
    named.pop("", None)
    if len(named) <= 1:
        return pupils
    if _class_key(class_name) not in named:
        message = Phrase(
            "The list holds several classes: {classes}. "
            "Give the class one of these names, or import a list of one class."
        )
        raise BadInput(message.filled(classes=", ".join(list(named.values())[:12])))
    return [row for row in pupils if _class_key(classes[row.number]) == _class_key(class_name)]


def _class_key(name: str) -> str:
    """2.a, 2/A and 2. a osztály are one class."""
    return class_named_in(name) or plain(name).replace("osztaly", "").replace(" ", "")


def _checked(name: str, row: Row) -> str:
    if len(name) > LONGEST_NAME:
        message = Phrase("Row {row} is too long for a name: {name}…")
    elif _SPREADSHEET_ERROR.search(name):
        message = Phrase(
            "Row {row} has a formula with no result. Open the file, mend it and save it."
        )
    elif sum(words_in_name(part) > 1 for part in re.split("[,;|]", name)) > 1:
        message = Phrase(
            "Row {row} seems to hold several names: {name}. Give each a row of its own."
        )
    elif _LOST_LETTER.search(name):
        message = Phrase("Row {row} has lost a letter: {name}. Mend it, and save the list as XLSX.")
    else:
        return _SURNAMES_COMMA.sub(r"\1 ", _TEXT_GUARD.sub("", name)).translate(_LOOK_ALIKES)
    raise BadInput(message.filled(row=row.number, name=name[:40]))
