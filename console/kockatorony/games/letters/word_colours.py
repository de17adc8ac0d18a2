"""Each word on a sheet has a colour of its own, on the console and on a phone alike."""

from kockatorony.engine.grid import Path, sides
from kockatorony.games.letters.rules.sheet import Sheet

Rgb = tuple[int, int, int]
WORD_COLOURS: tuple[Rgb, ...] = (
    (24, 112, 128),
    (178, 62, 46),
    (104, 68, 164),
    (56, 120, 48),
    (168, 52, 116),
    (44, 88, 176),
    (150, 90, 20),
    (70, 74, 92),
)


def coloured_words(sheet: Sheet) -> list[tuple[Path, Rgb]]:
    """The colours take turns, but one is skipped if a neighbouring word has it."""
    words: list[tuple[Path, Rgb]] = []
    for number, path in enumerate(sheet.paths):
        around = {side for cell in path for side in sides(cell)}
        taken = {colour for other, colour in words if not around.isdisjoint(other)}
        start = number % len(WORD_COLOURS)
        in_turn = WORD_COLOURS[start:] + WORD_COLOURS[:start]
        words.append((path, next((it for it in in_turn if it not in taken), in_turn[0])))
    return words
