"""A sheet and its tally as the page draws them."""

from kockatorony.engine.taps import Json
from kockatorony.games.letters.rules.sheet import Sheet
from kockatorony.games.letters.rules.side import word_points
from kockatorony.games.letters.turn.tally import Gathered, TallyView
from kockatorony.games.letters.word_colours import coloured_words


def sheet_of(sheet: Sheet, tally: TallyView) -> Json:
    words = [
        {
            "colour": "#" + bytes(colour).hex(),
            "path": path,
            "letters": [sheet.letters[cell].upper() for cell in path],
        }
        for path, colour in coloured_words(sheet)
    ]
    circled = sorted(sheet.spent_stars)
    return {"rows": sheet.layout.rows, "words": words, "circled": circled, "tally": sums_of(tally)}


def sums_of(tally: TallyView) -> Json:
    return {
        "words": [gathered(it) for it in (*tally.colour_words, *tally.rows)],
        "pool": tally.pool and gathered(tally.pool),
        "ticks": [dict(vars(it)) for it in tally.ticks],
    }


def gathered(word: Gathered) -> Json:
    """An empty slot shows what a word that reaches it is worth."""
    worths = [word_points(slot + 1) for slot in range(len(word.letters), word.slots)]
    return {**vars(word), "letters": [it.upper() for it in word.letters], "worths": worths}
