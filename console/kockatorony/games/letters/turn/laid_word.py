"""A co-op word: the laid consonants are in place, and the vowels are dealt out between them."""

from collections.abc import Sequence
from typing import NamedTuple

from kockatorony.words.alphabet import Letters

SpeltLetter = tuple[str, int | None]  # a letter, and for a laid consonant its place in the row


class LaidWord(NamedTuple):
    letters: Letters
    caret: int  # how many of them stand before the next vowel


def filled_in(row: Letters, entries: Sequence[SpeltLetter]) -> LaidWord:
    """Each vowel goes after the next consonant of the row.

    Naming a consonant skips ahead to it, and pulls the earlier vowels in front of it. So a word
    that is typed whole comes out as it was typed.
    """
    vowels: list[tuple[str, int]] = []  # each with the number of consonants before it
    gap = min(1, len(row))
    for letter, place in entries:
        if place is None:
            vowels.append((letter, gap))
            gap = min(gap + (letter != "y"), len(row))  # a y belongs to its consonant
        else:
            vowels = [(vowel, min(at, place)) for vowel, at in vowels]
            gap = place + 1
    letters = list(row)
    for vowel, at in reversed(vowels):
        letters.insert(at, vowel)
    return LaidWord(tuple(letters), gap + len(vowels))


def fewest_entries(row: Letters, word: Letters) -> list[SpeltLetter]:
    """What has to be entered for a word, with no consonant that can be left out."""
    entries: list[SpeltLetter] = []
    place = 0
    for letter in word:
        laid = row[place : place + 1] == (letter,)
        entries.append((letter, place if laid else None))
        place += laid
    for entry in [it for it in entries if it[1] is not None]:
        shorter = [it for it in entries if it != entry]
        if shorter and filled_in(row, shorter).letters == word:
            entries = shorter
    return entries
