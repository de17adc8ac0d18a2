"""What stands around a Letters grid: ticks, word rows, reminders and ratings."""

from collections import Counter
from collections.abc import Collection

from kockatorony.games.letters.printing import figures
from kockatorony.games.letters.rules.game import Helper
from kockatorony.games.letters.rules.moves import Handicap
from kockatorony.games.letters.rules.sheet import Layout
from kockatorony.games.letters.rules.side import (
    BIG_TICKS,
    COLOURS,
    JOKER,
    POOL,
    SMALL_TICKS,
    WORD_ROWS,
    Side,
    word_points,
)
from kockatorony.games.letters.wording import HANDICAP_RULES, HELPER_RULES, RATING_NAMES
from kockatorony.printing.page import QUIET, WHITE, Colour, Document
from kockatorony.printing.panels import PageArea, box, panel
from kockatorony.system.errors import in_words
from kockatorony.system.language import _
from kockatorony.system.phrase import Phrase

MAX_BOXES = 16  # in a row; no word on a sheet of our size is longer
MAX_BOX = 10


def ticks(page: Document, area: PageArea, side: Side) -> None:
    room = panel(page, area, _("Ticks"))
    kinds = (
        (_("Small: a word of {count} dice"), side.dice - 1, SMALL_TICKS, 9.5),
        (_("Big: a word of {count} dice"), side.dice, BIG_TICKS, 12),
    )
    for number, (name, dice, points, size) in enumerate(kinds):
        top = room.top + number * 20.5
        page.pen(8.5)
        page.label(room.left, top + 1.5, name.format(count=dice))
        for place, worth in enumerate(points):
            x, y = room.left + 7.5 + place * 18, top + 4.5 + size / 2
            box(page, x, y, size)
            page.pen(11, bold=True)
            page.label(x, y + size / 2 + 2.7, str(worth), "centre")


def helpers(page: Document, area: PageArea) -> None:
    room = panel(page, area, _("Helpers, once a game each"))
    for y in _reminders(page, room._replace(width=room.width - 6), HELPER_RULES.items()):
        box(page, room.right - 2.5, y, 5)


def handicaps(page: Document, area: PageArea) -> None:
    _reminders(page, panel(page, area, _("Handicaps")), HANDICAP_RULES.items())


def ratings(page: Document, area: PageArea, side: Side) -> None:
    room = panel(page, area, _("Co-op and solo"))
    for number, (rating, name) in enumerate(RATING_NAMES.items()):
        y = room.top + (number + 0.4) * 4.7
        steps = side.rating_steps
        page.pen(8.5, bold=True)
        scores = f"{steps[rating - 1]}+" if rating else f"< {steps[0]}"
        page.label(room.left + 6.5, y, scores, "right")
        page.pen(8.5)
        page.label(room.left + 9, y, in_words(name))


def word_rows(page: Document, area: PageArea, layout: Layout) -> None:
    if layout.side is Side.ADVANCED:
        _colour_words(page, panel(page, area, _("Colour words")), layout)
    else:
        _anagram_rows(page, panel(page, area, _("Words from the star letters")), layout)


def _colour_words(page: Document, room: PageArea, layout: Layout) -> None:
    cells = Counter(layout.marks.values())
    lengths = {colour: min(MAX_BOXES, cells[colour] + cells[JOKER]) for colour in COLOURS}
    longest = max(lengths.values())
    step = min(MAX_BOX + 2, (room.width - 34) / longest)
    top = room.top + 1
    _points(page, room.left + 11, top - 1, step, range(1, longest + 1))
    for number, (colour, length) in enumerate(lengths.items()):
        y = top + 7 + number * 11.6
        figures.mark(page, colour, room.left + 4, y, 7.5)
        _boxes(page, room.left + 11, y, step, length, figures.mark_tint(colour))
        _row_score(page, room.left + 11 + longest * step, y)
    rules = (
        _("Copy each letter that lands on a coloured cell to the end of that colour's row."),
        _("A letter on the star goes to the row that you choose."),
        _("A row scores for its longest beginning that is a word."),
    )
    _rules_beside(page, room, room.left + 11 + longest * step + 24, rules)


def _anagram_rows(page: Document, room: PageArea, layout: Layout) -> None:
    pool = min(MAX_BOXES, len(layout.coloured))
    figures.mark(page, POOL, room.left + 4, room.top + 5, 7.5)
    step = min(MAX_BOX + 2, (room.width - 10) / pool)
    _boxes(page, room.left + 11, room.top + 5, step, pool, figures.mark_tint(POOL))
    step, longest = MAX_BOX + 2, max(WORD_ROWS)
    _points(page, room.left + 11, room.top + 13, step, range(2, longest + 1))
    for number, length in enumerate(WORD_ROWS):
        y = room.top + 20.5 + number * 11.2
        _boxes(page, room.left + 11, y, step, length, WHITE)
        _row_score(page, room.left + 11 + longest * step, y)
    rules = (
        _("Collect the letters of your star cells in the top row."),
        _("Make words of them at any time, using each letter once."),
        _("You may also write such a word on the sheet at once."),
    )
    below = PageArea(room.left, room.top + 15, room.width, room.height - 15)
    _rules_beside(page, below, room.left + 11 + longest * step + 24, rules)


def _boxes(page: Document, left: float, y: float, step: float, count: int, fill: Colour) -> None:
    for place in range(count):
        box(page, left + (place + 0.5) * step, y, min(MAX_BOX, step - 1), fill=fill)


def _points(page: Document, left: float, y: float, step: float, lengths: range) -> None:
    page.pen(9, bold=True)
    for length in lengths:
        page.label(left + (length - 0.5) * step, y, str(word_points(length)), "centre")


def _row_score(page: Document, left: float, y: float) -> None:
    page.pen(13, bold=True)
    page.label(left + 3.5, y, "=", "centre")
    box(page, left + 13, y, MAX_BOX, line=0.6)


def _rules_beside(page: Document, room: PageArea, left: float, rules: tuple[str, ...]) -> None:
    """Long rows leave no room for the rules."""
    if room.right - left < 50:
        return
    page.pen(9, colour=QUIET)
    y = room.top + 2.5
    for rule in rules:
        y = page.paragraph(left, y, room.right - left, rule) + 2.5


def _reminders(
    page: Document, room: PageArea, rules: Collection[tuple[Handicap | Helper, Phrase]]
) -> list[float]:
    """Each rule beside its icon, spread over the room. Returns the middle of each."""
    page.pen(8.5)
    left, width = room.left + 9, room.width - 9
    heights = [page.paragraph_height(width, in_words(rule)) for _icon, rule in rules]
    gap = (room.height - sum(heights)) / len(rules)
    top, middles = room.top + gap / 2, []
    for (icon, rule), height in zip(rules, heights, strict=True):
        middles.append(top + height / 2)
        figures.icon(page, icon, room.left + 3.2, middles[-1], 6.4)
        top = page.paragraph(left, top, width, in_words(rule)) + gap
    return middles
