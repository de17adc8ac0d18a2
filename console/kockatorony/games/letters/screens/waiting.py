"""The steps in which nobody writes: a word's moment, the tumble, the steal, and watching."""

from functools import partial

from kockatorony.engine.tumble import Tumble
from kockatorony.games.letters.rules.game import LettersGame
from kockatorony.games.letters.rules.moves import Steal
from kockatorony.games.letters.screens.controls import dice_boxes, draw_dice
from kockatorony.games.letters.screens.meadow import GRASS, TRAY, draw_tray
from kockatorony.games.letters.screens.relay import Send
from kockatorony.games.letters.turn.news import News, Written
from kockatorony.games.letters.turn.views import StealingView, WatchingView
from kockatorony.system.errors import in_words
from kockatorony.system.language import _
from kockatorony.ui.art import icons
from kockatorony.ui.art.tree import top_star
from kockatorony.ui.kit import palette
from kockatorony.ui.kit.box import Box
from kockatorony.ui.kit.dice import letter_die, tumbling_die
from kockatorony.ui.kit.ui import Ui

ROLL_BUTTON = Box(400, 362, 340, 110)
SIGN = Box(400, 328, 340, 31)  # on the roll button: whose throw it is


def draw_tumble(ui: Ui, game: LettersGame, tumble: Tumble, share: float) -> None:
    draw_tray(ui)
    for die, box in enumerate(dice_boxes(game.side.dice)):
        if die in tumble.dice:
            tumbling_die(ui, box, die, share)
        else:
            letter_die(ui, box, ui.cased(game.throw.faces[die]))


def draw_stealing(ui: Ui, view: StealingView, send: Send) -> None:
    draw_dice(ui, view.dice, lambda die: send(Steal(die)))
    decline = partial(send, Steal(None))
    ui.button("decline", GRASS.inset(80, 36), decline, _("I won't steal"), icons.skip, palette.SAND)


def draw_watching(ui: Ui, view: WatchingView, news: News) -> None:
    if view.dice:
        draw_dice(ui, view.dice)
    if news.headline:
        draw_sign(ui, in_words(news.headline), GRASS.inset(50, 46))


def draw_written(ui: Ui, written: Written) -> None:
    """The word stands on the hills, with its points in a star."""
    row = TRAY.inset(8, 8).moved(0, -4)
    if written.gain > 0:
        star, row = row.cut_right(70, 0)
        ui.art(top_star, star.centre, 76)
        ui.text(f"+{written.gain}", star.moved(0, 3), 21, bold=True)
    letters = written.spelt
    for place, box in enumerate(row.centred(len(letters), 56, 1)):
        colour = palette.GOLD if written.praise else palette.WHITE
        letter_die(ui, box.moved(0, place % 2 * 6 - 3), ui.cased(letters[place]), colour)


def draw_sign(ui: Ui, text: str, box: Box = SIGN) -> None:
    ui.fill(box, palette.WOOD, 10)
    ui.text(text, box.inset(8, 1), 21, palette.PAPER, bold=True, ellipsis=True)
