"""Throw one die as often as you dare. A 1 loses the turn's points; holding banks them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kockatorony.engine.cues import Cue
from kockatorony.engine.cup import Cup
from kockatorony.engine.game import Game
from kockatorony.engine.moves import End, Move, Toss
from kockatorony.engine.refusals import IllegalMove, Reason, require
from kockatorony.engine.score import Line, Score
from kockatorony.engine.tuples import changed
from kockatorony.system.phrase import Phrase, Worded

FACES = range(1, 7)
SEATS = range(2, 5)


class Points(Worded):
    BANKED = Phrase("Banked")


@dataclass(frozen=True)
class Rolled(Move):
    value: int

    binding = True  # or whoever threw a 1 would take it back and hold


@dataclass(frozen=True)
class Hold(Move):
    cue = Cue.ACCEPT


@dataclass(frozen=True)
class Pig(Game):
    players: tuple[str, ...]
    goal: int
    banked: tuple[int, ...]
    pot: int = 0
    die: int | None = None  # as it was last thrown
    over: bool = False

    kind = "pig"
    dice_thrown = 1

    @classmethod
    def start(cls, players: Sequence[str], goal: int) -> "Pig":
        if len(players) not in SEATS:
            raise ValueError(f"pig takes {SEATS[0]} to {SEATS[-1]} players, not {len(players)}")
        return cls(tuple(players), goal, (0,) * len(players))

    def rematch(self) -> "Pig":
        return self.start(self.players[1:] + self.players[:1], self.goal)

    @property
    def names(self) -> tuple[str, ...]:
        return self.players

    @property
    def awaits_roll(self) -> bool:
        return not (self.pot or self.over)

    @property
    def turn_key(self) -> str:
        return f"{self.round}/{self.turn}/{self.pot}"

    def picks(self, seat: int) -> Sequence[Move]:
        return (Toss(), Hold()) if self.pot and not self.over else ()

    def scores(self) -> tuple[Score, ...]:
        return tuple(Score((Line(Points.BANKED, points),)) for points in self.banked)

    def thrown_from(self, cup: Cup, again: Sequence[int] = ()) -> Move:
        require(not again, Reason.NOT_IN_THIS_GAME)
        return Rolled(cup.chance(self.turn_key).choice(FACES))

    def apply(self, move: Move) -> "Pig":
        require(not self.over, Reason.GAME_OVER)
        match move:
            case Rolled(1):
                return replace(self, die=1)._passed_on()
            case Rolled(value):
                require(value in FACES, Reason.NO_SUCH_FACE, letter=value)
                return replace(self, die=value, pot=self.pot + value)
            case Hold():
                require(self.pot, Reason.ROLL_FIRST)
                total = self.banked[self.turn] + self.pot
                game = replace(self, banked=changed(self.banked, self.turn, total), pot=0)
                return replace(game, over=True) if total >= self.goal else game._passed_on()
            case End():
                return replace(self, over=True)
        raise IllegalMove(Reason.NOT_IN_THIS_GAME)

    def _passed_on(self) -> "Pig":
        seat = (self.turn + 1) % len(self.players)
        return replace(self, pot=0, turn=seat, roller=seat, round=self.round + (seat == 0))
