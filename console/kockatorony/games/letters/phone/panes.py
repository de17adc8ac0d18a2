"""Each step of a turn as the part of the page under the sheet."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import partial

from kockatorony.engine.moves import Move
from kockatorony.engine.refusals import IllegalMove
from kockatorony.engine.taps import Json, TapAction, Taps
from kockatorony.engine.turn import Intent
from kockatorony.games.letters.phone.sheets import gathered
from kockatorony.games.letters.rules.game import HELPER_NAMES, Helper
from kockatorony.games.letters.rules.moves import Call, Hand, Handicap, Lay, Steal
from kockatorony.games.letters.rules.sheet import Layout
from kockatorony.games.letters.rules.side import COLOURS
from kockatorony.games.letters.turn import intents, views
from kockatorony.system.language import _
from kockatorony.words.alphabet import consonants_of
from kockatorony.words.spelling import as_written

Send = Callable[[Intent | Move], IllegalMove | None]
PEBBLES = "aeioöuüyáéíóőúű"  # a short vowel lies above its long one


@dataclass(frozen=True)
class Panes:
    taps: Taps
    send: Send
    trying: bool  # in private, so that nothing can be played

    def watching(self, dice: Sequence[views.Tile]) -> Json:
        return {"tray": self._dice(dice)}

    def stealing(self, step: views.StealingView) -> Json:
        decline = self._button("decline", Steal(None), _("I won't steal"), "skip")
        return {"tray": self._dice(step.dice, Steal), "actions": [decline]}

    def laying(self, step: views.LayingView, seat: int, reroll: TapAction) -> Json:
        holds, dice = step.holder == seat, sum(map(len, step.hands))
        hands = [[die for die in hand if not die.spent] for hand in step.hands]
        mates = [
            self.taps.button(
                f"hand-{mate}",
                partial(self.send, Hand(mate)) if holds else None,
                " ".join(die.letter.upper() for die in hand),
                tint="gold" if mate == step.holder else "paper",
                seat=mate,
            )
            for mate, hand in enumerate(hands)
            if mate != seat
        ]
        actions = []
        if holds and Helper.REROLL in step.helpers.usable:
            label = HELPER_NAMES[Helper.REROLL]
            actions.append(self.taps.button("reroll", reroll, label, art="again", tint="lilac"))
        if holds:
            actions.append(self._button("call", Call(), _("Got it!"), "exclamation", "green"))
        laid = [{"label": face.upper(), "tint": "glow"} for face in step.laid]
        return {
            "row": laid + [None] * (dice - len(laid)),
            "tray": self._dice(hands[seat], Lay if holds else None),
            "mates": mates,
            "actions": actions,
        }

    def composing(
        self, step: views.ComposingView, helpers: TapAction, usable: Container[int]
    ) -> Json:
        """An answer shows only the `usable` dice, to make room for the sheet's consonants."""
        old = [
            self._button(f"old-{it}", intents.AddLetter(it), it.upper(), tint="sand")
            for it in sorted({*consonants_of(letter for _cell, letter in step.old_letters)})
        ]
        dice = [die for die in step.dice if die.number in usable or die.stolen]
        keys = [self._button(f"key-{it}", intents.AddLetter(it), it.upper()) for it in PEBBLES]
        actions = []
        if not self.trying:
            actions += [
                self._button("pass", intents.GiveUp(), _("Pass"), "skip"),
                *self._hint(step),
            ]
        if step.helpers.usable and not self.trying:
            actions.append(
                self.taps.button("helpers", helpers, _("Helpers"), art="wand", tint="lilac")
            )
        if step.may_stop_clock and not step.begun:
            last = self._button("found", intents.StopClock(), _("Got it!"), "exclamation", "gold")
        else:
            last = self._ok(step.begun)
        word = self._word(step, step.caret)
        return {
            "word": word | {"plus": Helper.PLUS in step.helpers.chosen, "handicap": step.handicap},
            "tray": self._dice(dice, intents.TakeTile),
            "old": old,
            "pebbles": [*keys, self._erase(step.begun)],
            "actions": [*actions, last],
        }

    def anagram(self, step: views.AnagramView, leave: TapAction) -> Json:
        tiles = [
            self.taps.button(
                f"tile-{tile.number}",
                None if tile.spent else partial(self.send, intents.TakeTile(tile.number)),
                tile.letter.upper(),
                tint="slate" if tile.spent else "o",
            )
            for tile in step.tiles
        ]
        rows = [
            self.taps.button(
                f"row-{row}",
                partial(self.send, intents.ChooseRow(row)),
                label,
                tint="gold" if row == step.row else "paper",
                on=row == step.row,
            )
            for row, label in step.rows
        ]
        begun, back = bool(step.letters), self.taps.button("back", leave, _("Back"), art="back")
        return {
            "word": self._word(step, len(step.letters)),
            "tiles": tiles,
            "choices": rows,
            "actions": [back, *self._hint(step), self._erase(begun), self._ok(begun)],
        }

    def placing(self, step: views.PlacingView, layout: Layout) -> Json:
        for cell in layout.marks:
            touch = partial(self.send, intents.TouchCell(cell))
            self.taps.offer(f"cell-{cell[0]}-{cell[1]}", touch)
        actions = [self._button("back", intents.BackToWord(), _("Back"), "back")]
        if step.has_offers:
            label = _("Another place") if step.offered else _("Offer")
            actions.append(self._button("offer", intents.TakeOffer(), label, "wand", "sky"))
        if step.path and not step.offered:
            actions.append(self._erase(True))
        if not self.trying:
            actions.append(self._ok(step.complete))
        colours = [
            self._button(f"joker-{it}", intents.ColourJoker(it), "", f"mark-{it}", it)
            | {"on": it == step.joker}
            for it in (COLOURS if step.needs_colour else ())
        ]
        gains = [_("Points: +{count}").format(count=step.gain)] if step.gain else []
        gains.append(_("Cells filled: {count}").format(count=step.cells_filled))
        letters = [it.upper() for it in step.word]
        return {
            "gain": " · ".join(gains) if step.path else "",
            "pencilled": {"letters": letters, "path": step.path, "lit": step.lit},
            "spelt": [
                {"label": it.upper(), "tint": "gold" if at < len(step.path) else "white"}
                for at, it in enumerate(step.spelt)
            ],
            "choices": colours,
            "actions": actions,
        }

    def counting(self, step: views.CountingView) -> Json:
        words = [
            gathered(word)
            | {
                "keys": [
                    self._button(
                        f"{word.mark}-{length}",
                        intents.CountUpTo(word.mark, length),
                        letter.upper(),
                        tint=word.mark if length <= word.counted else "white",
                    )
                    | {"on": length <= word.counted}
                    for length, letter in enumerate(word.letters, start=1)
                ]
            }
            for word in step.colour_words
        ]
        finish = self._button("finish", intents.Submit(), _("Count it up"), "tick", "green")
        return {"counts": words, "actions": [finish]}

    def _button(
        self, name: str, intent: Intent | Move, label: str, art: str = "", tint: str = "sand"
    ) -> Json:
        return self.taps.button(name, partial(self.send, intent), label, art=art, tint=tint)

    def _ok(self, possible: bool) -> Json:
        submit = partial(self.send, intents.Submit()) if possible else None
        if self.trying:
            return self.taps.button(
                "ok", submit, _("Try it on the sheet"), art="pencil", tint="sky"
            )
        return self.taps.button("ok", submit, art="tick", tint="green")

    def _erase(self, possible: bool) -> Json:
        erase = partial(self.send, intents.Erase()) if possible else None
        return self.taps.button("erase", erase, art="erase", tint="slate")

    def _hint(self, step: views.ComposingView | views.AnagramView) -> list[Json]:
        if not (hint := step.hint):
            return []
        more = None if hint.thinking else partial(self.send, intents.AskHint())
        label = _("Hint") if hint.left is None else f"{_('Hint')} {hint.left}"
        return [self.taps.button("hint", more, label, art="bulb", tint="sky")]

    def _word(self, step: views.ComposingView | views.AnagramView, caret: int) -> Json:
        letters = [letter.upper() for letter in as_written(step.letters)]
        return {
            "before": "".join(letters[:caret]),
            "after": "".join(letters[caret:]),
            "hint": step.hint.pattern if step.hint else "",
        }

    def _dice(
        self, dice: Sequence[views.Tile], meaning: Callable[[int], Intent | Move] | None = None
    ) -> list[Json]:
        return [
            self.taps.button(
                f"die-{die.number}",
                partial(self.send, meaning(die.number)) if meaning else None,
                die.letter.upper(),
                tint="slate" if die.spent else "lilac" if die.swapped else "white",
                badge=die.handicap or (Handicap.STEAL if die.stolen else None),
                stolen=die.stolen,
            )
            for die in dice
        ]
