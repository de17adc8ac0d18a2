"""Finds the entries of a word list, among its headings, sentences and other columns."""

import re
from collections.abc import Sequence
from itertools import pairwise

from kockatorony.classroom.lists.rows import ROOM_FOR_TITLES, Row, plain, without_list_mark
from kockatorony.words.lexicon import look_up
from kockatorony.words.spelling import normalise

_WORD_COLUMN = re.compile(r"szo|word|.*\b(szavak|szavai|szolista|words)\b.*")
_OTHER_COLUMN = re.compile(
    r"(szotag|elvalaszt|mondat|pelda|jelentes|magyarazat|megjegyzes|szofaj|nehezseg|sorszam|ssz"
    r"|syllable|sentence|example|meaning|note).*"
)
_TITLE = re.compile(
    r"sorszam|.*\b(szavak|szavai|szolista|tollbamondas|words|\d+ (het|heti|osztaly))\b.*"
)
_DAY = re.compile("hetfo|kedd|szerda|csutortok|pentek")
_TOPIC = re.compile(r"igek|(fo|mellek|szam|koz|tulajdon)nevek|\w+hangzok|ismetles|gyakorlas")
_WEEK = re.compile(r"\W*(\d+)\. hét\W*", re.IGNORECASE)
_JOINS_A_PHRASE = re.compile(r"\S (vagy|és|a|az) \S")
_LABEL = re.compile(r"^[^:]*:")
_WORD_AND_ITS_SENTENCE = re.compile(r"(\W*\d*\W*(\w+)): (?=.*(?i:\2).*[.!?]$)")
_ASIDE = re.compile(r"\([^()]*\)")
_SUM_BEFORE_ITS_WORD = re.compile(r"\b\w+( ?\+ ?-?\w+)+ ?[=→] ?")
_PLUS = re.compile(r"(?<=\w) ?\+ ?(?=\w)")
_AND_THE_LAST = re.compile(r"([,;] ?\w+) és (?=\w+\.?$)")
_SEPARATOR = re.compile(r"[,;|/]")
_DASH_BEFORE_A_SENTENCE = re.compile(r" [-–—] (?=[^-–—]* [^-–—]*[.!?]$)")
_SPACED_WORD = re.compile(r"(?<![^ ])[^ ]*[^\W\d_]")
_ARTICLE = re.compile(r"^az? (?=\S+$)")


def entries_in(rows: Sequence[Row]) -> list[list[str]]:
    """Row by row. An entry is one word, or several with spaces between them."""
    lines = [line for line in map(_entries, _word_cells(_without_weeks(rows))) if line]
    if len(lines) > 1 and lines[0] in (["Szó"], ["SZÓ"], ["Word"]):
        del lines[0]
    some_are_parted = any(not _is_phrase(entry) for line in lines for entry in line)
    return [
        line
        for line, below in pairwise([*lines, []])
        if not ((some_are_parted and _is_bare_heading(line)) or _is_one_word_heading(line, below))
    ]


def _without_weeks(rows: Sequence[Row]) -> list[Row]:
    """`5. hét` is a title, unless it is the fifth word of a numbered list."""

    def is_title(place: int) -> bool:
        week = _WEEK.fullmatch(rows[place].text)
        return week is not None and not any(
            row.text.startswith(f"{int(week[1][-3:]) + step}.") and not _WEEK.fullmatch(row.text)
            for step in (-1, 1)
            for row in rows[max(place + step, 0) : place + step + 1]
        )

    return [row for place, row in enumerate(rows) if not is_title(place)]


def _word_cells(rows: Sequence[Row]) -> list[Sequence[str]]:
    """Under a table's header, only the columns of words."""
    for header in rows[:ROOM_FOR_TITLES]:
        headings = list(map(plain, header.cells))
        columns = [n for n, it in enumerate(headings) if _WORD_COLUMN.fullmatch(it)]
        capitalised = len(header.filled) > 1 and all(it[0].isupper() for it in header.filled)
        if columns and (capitalised or any(map(_OTHER_COLUMN.fullmatch, headings))):
            body = (row for row in rows if row.number > header.number and row.cells != header.cells)
            return [[row.cell(n) for n in columns] for row in body]
    return [row.filled for row in rows]


def _entries(cells: Sequence[str]) -> list[str]:
    text = _ASIDE.sub("", _DASH_BEFORE_A_SENTENCE.sub(";", ";".join(cells)))
    text = _AND_THE_LAST.sub(r"\1, ", _PLUS.sub("", _SUM_BEFORE_ITS_WORD.sub("", text)))
    if (example := _WORD_AND_ITS_SENTENCE.match(text)) and text[example.end()].isupper():
        text = example[1]
    parts = (without_list_mark(it.strip()) for it in _SEPARATOR.split(_LABEL.sub("", text)))
    entries = [_ARTICLE.sub("", it) for it in parts if _SPACED_WORD.search(it)]
    if entries and entries[0][0].isupper() and _is_phrase(entries[0]) and _ends(entries[-1]):
        return []  # one sentence, perhaps with commas in it
    return [it for it in entries if not _is_prose(it)]


def _is_prose(entry: str) -> bool:
    if _TITLE.fullmatch(plain(entry)):
        return _is_phrase(entry) or not entry.islower()
    return _is_phrase(entry) and (_ends(entry) or _JOINS_A_PHRASE.search(entry) is not None)


def _is_bare_heading(line: Sequence[str]) -> bool:
    """`Hosszú mássalhangzók`, with no colon after it."""
    first, *others = line
    return not others and _is_phrase(first) and first[0].isupper() and not first.istitle()


def _is_one_word_heading(line: Sequence[str], below: Sequence[str]) -> bool:
    """`Állatok`, `Igék` or `Kedd`, with no colon, over words in small letters."""
    first, *others = line
    if others or not first[0].isupper() or not below or not below[0].islower():
        return False
    if _DAY.fullmatch(plain(first)):
        return not _DAY.fullmatch(plain(below[0]))
    is_plural = any("PLUR" in it.inflections for it in look_up(normalise(first)).readings)
    return (is_plural and len(below) > 1) or _TOPIC.fullmatch(plain(first)) is not None


def _is_phrase(entry: str) -> bool:
    return len(_SPACED_WORD.findall(re.sub(" [-–] ", "-", entry))) > 1


def _ends(entry: str) -> bool:
    return entry.endswith((".", "!", "?"))
