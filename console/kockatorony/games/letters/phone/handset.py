"""Which of a seat's turns a phone works: the real one, a private try, or the word rows."""

from dataclasses import replace
from functools import partial

from kockatorony.engine.handset import Handset, PhoneDialog
from kockatorony.engine.moves import Move
from kockatorony.engine.refusals import IllegalMove
from kockatorony.engine.session import Session
from kockatorony.engine.taps import Json, Taps
from kockatorony.engine.tryout import Tryout
from kockatorony.engine.turn import Intent
from kockatorony.games.letters.phone import dialogs, speech
from kockatorony.games.letters.phone.panes import Panes
from kockatorony.games.letters.phone.sheets import sheet_of, sums_of
from kockatorony.games.letters.rules.game import LettersGame, Mode, Phase
from kockatorony.games.letters.rules.moves import Pass
from kockatorony.games.letters.rules.throw import Throw
from kockatorony.games.letters.standing import judged
from kockatorony.games.letters.turn import views
from kockatorony.games.letters.turn.main_turn import LettersTurn
from kockatorony.games.letters.turn.news import News
from kockatorony.games.letters.turn.prospects import Prospects
from kockatorony.games.letters.turn.tally import TallyView, tally_of
from kockatorony.games.letters.turn.word_rows import WordRowsTurn
from kockatorony.games.letters.turn.writing import WritingTurn
from kockatorony.games.letters.wording import verdict_on
from kockatorony.system.errors import in_words
from kockatorony.system.fields import Fields, flag
from kockatorony.system.language import _

TUMBLING = "TKLSNR"  # only for show: the throw is not known until it is saved


def _if_it_were_my_word(game: LettersGame, seat: int) -> LettersGame | None:
    """Where an answer may be asked for, it is tried as if every die had been left over."""
    if game.phase is not Phase.WORD or game.turn == seat:
        return None
    if game.mode is Mode.COOP:
        return replace(game, turn=seat)
    passed = game.apply(Pass(game.turn))
    answers = passed.phase is Phase.ANSWER and Pass(seat) not in passed.forced_moves
    phase = Phase.ANSWER if answers else Phase.WORD
    return replace(game, turn=seat, phase=phase, throw=Throw(game.throw.faces))


class LettersHandset(Handset[LettersGame]):
    def __init__(self, session: Session, seat: int) -> None:
        super().__init__(session, seat)
        self._tryout = Tryout(session, seat, LettersTurn, _if_it_were_my_word)
        self._rows = session.turn(WordRowsTurn, seat)
        self._rows_opened_on: object = None  # the sheet's word rows then; a new one closes them
        self._news = News(self.table.setup, session.aids, only_for=seat)
        self._prospects = Prospects(session.aids, self.game.spelling)
        self._drawn: tuple[int, list[TallyView], list[Json]] = -1, [], []  # by the table's version
        self.table.watch(self._news.follow)

    @property
    def _in_rows(self) -> bool:
        return self._rows.is_open and self._rows_opened_on == self.game.sheet_of(self.seat).anagrams

    def _open_rows(self, wanted: bool = True) -> None:
        self._rows_opened_on = self.game.sheet_of(self.seat).anagrams if wanted else None

    @property
    def _turn(self) -> WritingTurn:
        return self._rows if self._in_rows else self._tryout.turn

    @property
    def _occasion(self) -> str:
        game = self.game
        faces = "-".join(game.throw.faces)
        return f"{game.turn_key}/{game.phase.name}/{faces}/{self.seat in game.to_move:d}"

    @property
    def _at(self) -> str:
        step = "placing" if self._turn.is_placing else "word"
        return f"{'rows' if self._in_rows else self._occasion}/{step}"

    def _draft(self) -> Json:
        rows = self._rows.draft()
        parts = {"turn": self._tryout.turn.draft(), "rows": rows, "in_rows": rows and self._in_rows}
        return {name: part for name, part in parts.items() if part}

    def _restore(self, draft: Fields) -> None:
        if word := draft.optional("turn", Fields, None):
            self._tryout.turn.restore(word)
        if row := draft.optional("rows", Fields, None):
            self._rows.restore(row)
            self._open_rows(draft.optional("in_rows", flag, False))

    def _real_throw(self) -> PhoneDialog:
        return dialogs.ThrowDialog(self.game, self._tryout.real.do).show

    def _verdict(self) -> str:
        game = self.game
        if game.mode is Mode.VERSUS:
            return super()._verdict()
        return in_words(verdict_on(game.side.rating(game.scores()[0].total), len(game.players)))

    def _send(self, intent: Intent | Move) -> IllegalMove | None:
        self._tryout.setback = None
        return self._turn.do(intent)

    def _show(self, taps: Taps) -> Json:
        view, trying = self._turn.view(), self._tryout.trying and not self._in_rows
        step, beneath = view.step, Taps() if view.question else taps
        pane = self._pane(Panes(beneath, self._send, trying), step)
        at_work = isinstance(step, views.AnagramView | views.PlacingView)
        if self._rows.is_open and len(self.game.sheet_of(self.seat).pool) > 1 and not at_work:
            beneath.offer("word-rows", self._open_rows)
            if not (pane.keys() & {"word", "mates"} or self.table.tumble):
                more = beneath.button(
                    "more", self._open_rows, _("Word rows"), art="pencil", tint="gold"
                )
                pane["actions"] = [more, *pane.get("actions", ())]
        return {
            "sheets": self._sheets(step),
            "trying": trying,
            "remarks": [
                it and {"number": it.number, "text": in_words(it.text)}
                for it in (self._tryout.real.remark, self._rows.remark)
            ],
            "dialog": view.question and dialogs.asking(taps, view.question, self._send),
            **speech.spoken(self._tryout, step, self._news, trying),
            **pane,
        }

    def _pane(self, panes: Panes, step: views.StepView) -> Json:
        match step:
            case views.AnagramView():
                return panes.anagram(step, partial(self._open_rows, False))
            case views.PlacingView():
                return panes.placing(step, self.game.layout)
            case _ if self.table.tumble:
                return {"tray": self._tumbling(self.table.tumble.dice)}
            case views.ComposingView():
                helpers = partial(self._open, self._helpers(step.helpers).menu)
                return panes.composing(step, helpers, self._turn.game.word_dice)
            case views.LayingView():
                reroll = partial(self._open, self._helpers(step.helpers).reroll)
                return panes.laying(step, self.seat, reroll)
            case views.StealingView():
                return panes.stealing(step)
            case views.CountingView():
                return panes.counting(step)
            case views.WatchingView():
                return panes.watching(step.dice)
        last = self._news.written
        tint = "gold" if last and last.praise else "white"
        return {
            "spelt": [{"label": it.upper(), "tint": tint} for it in (last.spelt if last else ())],
            "star": last.gain if last else 0,
            "actions": self._throw_button(panes.taps),
        }

    def _tumbling(self, dice: tuple[int, ...]) -> list[Json]:
        faces = self.game.throw.faces
        return [
            {"label": TUMBLING[die], "tint": "white", "rolls": True}
            if die in dice
            else {"label": faces[die].upper(), "tint": "white"}
            for die in range(self.game.side.dice)
        ]

    def _helpers(self, helpers: views.HelpersView) -> dialogs.HelperDialogs:
        real_dice = self.table.setup.real_dice
        return dialogs.HelperDialogs(self.game, helpers, real_dice, self._send, self._open)

    def _sheets(self, step: views.StepView) -> list[Json]:
        game, referee = self.game, self.session.aids.dictionary.referee
        if self._drawn[0] != self.table.version:
            tallies = [tally_of(judged(sheet, referee)) for sheet in game.sheets]
            self._drawn = self.table.version, tallies, list(map(sheet_of, game.sheets, tallies))
        own, (_version, tallies, sheets) = game.sheet_index(self.seat), self._drawn
        tally = step.tally if isinstance(step, views.PlacingView) else tallies[own]
        tally = self._prospects.told_to(self.seat, tally, self.table.setup, game)
        return [it | {"tally": sums_of(tally)} if at == own else it for at, it in enumerate(sheets)]
