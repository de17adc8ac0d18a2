"""Weighs words and places together, in points."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kockatorony.engine.grid import Path
from kockatorony.games.letters.bot.beginnings import Beginnings
from kockatorony.games.letters.bot.colours import (
    Colours,
    ColourWords,
    Grades,
    IgnoringColours,
    Pool,
)
from kockatorony.games.letters.bot.ideas import Idea
from kockatorony.games.letters.bot.outlook import Outlook, turns_left
from kockatorony.games.letters.bot.routes import (
    NEUTRAL_SNUGNESS,
    NOWHERE,
    Room,
    Route,
    WordSets,
    first,
)
from kockatorony.games.letters.bot.skill import Strength
from kockatorony.games.letters.rules.game import LettersGame, Mode, Phase
from kockatorony.games.letters.rules.side import BIG_TICKS, JOKER, SMALL_TICKS, Side
from kockatorony.words.alphabet import consonants_of
from kockatorony.words.index import FIRST_RARE_RANK

# How many letters a colour word can choose from, by the turns that are left.
CHOICES = (0, 4, 7, 10)
MOST_STEPS = 150_000

# Points for...
SNUG_SIDE = 0.1  # to a player who doesn't plan
HELPER_KEPT = 0.6  # for each turn that is left, up to three
RAREST_WORD = -0.6
LEFT_OVER = -0.3  # a die that the others get
COMMON_LEFT_OVER = -3.0  # times the letter's frequency


@dataclass(frozen=True)
class Scheme:
    worth: float
    idea: Idea
    path: Path
    joker: str | None


class _Lead(NamedTuple):
    """Words that may go along a route, before their letters have been looked at."""

    at_most: float
    worth: float
    route: Route
    words: int
    parts: list[Grades]
    joker: str | None


class Planner:
    def __init__(
        self,
        game: LettersGame,
        room: Room,
        ideas: Sequence[Idea],
        skill: Strength,
        beginnings: Beginnings,
    ) -> None:
        self._game, self._room, self._skill, self._beginnings = game, room, skill, beginnings
        self._turns = min(turns_left(game), len(CHOICES) - 1)
        # Best first, so that the first word of any set is the one to take.
        weighed = sorted(((self._own_worth(it), it) for it in ideas), key=lambda pair: -pair[0])
        self._worths = [worth for worth, _ in weighed]
        self._ideas = [idea for _, idea in weighed]
        self._sets = WordSets([idea.found.letters for idea in self._ideas])
        self._colours = self._way_with_colours()
        self._outlook = Outlook(game, room)
        self._steps = 0

    def best(self) -> Scheme | None:
        return next(iter(self.plans(1)), None)

    def worth_of_passing(self) -> float:
        sheet = self._room.sheet
        joker = max(_at_most(reading.parts) for reading in self._colours.readings(()))
        return self._sheet_worth(NOWHERE, sheet.small_ticks, sheet.big_ticks) + joker

    def plans(self, count: int) -> list[Scheme]:
        """The best plans, best first."""
        best: list[tuple[float, int, int, _Lead]] = []
        for order, lead in enumerate(sorted(self._leads(), key=lambda lead: -lead.at_most)):
            floor = best[0][0] if len(best) == count else float("-inf")
            if lead.at_most <= floor or self._steps > MOST_STEPS:
                break
            if found := self._best_word(lead.words, lead.parts, floor - lead.worth):
                keep = heapq.heappushpop if len(best) == count else heapq.heappush
                keep(best, (lead.worth + found[0], -order, found[1], lead))
        return [self._plan(worth, word, lead) for worth, _, word, lead in sorted(best)[::-1]]

    def _plan(self, worth: float, word: int, lead: _Lead) -> Scheme:
        path, sheet = self._room.path(lead.route), self._room.sheet
        on_joker = any(sheet.layout.marks[it] == JOKER and it not in sheet.letters for it in path)
        return Scheme(worth, self._ideas[word], path, lead.joker if on_joker else None)

    def _leads(self) -> Iterator[_Lead]:
        room, layout = self._room, self._game.layout
        marks = {room.squares.bit(cell): layout.marks[cell] for cell in layout.coloured}
        coloured = sum(marks) & room.empty
        colours, by_ticks = self._colours, self._by_ticks()
        known = {}
        for route in room.routes(self._sets, self._skill.beam):
            hits = tuple((n, marks[cell]) for n, cell in enumerate(route.steps) if cell & coloured)
            if hits not in known:
                known[hits] = [(_at_most(it.parts), *it) for it in colours.readings(hits)]
            for (small, big), earning in by_ticks.items():
                if not (words := route.words & earning):
                    continue
                worth = self._sheet_worth(route, small, big)
                at_most = worth + self._worths[first(words)]
                for gain, parts, joker in known[hits]:
                    yield _Lead(at_most + gain, worth, route, words, parts, joker)

    def _sheet_worth(self, route: Route, small_ticks: int, big_ticks: int) -> float:
        """The ticks, and the cells that a route fills or, to a planner, those that it leaves."""
        ticks, empty = sum(SMALL_TICKS[:small_ticks]) + sum(BIG_TICKS[:big_ticks]), self._room.empty
        if self._skill.plans:
            return ticks + self._outlook.worth(empty & ~route.cells, small_ticks, big_ticks)
        snugness = route.snugness - NEUTRAL_SNUGNESS * len(route.steps)
        return ticks + (route.cells & empty).bit_count() + SNUG_SIDE * snugness

    def _best_word(
        self, words: int, parts: Sequence[Grades], floor: float
    ) -> tuple[float, int] | None:
        """The worth and number of the best of `words`, if it is above `floor`."""
        number = first(words)
        if not parts:
            return (self._worths[number], number) if self._worths[number] > floor else None
        best = None
        rest = parts[1:]
        rest_at_most = _at_most(rest) + self._worths[number]
        for points, earning in parts[0]:
            self._steps += 1
            if points + rest_at_most <= floor:
                break
            if words & earning and (it := self._best_word(words & earning, rest, floor - points)):
                floor = points + it[0]
                best = floor, it[1]
        return best

    def _way_with_colours(self) -> Colours:
        sheet = self._room.sheet
        if not self._skill.minds_colours:
            return IgnoringColours(sheet)
        if self._game.side is Side.BEGINNER:
            return Pool(sheet, self._sets, self._beginnings.frequency)
        return ColourWords(sheet, self._sets, self._beginnings, CHOICES[self._turns])

    def _by_ticks(self) -> dict[tuple[int, int], int]:
        """The sets of words by the small and big ticks that the sheet would then have."""
        sheet = self._room.sheet
        by_dice: defaultdict[int, int] = defaultdict(int)
        for number, idea in enumerate(self._ideas):
            by_dice[idea.dice] |= 1 << number
        by_ticks: defaultdict[tuple[int, int], int] = defaultdict(int)
        for dice, words in by_dice.items():
            then = sheet if self._game.phase is Phase.ANSWER else sheet.tick(dice)
            by_ticks[then.small_ticks, then.big_ticks] |= words
        return by_ticks

    def _own_worth(self, idea: Idea) -> float:
        """What a word is worth wherever it goes."""
        game = self._game
        worth = RAREST_WORD * min(1, idea.found.rank / FIRST_RARE_RANK)
        # A little even in the last turn, so that no helper is spent for nothing.
        worth -= HELPER_KEPT * (self._turns + 0.1) * (idea.plus + bool(idea.swap))
        gives_away = game.mode is Mode.VERSUS and game.phase is Phase.WORD and game.round > 1
        if self._skill.plans and gives_away:
            left = list(game.throw.showing(range(game.side.dice), idea.swap))
            for consonant in consonants_of(idea.found.letters):
                if consonant in left:
                    left.remove(consonant)
            common = sum(self._beginnings.frequency.get(die, 0) for die in left)
            worth += LEFT_OVER * len(left) + COMMON_LEFT_OVER * common
        return worth


def _at_most(parts: Sequence[Grades]) -> float:
    return sum(grades[0][0] for grades in parts)
