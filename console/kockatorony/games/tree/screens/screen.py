"""Playing Tree. A child who can't read follows the pictures, the glowing cells and the voice."""

from collections import Counter
from functools import partial

from kockatorony.engine.history import History
from kockatorony.engine.table import Change
from kockatorony.engine.turn import Intent
from kockatorony.games.tree.rules.game import DICE, VALUES, TreeGame
from kockatorony.games.tree.rules.moves import Green, Ornament, TreeRoll
from kockatorony.games.tree.rules.tree import Tree
from kockatorony.games.tree.screens.closing import TreeClosing
from kockatorony.games.tree.screens.stars import draw_stars, fly_stars
from kockatorony.games.tree.screens.view import BOARD, TreeView
from kockatorony.games.tree.turn import (
    CarryDie,
    ChooseUse,
    ColourCell,
    PickDie,
    PickView,
    TreeTurn,
    Use,
)
from kockatorony.system.errors import in_words
from kockatorony.system.language import _
from kockatorony.system.phrase import Phrase
from kockatorony.ui.art import animals, icons, pieces
from kockatorony.ui.art import tree as art
from kockatorony.ui.kit import palette
from kockatorony.ui.kit.box import Box, Point
from kockatorony.ui.kit.dice import tumbling_die
from kockatorony.ui.kit.screen import Screen
from kockatorony.ui.kit.shell import Shell
from kockatorony.ui.kit.ui import Drag, Ui, ease
from kockatorony.ui.play.game_screen import GameScreen
from kockatorony.ui.play.header import picture_of
from kockatorony.ui.play.real_dice import RealDiceScreen
from kockatorony.ui.play.sitting import Sitting

PROMPT = Box(450, 58, 344, 52)
TRAY = Box(450, 114, 344, 176)
KEY = Box(450, 294, 344, 48)
CHOICE = Box(450, 348, 344, 126)
DIE_PLACES = TRAY.inset(8).grid(4, 2, 6)
SPARKLE_SECONDS = 0.6


class TreeScreen(GameScreen[TreeGame]):
    notice_box = PROMPT
    roll_button_dice = pieces.tree_die, (2, 3)

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell, sitting)
        self._spoken: Phrase | None = None

    @property
    def turn(self) -> TreeTurn:
        return self.session.turn(TreeTurn, self.seat)

    def game_changed(self, change: Change) -> None:
        self._spoken = None

    def update(self) -> float:
        wake = super().update()
        self._speak()
        return wake

    def real_dice_screen(self) -> Screen:
        def thrown(faces: list[str]) -> None:
            self.play(TreeRoll(tuple(map(int, faces))))

        return RealDiceScreen(self.shell, list(map(str, VALUES)), DICE, _draw_face, thrown)

    def closing_screen(self, history: History) -> TreeClosing:
        return TreeClosing(self, self.sitting, history)

    def advice(self) -> str:
        if self.is_the_table:
            return self.table_advice()
        return in_words(self.turn.view().prompt) + " " + _(
            "All the dice of one colour make that many cells green. One die makes an ornament, "
            "which needs green on two sides and may not touch another."
        )  # fmt: skip

    def draw_game(self, ui: Ui) -> None:
        pick = self.turn.view()
        view = TreeView(self.game.sheets[self.viewed].outline, BOARD, outdoors=True)
        self._draw_tree(ui, view, pick)
        picture, words = PROMPT.cut_left(52)
        ui.art(
            animals.portrait, picture.centre, 50, picture_of(self.table.setup.seats[self.game.turn])
        )
        prompt = "" if self.has_notice else in_words(pick.prompt)
        ui.text(prompt, words, 23, palette.PAPER, "left", bold=True, ellipsis=True)
        self._draw_dice(ui, pick)
        tree = ui.paced(KEY, self.game.sheets[self.viewed])
        ui.still(KEY, tree, partial(_draw_key, ui, tree))
        if pick.value and self.ready:
            self._draw_choice(ui, pick, pick.value)
        else:
            self._draw_others(ui)
        self._draw_stars(ui, view)
        self._draw_sparkles(ui, view)
        if self.table.tumble:
            _draw_tumble(ui, self.tumbled(ui))

    def _speak(self) -> None:
        """Each prompt is said once."""
        if self.ready and self.nav.top is self and not self.nav.overlay:
            prompt = self.turn.view().prompt
            if prompt != self._spoken:
                self._spoken = prompt
                self.announcer.say(prompt)

    def _draw_tree(self, ui: Ui, view: TreeView, pick: PickView) -> None:
        viewed = self.viewed
        own = viewed == self.seat
        tree, lit = (pick.tree, pick.lit) if own else (self.game.sheets[viewed], ())
        owner = self.table.setup.seats[ui.paced("owner", viewed)]
        view.draw_still(ui, tree, lit)
        if self.game.over:
            view.twinkle(ui, self.table.changed_at)
        ui.art(animals.portrait, (44, 98), 64, picture_of(owner))
        if own and self.ready and pick.may_pick:
            ui.still(BOARD, ("targets", tree, lit), partial(self._offer_cells, ui, view, pick))
        for cell in sorted(pick.barred) if own else ():
            ui.art(icons.cross, view.cell(cell).centre, view.side * 0.5, palette.RED)

    def _offer_cells(self, ui: Ui, view: TreeView, pick: PickView) -> None:
        for cell in sorted(pick.tree.empty):
            lit, colour = cell in pick.lit, partial(self._do, ColourCell(cell))
            name = f"{'cell' if lit else 'unlit'}-{cell[0]}-{cell[1]}"
            ui.target(name, view.cell(cell), colour, traced=lit)

    def _draw_sparkles(self, ui: Ui, view: TreeView) -> None:
        fresh = self.fresh
        move = fresh.played.move if fresh and fresh.played else None
        if fresh and isinstance(move, Green | Ornament) and move.player == self.viewed:
            for cell in move.cells if isinstance(move, Green) else (move.cell,):
                _sparkle(ui, view.cell(cell), ui.progress(fresh.made_at, SPARKLE_SECONDS))

    def _draw_stars(self, ui: Ui, view: TreeView) -> None:
        fresh, seat = self.fresh, self.viewed
        move = fresh.played.move if fresh and fresh.played else None
        stars = settled = self.game.sheets[seat].score().earned
        start = BOARD.centre
        if fresh and fresh.saved and isinstance(move, Ornament) and move.player == seat:
            settled, start = fresh.before.scores()[seat].earned, view.cell(move.cell).centre
        draw = partial(draw_stars, ui, BOARD, range(settled), stars)
        ui.still(BOARD, ("stars", settled, stars), draw)
        fly_stars(ui, BOARD, range(settled, stars), start, self.table.changed_at)

    def _draw_dice(self, ui: Ui, pick: PickView) -> None:
        game = self.game
        ui.card(TRAY, palette.WOOD, 16)
        if game.awaits_roll and not self.table.tumble:
            self.draw_roll_button(ui, TRAY.inset(18).moved(0, -2))
        left = Counter(game.dice)
        for die, value in enumerate(sorted(game.thrown) if game.dice else ()):
            box = DIE_PLACES[die]
            first = left[value] == game.dice.count(value)
            left[value] -= 1
            if left[value] < 0:
                continue
            if value == pick.value and (first or pick.use is not Use.ORNAMENT):
                ui.fill(box.inset(-3), palette.GLOW, 18)
            ui.art(pieces.tree_die, box.centre, 74, value)
            if self.ready:
                ui.target(f"die-{die}", box, partial(self._do, PickDie(value)))
                lift = partial(self._do, CarryDie(value))
                ui.drags[f"die-{die}"] = Drag(lift, partial(_draw_carried, pick), self._drop)

    def _draw_choice(self, ui: Ui, pick: PickView, value: int) -> None:
        greens, ornament = CHOICE.columns(2, 8)
        colours = {use: palette.GOLD if use is pick.use else palette.PAPER for use in Use}
        face = ui.plate(
            "green", greens, partial(self._do, ChooseUse(Use.GREEN)), colours[Use.GREEN]
        )
        words, picture = face.inset(8, 4).cut_bottom(28, 0)
        count = pick.greens
        for number in range(count):
            across, rows = min(count, 4), (count + 3) // 4
            x = picture.centre[0] + (number % 4 - (across - 1) / 2) * 38
            y = picture.centre[1] + (number // 4 - (rows - 1) / 2) * 38
            if number < pick.greens_coloured:
                ui.fill(Box.around((x, y), 14), palette.FADED_INK, 7)
            else:
                ui.art(art.needles, (x, y), 34)
        ui.text(_("{count} green").format(count=count), words, 22, bold=True)
        colour = colours[Use.ORNAMENT] if pick.room_for_an_ornament else palette.SLATE
        face = ui.plate("ornament", ornament, partial(self._do, ChooseUse(Use.ORNAMENT)), colour)
        words, picture = face.inset(8, 4).cut_bottom(28, 0)
        ui.art(pieces.ornament, picture.centre, 80, value)
        ui.text(_("1 ornament"), words, 22, palette.ink_on(colour), bold=True)

    def _draw_others(self, ui: Ui) -> None:
        others = [*range(len(self.game.players))]
        others.remove(self.viewed)
        for seat, box in zip(others, CHOICE.centred(len(others), 168), strict=True):
            face = ui.plate(f"tree-{seat}", box, partial(self.view, seat), palette.SLATE)
            tree = self.game.sheets[seat]
            TreeView(tree.outline, face.inset(3)).draw_still(ui, tree)
            picture = picture_of(self.table.setup.seats[seat])
            ui.art(animals.portrait, (face.x + 20, face.y + 20), 32, picture)

    def _drop(self, point: Point) -> None:
        """Beside the tree, the die only stays picked."""
        outline = self.game.sheets[self.seat].outline
        view = TreeView(outline, BOARD)
        for cell in outline.cells:
            if view.cell(cell).holds(point):
                self._do(ColourCell(cell))

    def _do(self, intent: Intent) -> None:
        self.view(self.seat)
        if refusal := self.turn.do(intent):
            self.announcer.refuse(refusal)
            self.announcer.say(refusal)


def _draw_key(ui: Ui, tree: Tree) -> None:
    counts = Counter(tree.ornaments.values())
    ui.fill(KEY, palette.NIGHT, 12)
    for value, box in zip(VALUES, KEY.inset(4).columns(len(VALUES), 0), strict=True):
        picture, count = box.cut_left(34, 0)
        ui.art(pieces.ornament, picture.centre, 36, value)
        ui.text(str(counts[value]), count, 20, palette.PAPER, bold=True)


def _draw_tumble(ui: Ui, share: float) -> None:
    for die in range(DICE):
        tumbling_die(ui, DIE_PLACES[die], die, share, (die + int(share * 2.5) * 5) % 6 + 1)


def _draw_face(ui: Ui, box: Box, face: str) -> None:
    ui.art(pieces.tree_die, box.centre, min(box.w, box.h), int(face))


def _draw_carried(pick: PickView, ui: Ui, point: Point) -> None:
    if pick.use is Use.GREEN:
        ui.art(art.needles, point, 56)
    elif pick.value:
        ui.art(pieces.ornament, point, 80, pick.value)


def _sparkle(ui: Ui, cell: Box, share: float) -> None:
    if share < 1:
        (x, y), reach = cell.centre, cell.w * (0.2 + 0.5 * ease(share))
        for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            centre = x + dx * reach, y + dy * reach
            ui.art(art.light, centre, 24, palette.GLOW, zoom=1.2 - share, flying=True)
