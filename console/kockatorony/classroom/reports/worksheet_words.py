"""Chooses the words of a gap or dictation worksheet, and where each one's gap is."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import islice
from random import Random
from typing import NamedTuple

from kockatorony.classroom.activities.gaps import Gap, gaps_in
from kockatorony.classroom.alphabetical import in_register_order
from kockatorony.classroom.attempts import Slip, SlipKind
from kockatorony.classroom.childrens_words import entries, picture_of
from kockatorony.classroom.difficulties import Difficulty, difficulties
from kockatorony.classroom.own_slips import own_slips
from kockatorony.classroom.records.classes import Classes
from kockatorony.classroom.records.classwork import Classwork
from kockatorony.classroom.school import ALPHABET, Lesson, Pupil, namesakes_among
from kockatorony.system.errors import BadInput
from kockatorony.system.phrase import Phrase
from kockatorony.words.alphabet import Spelling
from kockatorony.words.referee import Referee
from kockatorony.words.spelling import letters_of, normalise

WORDS_A_SHEET, SLIPS_A_SHEET = 15, 10
ATTEMPTS_SEARCHED = 300
_PLAIN_EXCESS = 0.25
_HARDEST_FIRST = (
    *(Difficulty.J_LY, Difficulty.ASSIMILATION, Difficulty.VOICING, Difficulty.DOUBLING),
    *(Difficulty.VOWEL_LENGTH, Difficulty.LOOK_ALIKE),
)


class Drill(StrEnum):
    GAPS = "gaps"
    DICTATION = "dictation"


class Wordstock(StrEnum):
    WEEK = "week"
    EARLIER = "earlier"
    SLIPS = "slips"


class PencilWord(NamedTuple):
    word: str
    gap: Gap | None  # none in a dictation


class PencilPage(NamedTuple):
    name: str  # the pupil's, or empty for anybody
    lesson: Lesson
    words: list[PencilWord]
    namesake: Pupil | None = None  # whom the name alone would not tell from another


def from_lists(
    drill: Drill, stock: Wordstock, lesson: Lesson, referee: Referee, chance: Random
) -> list[PencilPage]:
    """All of the week's words, on as many pages as they need; or one page of earlier ones."""
    listed = lesson.weeks_words if stock is Wordstock.WEEK else lesson.earlier_words
    if not listed and stock is Wordstock.WEEK:
        raise BadInput(Phrase("The week's list is empty. Type some words, or take a ready list."))
    if not listed:
        raise BadInput(Phrase("No earlier list has been kept yet."))
    words = list(_writable(listed, lesson, referee))
    if not words:
        raise BadInput(Phrase("These words wait until all their letters are learned."))
    chance.shuffle(words)
    pencilled = _pencilled(drill, words, lesson, {}, _theme(words))
    found = list(islice(pencilled, None if stock is Wordstock.WEEK else WORDS_A_SHEET))
    if not found:
        raise BadInput(Phrase("None of these words has a gap with one right answer."))
    pages = math.ceil(len(found) / WORDS_A_SHEET)
    return [PencilPage("", lesson, found[first::pages]) for first in range(pages)]


def from_slips(
    drill: Drill, pupils: Sequence[Pupil], classes: Classes, work: Classwork, referee: Referee
) -> list[PencilPage]:
    """A page of the latest slips for each pupil who has any."""
    pages, namesakes = [], namesakes_among(pupils)
    attempts = work.attempts((it.id for it in pupils), ATTEMPTS_SEARCHED)
    for pupil in in_register_order(pupils):
        lesson, slips = classes.lesson_of(pupil.id), own_slips(attempts[pupil.id])
        words = _pencilled(drill, _writable(slips, lesson, referee), lesson, slips, ())
        if found := list(islice(words, SLIPS_A_SHEET)):
            namesake = pupil if pupil in namesakes else None
            pages.append(PencilPage(pupil.name, lesson, found, namesake))
    if not pages:
        raise BadInput(Phrase("There is no misspelt word to practise."))
    return pages


def _writable(words: Iterable[str], lesson: Lesson, referee: Referee) -> Iterator[str]:
    knows_all = lesson.letters.issuperset(ALPHABET)
    return (
        word
        for word in words
        if (knows_all or lesson.letters.issuperset(referee.split(word, Spelling.SCHOOL)))
        and normalise(word) not in referee.house.banned
    )


def _pencilled(
    drill: Drill,
    words: Iterable[str],
    lesson: Lesson,
    slips: Mapping[str, Slip],
    theme: Sequence[Difficulty],
) -> Iterator[PencilWord]:
    for word in words:
        if drill is Drill.DICTATION:
            yield PencilWord(word, None)
        elif gap := _gap(word, theme, slips.get(word), lesson):
            yield PencilWord(word, gap)


def _theme(words: Sequence[str]) -> list[Difficulty]:
    """The one that the list has most in excess of children's words at large, if that is plain."""
    listed = Counter(it for word in words for it in difficulties(word))
    usual = Counter(it for entry in entries() for it in entry.difficulties)
    excess = {it: listed[it] / len(words) - usual[it] / len(entries()) for it in Difficulty}
    most = max(excess, key=excess.__getitem__)
    return [most] if excess[most] >= _PLAIN_EXCESS else []


def _gap(word: str, theme: Sequence[Difficulty], slip: Slip | None, lesson: Lesson) -> Gap | None:
    """Where the pupil slipped, or else the list's theme, or else what is hardest in the word."""
    slipped = [it for it in Difficulty if slip and slip.kind is SlipKind(it)]
    own = difficulties(word)
    hard = [*(it for it in _HARDEST_FIRST if it in own), Difficulty.VOWEL_LENGTH]
    for difficulty in dict.fromkeys([*slipped, *theme, *hard]):
        gaps = gaps_in(word, difficulty)
        gaps.sort(key=lambda it: not (slip and slip.letter and slip.letter in it.answer.lower()))
        for gap in gaps:
            if _is_learned(gap, lesson) and (picture_of(word) or gap.stands_alone):
                # Taken apart is nearly always right, so it mustn't always stand first.
                is_turned = difficulty is Difficulty.ASSIMILATION and len(word) % 2
                return gap._replace(choices=gap.choices[::-1]) if is_turned else gap
    return None


def _is_learned(gap: Gap, lesson: Lesson) -> bool:
    return all(
        lesson.letters.issuperset(letters_of(it.lower(), Spelling.SCHOOL)) for it in gap.choices
    )
