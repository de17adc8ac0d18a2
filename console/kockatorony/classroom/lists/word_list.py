"""Reads the week's words, as they are spelt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from kockatorony.classroom.childrens_words import childrens_words
from kockatorony.classroom.lists.files import read_sheets
from kockatorony.classroom.lists.rows import check_length, tidy
from kockatorony.classroom.lists.word_entries import entries_in
from kockatorony.classroom.vocabulary import FamiliarWords
from kockatorony.system.errors import BadInput
from kockatorony.system.phrase import Phrase
from kockatorony.words import hunspell
from kockatorony.words.alphabet import VOWELS
from kockatorony.words.lexicon import look_up
from kockatorony.words.referee import Referee, Verdict
from kockatorony.words.spelling import join, normalise

MOST_WORDS = 200

_LETTERS = r"(?:[^\W\d_][\u0300-\u036f]*)+"  # a loose accent doesn't end a word
_HYPHEN = "[-‐‑·•]"
_DASH = " [-–] |–"  # between syllables, or between the words of a pair: kor – kór
_WORD = re.compile(rf"{_LETTERS}(?:(?:{_HYPHEN}|{_DASH}){_LETTERS})*")
# A long digraph is written out on both sides of a hyphen: asz-szony, megy-gyel.
_PARTED_DIGRAPH = re.compile(r"(cs|dzs|dz|gy|ly|ny|sz|ty|zs)-(?=\1)")


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    declined: tuple[str, ...]


def read_word_list(path: Path, referee: Referee) -> WordList:
    sheets = read_sheets(path)
    check_length(sum(len(sheet.rows) for sheet in sheets))
    lines = [", ".join(entries) for sheet in sheets for entries in entries_in(sheet.rows)]
    found = typed_word_list(lines, referee)
    if not found.words:
        raise BadInput(Phrase("The file has no Hungarian words in it."))
    return found


def typed_word_list(lines: Sequence[str], referee: Referee) -> WordList:
    """Every word in the lines, once."""
    typed = [_WORD.findall(tidy(line)) for line in lines]
    check_number({re.sub(_HYPHEN, "", normalise(it)) for line in typed for it in line})
    rows = [[word for it in line for word in _words_in(it, referee)] for line in typed if line]
    different = dict.fromkeys(normalise(word) for row in rows for word in row)
    check_number(set(different))
    known = [word for word in different if _suits(word, referee)]
    names = _names(rows, known)
    return WordList(
        tuple(word.capitalize() if word in names else word for word in known),
        tuple(word[:60] for word in different if word not in known),
    )


def check_number(words: set[str]) -> None:
    if len(words) > MOST_WORDS:
        raise BadInput(Phrase("A week's list may have at most {limit} words.", limit=MOST_WORDS))


def _words_in(typed: str, referee: Referee) -> Iterator[str]:
    parts = re.split(_DASH, typed)
    if len(parts) > 1 and all(_vowels_in(it) == 1 for it in parts):
        whole = _joined("-".join(parts), referee)
        parts = [whole] if _verdict(whole, referee) is Verdict.YES else parts
    return (_joined(part, referee) for part in parts)


def _joined(syllables: str, referee: Referee) -> str:
    """asz-szony is asszony, but where two words meet both digraphs stay: kulcs-cso-mó."""
    parted = re.sub(_HYPHEN, "-", normalise(syllables))
    long = parted.replace("-", "")
    short = _PARTED_DIGRAPH.sub(lambda it: it[0][0], parted).replace("-", "")
    verdicts = [Verdict.YES, Verdict.ASK, Verdict.NO]
    word = min((short, long), key=lambda it: verdicts.index(_verdict(it, referee)))
    is_capitalised = syllables[0].isupper() and not syllables.isupper()
    may_be_hyphenated = is_capitalised or _verdict(word, referee) is not Verdict.YES
    if may_be_hyphenated and _are_whole_words(parted.split("-"), referee):
        word = parted  # János-hegy, ide-oda: no key has a hyphen, and without it they are misspelt
    return word.capitalize() if is_capitalised else word


def _are_whole_words(parts: Sequence[str], referee: Referee) -> bool:
    is_long = len(parts) > 1 and any(_vowels_in(it) > 1 for it in parts)
    return is_long and all(len(it) > 2 and _verdict(it, referee) is Verdict.YES for it in parts)


def _vowels_in(text: str) -> int:
    return sum(map(normalise(text).count, VOWELS))


def _names(rows: Sequence[Sequence[str]], known: Sequence[str]) -> set[str]:
    """Those that can only be names, and those whose capital was meant, not the editor's doing."""
    vocabulary = FamiliarWords()
    sure = {word for word in known if vocabulary.spelt(word) != word}
    small = {word for row in rows for word in row if word.islower()}
    capitalised = {normalise(word) for row in rows for word in row} - small
    sure |= {word for word in capitalised.intersection(known) if _is_rather_a_name(word)}
    if 2 * len(sure & capitalised) > len(capitalised):
        return sure | capitalised
    inside = {normalise(word) for row in rows if small.intersection(row) for word in row[1:]}
    if any(row[0].islower() for row in rows):
        inside |= capitalised - set(map(join, childrens_words()))
    return sure | (capitalised & inside)


def _is_rather_a_name(word: str) -> bool:
    """Szeged is a town, before it is your nail."""
    if word in set(map(join, childrens_words())):
        return False
    is_inflected = all(it.inflections for it in look_up(word).readings)
    name = f"st:{word.capitalize()} po:noun_prs"
    return is_inflected and any(name in it for it in hunspell.analyses(word.capitalize()))


def _verdict(word: str, referee: Referee) -> Verdict:
    return referee.judge(word, suggest=False).verdict


def _suits(word: str, referee: Referee) -> bool:
    """The teacher's word settles a compound that the referee would ask about.

    A coarse word would be read out and printed, so she must have made it a house word as well.
    """
    judgement = referee.judge(word, suggest=False)
    return judgement.verdict is not Verdict.NO and (
        word in referee.house.accepted or not judgement.rude
    )
