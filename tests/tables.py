"""A table and its shelf, with no console around them."""

from kockatorony import games
from kockatorony.engine import record
from kockatorony.engine.moves import End, Timeout
from kockatorony.games.letters.rules.dice import DiceSet
from kockatorony.games.letters.rules.sheet import Layout
from kockatorony.games.letters.wares import DICE_SETS, SHEETS
from kockatorony.games.tree.rules.tree import Outline
from kockatorony.games.tree.wares import TREES
from kockatorony.words.dictionary import Dictionary

LETTERS_KINDS = [kind.name for kind in games.titles()["letters"].kinds]
OUR_KINDS = ["tree", *LETTERS_KINDS]  # for tests that know these games' insides
SHELF = games.open_shelf()
WARES = {DiceSet: DICE_SETS, Layout: SHEETS, Outline: TREES}


def play(table, *moves):
    """Each move is made by the seat whose it is, on the latest view."""
    for move in moves:
        if move == End():
            table.end()
        elif move == Timeout():
            table.now.advance(table.clock.seconds_left)
            table.update()
        else:
            seat = table.latest.mover(move)
            table.play(seat, move, table.seen(seat))


def replay(text):
    return record.replay(text, games.titles())


def shelve(shelf, name, part):
    name = shelf.put(WARES[type(part)], name, part)
    shelf.stock = shelf.look()
    return name


def thinker(dictionary=None):
    """A computer player for any game, and any seat that is due."""
    dictionary = dictionary or Dictionary()
    bots = {name: title.bot(dictionary) for name, title in games.titles().items()}
    return lambda game, level, seed: bots[games.title_of(game.kind).name](game, level, seed)
