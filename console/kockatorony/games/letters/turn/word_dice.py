"""The dice that a seat spells its word with: which one a letter takes, or why it can have none."""

from dataclasses import dataclass

from kockatorony.engine.refusals import IllegalMove, Reason, require
from kockatorony.games.letters.rules.game import LettersGame, Phase
from kockatorony.games.letters.rules.moves import Swap
from kockatorony.games.letters.rules.refusals import LettersReason
from kockatorony.games.letters.turn.begun_word import BegunWord
from kockatorony.games.letters.turn.laid_word import LaidWord, filled_in
from kockatorony.games.letters.turn.reasons import TurnReason
from kockatorony.words.alphabet import FREE, Letters


@dataclass(frozen=True)
class WordDice:
    game: LettersGame
    seat: int
    word: BegunWord
    swap: Swap | None

    @property
    def faces(self) -> dict[int, str]:
        dice = self.game.word_dice
        return dict(zip(dice, self.game.throw.showing(dice, self.swap), strict=True))

    @property
    def in_reach(self) -> dict[int, str]:
        """A laid row is only ever passed from left to right."""
        used, dice = self.word.tiles_used, list(self.faces.items())
        if self.game.shares_a_sheet:
            dice = dice[max((at + 1 for at, it in enumerate(dice) if it[0] in used), default=0) :]
        return {die: face for die, face in dice if die not in used}

    @property
    def spelt(self) -> LaidWord:
        """In co-op, with the laid consonants that are still to come."""
        if not self.game.shares_a_sheet:
            return LaidWord(self.word.letters, len(self.word.letters))
        places = {die: place for place, die in enumerate(self.faces)}
        entries = [(it, None if die is None else places[die]) for it, die in self.word.entries]
        return filled_in(tuple(self.faces.values()), entries)

    def needs_none(self, letter: str) -> bool:
        old_letters = self.game.sheet_of(self.seat).letters.values()
        return letter in FREE or (self._answering and letter in old_letters)

    def spell(self, letter: str, may_grow: bool = False) -> None:
        known = letter in FREE or letter in self.game.spelling.consonants
        require(known, LettersReason.NOT_A_LETTER, letter=letter)
        die = self.word.free_tile(letter, self.in_reach)
        if die is None and not (may_grow or self.needs_none(letter)):
            raise self._none_for(letter)
        self.word.add(letter, die)

    def take(self, die: int) -> None:
        self.require_usable(die)
        if die not in self.in_reach:
            self.spell(self.faces[die])
        else:
            self.word.add(self.faces[die], die)

    def require_usable(self, die: int) -> None:
        throw = self.game.throw
        require(die in range(len(throw.faces)), Reason.NO_SUCH_DIE)
        require(self._answering or die != throw.stolen, LettersReason.STOLEN_DIE)
        require(die in self.faces, TurnReason.DIE_USED)

    def taken_by(self, letters: Letters) -> tuple[int, ...]:
        try:
            return self.game.dice_for(letters, self.swap)
        except IllegalMove as refusal:
            if refusal.reason in (LettersReason.DIE_MISSING, LettersReason.TOO_FEW_DICE):
                raise self._none_for(str(refusal.details["letter"])) from refusal
            raise

    @property
    def _answering(self) -> bool:
        return self.game.phase is Phase.ANSWER

    def _none_for(self, letter: str) -> IllegalMove:
        throw = self.game.throw
        if not self._answering and throw.stolen is not None and throw.faces[throw.stolen] == letter:
            return IllegalMove(LettersReason.STOLEN_DIE)
        if self.game.shares_a_sheet:
            row = " ".join(self.faces.values()) or "–"
            return IllegalMove(LettersReason.NOT_THE_LAID_DICE, letter=row)
        spent = letter in self.faces.values()
        reason = LettersReason.TOO_FEW_DICE if spent else LettersReason.DIE_MISSING
        return IllegalMove(reason, letter=letter)
