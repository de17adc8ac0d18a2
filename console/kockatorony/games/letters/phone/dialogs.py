"""What a phone asks in a card of its own: the turn's questions, the helpers and real dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from kockatorony.engine.handset import PhoneDialog
from kockatorony.engine.moves import Move, Toss
from kockatorony.engine.real_throw import RealThrow
from kockatorony.engine.refusals import IllegalMove
from kockatorony.engine.taps import Json, TapAction, Taps
from kockatorony.engine.turn import Intent
from kockatorony.games.letters.phone.panes import Send
from kockatorony.games.letters.rules.game import HELPER_NAMES, Helper, LettersGame, Mode
from kockatorony.games.letters.rules.moves import Handicap, Reroll, Roll
from kockatorony.games.letters.turn import intents
from kockatorony.games.letters.turn.views import HelpersView, Question, Topic
from kockatorony.games.letters.wording import HANDICAP_RULES, HELPER_RULES
from kockatorony.system.errors import in_words
from kockatorony.system.language import _

_HELPER_ART = {Helper.PLUS: "plus", Helper.REROLL: "again", Helper.SWAP: "swap"}
_LOOKS = {
    "reject": ("pencil", "gold"),
    "correct": ("wand", "g"),
    "accept": ("tick", "sand"),
    "keep": ("undo", "gold"),
    "spend": ("wand", "sand"),
    "back": ("back", "sand"),
    "row-only": ("tick", "sand"),
    "bonus": ("pencil", "gold"),
    "no": ("pencil", "gold"),
    "yes": ("skip", "sand"),
}


def asking(taps: Taps, question: Question, send: Send) -> Json:
    """Only the console can accept a word for always: that changes the house's dictionary."""
    replies = [
        taps.button(it.name, partial(send, intents.ReplyWith(it.name)), it.label, *_LOOKS[it.name])
        for it in question.replies
        if (question.topic, it.name) != (Topic.APPEAL, "keep")
    ]
    lines = list(map(in_words, question.lines))
    return {"heading": in_words(question.heading), "lines": lines, "options": replies}


def _lettered(face: str) -> Json:
    return {"label": face.upper()}


class ThrowDialog:
    """Real dice, and the handicap that one of them shows."""

    def __init__(self, game: LettersGame, send: Send) -> None:
        self._icon: Handicap | None = None
        self._has_icons = game.mode is Mode.VERSUS and game.players[game.turn].handicaps
        self._throw = RealThrow(
            game.spelling.consonants,
            game.side.dice,
            lambda faces: send(Roll(tuple(faces), self._icon)),
            _lettered,
        )

    def show(self, taps: Taps) -> Json:
        icons = [
            taps.button(
                f"icon-{it}",
                partial(self._toggle, it),
                art=it,
                tint="gold" if it is self._icon else "sand",
                on=it is self._icon,
                says=in_words(HANDICAP_RULES[it]),
            )
            for it in (Handicap if self._has_icons else ())
        ]
        return self._throw.show(taps) | {"choices": icons}

    def _toggle(self, icon: Handicap) -> None:
        self._icon = None if icon is self._icon else icon


@dataclass
class HelperDialogs:
    game: LettersGame
    helpers: HelpersView
    real_dice: bool
    send: Send
    open: Callable[[PhoneDialog | None], None]
    _again: set[int] = field(default_factory=set)

    def menu(self, taps: Taps) -> Json:
        chosen = self.helpers.chosen
        uses: dict[Helper, TapAction] = {
            Helper.PLUS: partial(self._close_with, intents.TogglePlus()),
            Helper.REROLL: partial(self.open, self.reroll),
            Helper.SWAP: partial(self._close_with, intents.SwapBack())
            if Helper.SWAP in chosen
            else partial(self.open, self._die_to_swap),
        }
        options = [
            taps.button(
                helper.value,
                use if helper in self.helpers.usable else None,
                HELPER_NAMES[helper],
                art="tick" if helper in chosen else _HELPER_ART[helper],
                tint="gold" if helper in chosen else "lilac",
                detail=in_words(HELPER_RULES[helper]),
            )
            for helper, use in uses.items()
        ]
        return {"heading": _("Each helper can be used once a game."), "options": options}

    def reroll(self, taps: Taps) -> Json:
        throw = self._throw_again if self._again else None
        return {
            "heading": _("Which dice do you throw again?"),
            "keys": self._dice(taps, lambda die: self._again.symmetric_difference_update({die})),
            "actions": [taps.button("ok", throw, _("Throw!"), art="die", tint="gold")],
        }

    def _die_to_swap(self, taps: Taps) -> Json:
        keys = self._dice(taps, lambda die: self.open(partial(self._letter_for, die)))
        return {"heading": _("Which die do you swap?"), "keys": keys}

    def _letter_for(self, die: int, taps: Taps) -> Json:
        swaps = {it: intents.SwapDie(die, it) for it in self.helpers.consonants}
        keys = [
            taps.button(f"key-{it}", partial(self._close_with, swap), it.upper(), tint="lilac")
            for it, swap in swaps.items()
        ]
        return {"heading": _("Which letter shall it be?"), "keys": keys}

    def _dice(self, taps: Taps, choose: Callable[[int], None]) -> list[Json]:
        return [
            taps.button(
                f"die-{die.number}",
                partial(choose, die.number),
                die.letter.upper(),
                tint="gold" if die.number in self._again else "white",
                on=die.number in self._again,
            )
            for die in self.helpers.dice
        ]

    def _throw_again(self) -> IllegalMove | None:
        if not self.real_dice:
            return self._close_with(Toss(tuple(sorted(self._again))))
        faces = self.helpers.consonants
        self.open(RealThrow(faces, len(self._again), self._thrown_again, _lettered).show)
        return None

    def _thrown_again(self, faces: Sequence[str]) -> IllegalMove | None:
        new, old = dict(zip(sorted(self._again), faces, strict=True)), self.game.throw.faces
        return self._close_with(Reroll(tuple(new.get(die, it) for die, it in enumerate(old))))

    def _close_with(self, intent: Intent | Move) -> IllegalMove | None:
        self.open(None)
        return self.send(intent)
