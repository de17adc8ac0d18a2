"""One seat's phone: what it shows, and what its taps mean. It knows nothing of networks."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar, cast

from kockatorony.engine.game import Game
from kockatorony.engine.moves import Toss
from kockatorony.engine.refusals import IllegalMove, Reason, require
from kockatorony.engine.score import Line, Score
from kockatorony.engine.session import Session
from kockatorony.engine.table import Change
from kockatorony.engine.taps import Json, Taps
from kockatorony.system.errors import in_words
from kockatorony.system.fields import Fields, Malformed, text
from kockatorony.system.language import _, in_language

G = TypeVar("G", bound=Game)
PhoneDialog = Callable[[Taps], Json]


class Handset(ABC, Generic[G]):
    """Make one for a seat, and keep it for as long as the session lasts.

    Its view may change with any turn of the main loop: hints and places arrive from the thinker.
    """

    def __init__(self, session: Session, seat: int) -> None:
        self.session = session
        self.table = session.table
        self.seat = seat
        self._dialog: PhoneDialog | None = None
        self.table.watch(self._close_if_overtaken)

    @property
    def game(self) -> G:
        return cast(G, self.table.game)

    def view(self, language: str) -> Json:
        """Plain data. "taps" names all that may be tapped, and "at" this step of the game."""
        taps = Taps()
        with in_language(language):
            shown = self._everything(taps)
        return {**shown, "at": self._at, "taps": list(taps.actions)}

    def do(self, message: object) -> IllegalMove | None:
        """Takes `{"tap": NAME, "at": AT}`, both from a view. Anything else raises `Malformed`.

        A move that it makes is not saved until the table has stopped being busy.
        """
        fields, taps = Fields(message), Taps()
        name, at = fields.get("tap", text), fields.get("at", text)
        try:
            require(not self.table.paused, Reason.PAUSED)
            require(at == self._at, Reason.STALE)
            self._everything(taps)
            require(name in taps.actions, Reason.STALE)
            return taps.actions[name]()
        except IllegalMove as refusal:
            return refusal

    def draft(self) -> Json | None:
        """The half-made move, if there is one."""
        begun = self._draft()
        return {"occasion": self._occasion, **begun} if begun else None

    def restore(self, draft: object) -> None:
        """Paused or not. A draft that is damaged, or that the game has left behind, is dropped."""
        with suppress(Malformed, IllegalMove):
            fields = Fields(draft)
            if fields.get("occasion", text) == self._occasion:
                self._restore(fields)

    @property
    @abstractmethod
    def _occasion(self) -> str:
        """Names what the seat has to decide, and stays the same through a restart."""

    @property
    def _at(self) -> str:
        """A tap that was meant for another step is refused, however late it arrives."""
        return self._occasion

    @abstractmethod
    def _show(self, taps: Taps) -> Json:
        """The game's own part of the view."""

    @abstractmethod
    def _draft(self) -> Json: ...

    @abstractmethod
    def _restore(self, draft: Fields) -> None: ...

    @abstractmethod
    def _real_throw(self) -> PhoneDialog:
        """Asks what was thrown, at a table with real dice."""

    def _open(self, dialog: PhoneDialog | None) -> None:
        self._dialog = dialog

    def _close_if_overtaken(self, change: Change) -> None:
        if change.disturbs(self.seat):
            self._dialog = None

    def _throw_button(self, taps: Taps) -> list[Json]:
        """None, unless the seat may throw."""
        table, game, seat = self.table, self.game, self.seat
        if not game.awaits_roll or table.tumble or not game.may_make(seat, Toss()):
            return []
        if not table.setup.real_dice:
            toss = partial(table.play, seat, Toss(), table.seen(seat))
            return [taps.button("roll", toss, _("Throw!"), art="die", tint="red")]
        if seat != game.turn:
            return []
        ask = partial(self._open, self._real_throw())
        return [taps.button("roll", ask, _("Tap in the throw"), art="die", tint="red")]

    def _verdict(self) -> str:
        names = [self.game.names[sheet] for sheet in self.game.winners()]
        if len(names) == 1:
            return _("{name} wins!").format(name=names[0])
        return _("A shared win: {names}").format(names=", ".join(names))

    def _everything(self, taps: Taps) -> Json:
        table, game = self.table, self.game
        common = {"game": table.setup.title.name, "seat": self.seat, "players": self._players()}
        if table.paused and not game.over:  # it hides the dice, as on the console
            return {**common, "paused": True}
        own = self._show(Taps() if self._dialog else taps)
        if self._dialog:
            own["dialog"] = dialog = self._dialog(taps)
            cancel = taps.button("cancel", partial(self._open, None), _("Cancel"), art="cross")
            dialog["actions"] = [cancel, *dialog.get("actions", ())]
        if not (game.over or own.get("dialog")) and table.can_undo(self.seat):
            taps.offer("undo", partial(table.undo, self.seat))
        return {
            **common,
            "paused": False,
            "round": f"{game.round}/{game.rounds}" if game.rounds else None,
            "rolling": table.tumble is not None,
            "result": self._result() if game.over else None,
            **own,
        }

    def _players(self) -> list[Json]:
        game, scores = self.game, self.session.standing
        return [
            {
                "name": name,
                "picture": None if seat.level else seat.picture,
                "due": number in game.to_move,
                "sheet": (sheet := game.sheet_index(number)),
                "points": scores[sheet].total if game.over else scores[sheet].earned,
                "empty": scores[sheet].empty_cells,
            }
            for number, (name, seat) in enumerate(
                zip(game.names, self.table.setup.seats, strict=True)
            )
        ]

    def _result(self) -> Json:
        scores = self.game.scores()
        winners = self.game.winners() if len(scores) > 1 else ()
        sums = [_sum_of(score, sheet in winners) for sheet, score in enumerate(scores)]
        return {"verdict": self._verdict(), "sums": sums}


def _sum_of(score: Score, won: bool) -> Json:
    lines = [{"label": _label(it), "mark": it.colour, "points": it.points} for it in score.lines]
    return {"lines": lines, "total": score.total, "won": won}


def _label(line: Line) -> str:
    return in_words(line.kind.phrase) if line.word is None else "".join(line.word).upper() or "–"
