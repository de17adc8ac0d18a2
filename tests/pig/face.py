"""Pig on the screen and in the album."""

from collections.abc import Collection
from functools import partial

from kockatorony.engine.grid import Cell
from kockatorony.engine.moves import Move, Toss
from kockatorony.system.language import _
from kockatorony.system.phrase import Phrase
from kockatorony.ui.art import pieces
from kockatorony.ui.kit import palette
from kockatorony.ui.kit.box import BODY, Box
from kockatorony.ui.kit.dice import tumbling_die
from kockatorony.ui.kit.shell import Shell
from kockatorony.ui.kit.ui import Ui
from kockatorony.ui.play.face import Face, Story
from kockatorony.ui.play.game_screen import GameScreen
from kockatorony.ui.play.sitting import Sitting
from tests.pig.rules import Hold, Pig, Rolled


class PigScreen(GameScreen[Pig]):
    def advice(self) -> str:
        return _("Throw as often as you dare, then hold. A 1 loses the pot.")

    def draw_game(self, ui: Ui) -> None:
        buttons, tray = BODY.cut_bottom(110, 10)
        die = _draw_tray(ui, tray, self.game, self.table.tumble is None)
        if self.table.tumble:
            tumbling_die(ui, die, 0, self.tumbled(ui), 6)
        choices = ("roll", _("Throw!"), Toss(), True), ("hold", _("Hold"), Hold(), self.game.pot)
        for (name, label, move, allowed), box in zip(choices, buttons.columns(2, 10), strict=True):
            action = partial(self.play, move) if self.ready and allowed else None
            ui.button(name, box, action, label, None, palette.GOLD, 38)


class PigFace(Face[Pig]):
    def screen(self, shell: Shell, sitting: Sitting) -> PigScreen:
        return PigScreen(shell, sitting)

    def story(self, before: Pig, move: Move) -> Story:
        if isinstance(move, Rolled):
            return Story(Phrase("Threw a {value}.", value=move.value))
        return Story(Phrase("Banked {count}.", count=before.pot))

    def draw_sheet(self, ui: Ui, box: Box, game: Pig, sheet: int, lit: Collection[Cell]) -> None:
        _draw_tray(ui, box, game, True)


def _draw_tray(ui: Ui, box: Box, game: Pig, at_rest: bool) -> Box:
    """Returns the die's place."""
    ui.card(box)
    words, rest = box.inset(12).cut_bottom(70)
    pot = _("{name}'s pot: {count}").format(name=game.names[game.turn], count=game.pot)
    ui.text(pot, words, 34, bold=True, ellipsis=True)
    if game.die and at_rest:
        ui.art(pieces.tree_die, rest.centre, 150, game.die)
    return Box.around(rest.centre, 150)


FACE = PigFace()
