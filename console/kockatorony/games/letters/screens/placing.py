"""Placing a word on the sheet: where it is offered, or by tapping or tracing its cells."""

from functools import partial

from kockatorony.games.letters.rules.side import COLOURS
from kockatorony.games.letters.screens.controls import draw_ok
from kockatorony.games.letters.screens.meadow import ACTIONS, KEYS, TRAY, WORD, draw_tray
from kockatorony.games.letters.screens.relay import Send
from kockatorony.games.letters.screens.view import SheetView
from kockatorony.games.letters.turn import intents
from kockatorony.games.letters.turn.views import PlacingView
from kockatorony.system.language import _
from kockatorony.ui.art import icons, pieces
from kockatorony.ui.kit import palette
from kockatorony.ui.kit.box import Box
from kockatorony.ui.kit.dice import letter_die
from kockatorony.ui.kit.ui import Ui

MOST_RIMS = 16  # where more cells will do, none needs pointing out
MOST_GROWN = 7  # letters of a colour word


def draw_path(ui: Ui, view: PlacingView, cells: SheetView, send: Send, only: str = "") -> None:
    """On the player's own sheet. In a lesson, `only` is the target that may glow."""
    names = {cell: f"cell-{cell[0]}-{cell[1]}" for cell in cells.layout.marks}
    lit = [cell for cell in view.lit if names[cell].startswith(only)]
    cells.draw_word(ui, view.word, view.path)
    cells.draw_rims(ui, lit if len(lit) <= MOST_RIMS else ())
    for cell, name in names.items():
        ui.target(name, cells.cell(cell), partial(send, intents.TouchCell(cell)), traced=True)


def draw_placing(ui: Ui, view: PlacingView, send: Send) -> None:
    placed, letters = len(view.path), view.spelt
    draw_tray(ui)
    for place, box in enumerate(TRAY.inset(6, 4).moved(0, -2).centred(len(letters), 60, 1)):
        colour = palette.GOLD if place < placed else palette.WHITE
        letter_die(ui, box.moved(0, -5 * (place == placed)), ui.cased(letters[place]), colour)
    if placed:
        draw_gain(ui, WORD, view.gain, view.cells_filled)
    if view.needs_colour:
        _draw_joker(ui, view.joker, send)
    else:
        _draw_grown(ui, view)
    back, rest = ACTIONS.cut_left(112, 4)
    wand, erase = rest.cut_left(176, 4)
    go_back = partial(send, intents.BackToWord())
    ui.button("back", back, go_back, _("Back"), icons.back, palette.SAND, 17)
    if view.has_offers:
        label = _("Another place") if view.offered else _("Offer")
        offer = partial(send, intents.TakeOffer())
        ui.button("offer", wand, offer, label, icons.wand, palette.SKY, 17)
    if placed and not view.offered:
        ui.button("erase", erase, partial(send, intents.Erase()), "", icons.erase, palette.SLATE)
    if view.complete:
        draw_ok(ui, send)


def draw_gain(ui: Ui, box: Box, points: int, cells: int) -> None:
    parts = [_("Points: +{count}").format(count=points)] if points else []
    parts.append(_("Cells filled: {count}").format(count=cells))
    ui.text(" · ".join(parts), box, 22, palette.GREEN, bold=True)


def _draw_joker(ui: Ui, chosen: str | None, send: Send) -> None:
    for colour, box in zip(COLOURS, KEYS.inset(10, 12).columns(4, 12), strict=True):
        if colour == chosen:
            ui.fill(box.inset(-5), palette.INK, 16)
        choose = partial(send, intents.ColourJoker(colour))
        face = ui.plate(f"joker-{colour}", box, choose, palette.MARKS[colour][0])
        ui.art(pieces.mark, face.centre, 46, colour)


def _draw_grown(ui: Ui, view: PlacingView) -> None:
    """The colour words that the path adds to."""
    columns = 1 + (len(view.grown) > 2)
    boxes = KEYS.inset(6, 4).grid(columns, max(-(-len(view.grown) // columns), 1), 4)
    for word, box in zip(view.grown, boxes, strict=False):
        letters, tint = word.letters[:MOST_GROWN], palette.MARKS[word.mark][0]
        side = min(box.w / (len(letters) + 1), box.h, 40)
        mark, *slots = box.centred(len(letters) + 1, side, 0)
        ui.art(pieces.cell, mark.centre, side * 0.8, palette.PAPER)
        ui.art(pieces.mark, mark.centre, side * 0.6, word.mark)
        for place, (letter, at) in enumerate(zip(letters, slots, strict=True)):
            ground = tint if place < word.counted else palette.WHITE
            ui.art(pieces.cell, at.centre, side, ground, tint)
            ui.text(ui.cased(letter), at, side * 0.62, bold=True, ellipsis=True)
