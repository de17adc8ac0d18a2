"""Tree on a phone. While others pick, a player may pencil in a pick of their own."""

from collections import Counter
from dataclasses import replace
from functools import partial

from kockatorony.engine.grid import Cell
from kockatorony.engine.grid_fields import cell as read_cell
from kockatorony.engine.handset import Handset, PhoneDialog
from kockatorony.engine.real_throw import RealThrow
from kockatorony.engine.refusals import IllegalMove
from kockatorony.engine.session import Session
from kockatorony.engine.table import Change
from kockatorony.engine.taps import Json, Taps
from kockatorony.engine.tryout import Tryout
from kockatorony.engine.turn import Intent
from kockatorony.games.tree.rules.game import DICE, VALUES, TreeGame
from kockatorony.games.tree.rules.moves import TreeRoll
from kockatorony.games.tree.rules.tree import Tree
from kockatorony.games.tree.turn import ChooseUse, ColourCell, PickDie, PickView, TreeTurn, Use
from kockatorony.printing.shapes import part_square
from kockatorony.system.errors import in_words
from kockatorony.system.fields import Fields
from kockatorony.system.language import _


def _if_it_were_my_pick(game: TreeGame, seat: int) -> TreeGame | None:
    waits = game.dice and not game.over and game.turn != seat
    return replace(game, turn=seat) if waits else None


class TreeHandset(Handset[TreeGame]):
    def __init__(self, session: Session, seat: int) -> None:
        super().__init__(session, seat)
        self._tryout = Tryout(session, seat, TreeTurn, _if_it_were_my_pick)
        self._last: Cell | None = None  # of a pick that was tried: it would have made the move
        self._before_last: Json = {}  # the rest of that pick
        self.table.watch(self._follow)

    @property
    def _occasion(self) -> str:
        return f"{self.game.turn_key}/{self.game.turn}/{len(self.game.dice)}"

    def _draft(self) -> Json:
        pick = self._tryout.turn.draft()
        return pick and {**pick, "last": self._last and list(self._last)}

    def _restore(self, draft: Fields) -> None:
        self._tryout.turn.restore(draft)
        self._last = draft.optional("last", read_cell, None)
        self._before_last = self._tryout.turn.draft()

    def _real_throw(self) -> PhoneDialog:
        def thrown(faces: list[str]) -> IllegalMove | None:
            return self._tryout.real.do(TreeRoll(tuple(map(int, faces))))

        return RealThrow(list(map(str, VALUES)), DICE, thrown, lambda it: {"face": int(it)}).show

    def _follow(self, change: Change) -> None:
        if self._tryout.turn.draft() != self._before_last:
            self._last = None

    def _send(self, intent: Intent) -> IllegalMove | None:
        turn = self._tryout.turn
        before = turn.draft()
        if refusal := turn.do(intent):
            return refusal
        self._last = self._tryout.setback = None
        if isinstance(intent, ColourCell) and self._tryout.trying and turn.draft() == before:
            self._last, self._before_last = intent.cell, before
        return None

    def _show(self, taps: Taps) -> Json:
        game, pick = self.game, self._tryout.turn.view()
        last = self._last if self._last in pick.lit else None
        trees = [_tree_of(it) for it in game.sheets]
        for cell in sorted(pick.tree.empty) if pick.use else ():
            taps.offer(f"cell-{cell[0]}-{cell[1]}", partial(self._send, ColourCell(cell)))
        pencilled = [
            *sorted(pick.tree.greens - game.sheets[self.seat].greens),
            *filter(None, [last]),
        ]
        trees[self.seat] |= {
            "lit": pick.lit,
            "barred": sorted(pick.barred),
            "pencilled": pencilled,
            "pencil": pick.value if pick.use is Use.ORNAMENT else None,
        }
        return {
            "sheets": trees,
            "trying": self._tryout.trying,
            "speaker": game.turn,
            "prompt": in_words(self._tryout.real.view().prompt),
            "note": self._note(last),
            "advice": _(
                "All the dice of one colour make that many cells green. One die makes an ornament, "
                "which needs green on two sides and may not touch another."
            ),
            "tray": self._dice(taps, pick),
            "actions": [*self._throw_button(taps), *self._choices(taps, pick, last)],
        }

    def _note(self, last: Cell | None) -> str:
        if self._tryout.setback:
            return _("Your plan won't work any more.")
        if self._tryout.trying:
            return _("Your plan is ready.") if last else _("Plan ahead! Only you see it.")
        return _("Your plan still works!") if last else ""

    def _dice(self, taps: Taps, pick: PickView) -> list[Json | None]:
        """A die that has been picked leaves a gap."""
        game = self.game
        if self.table.tumble:
            return [{"face": VALUES[die % len(VALUES)], "rolls": True} for die in range(DICE)]
        left, dice = Counter(game.dice), list[Json | None]()
        for die, value in enumerate(sorted(game.thrown) if game.dice and not game.over else ()):
            first = left[value] == game.dice.count(value)
            left[value] -= 1
            on = value == pick.value and (first or pick.use is not Use.ORNAMENT)
            take = partial(self._send, PickDie(value))
            there = left[value] >= 0
            dice.append(taps.button(f"die-{die}", take, face=value, on=on) if there else None)
        return dice

    def _choices(self, taps: Taps, pick: PickView, last: Cell | None) -> list[Json]:
        if pick.value is None:
            return []
        labels = {
            Use.GREEN: (_("{count} green").format(count=pick.greens), "needles"),
            Use.ORNAMENT: (_("1 ornament"), f"ornament-{pick.value}"),
        }
        buttons = []
        for use, (label, art) in labels.items():
            room = use is Use.GREEN or pick.room_for_an_ornament
            tint = "gold" if use is pick.use else "paper" if room else "slate"
            choose = partial(self._send, ChooseUse(use))
            buttons.append(
                taps.button(use.value, choose, label, art=art, tint=tint, on=use is pick.use)
            )
        if last and not self._tryout.trying:
            play = partial(self._send, ColourCell(last))
            buttons.append(taps.button("ok", play, art="tick", tint="green"))
        return buttons


def _tree_of(tree: Tree) -> Json:
    outline, counts = tree.outline, Counter(tree.ornaments.values())
    return {
        "rows": outline.rows,
        "tips": [(it, part_square(outline.cells, it)) for it in sorted(outline.part_squares)],
        "greens": sorted(tree.greens),
        "ornaments": list(tree.ornaments.items()),
        "counts": [(value, counts[value]) for value in VALUES],
    }


HANDSET = TreeHandset
