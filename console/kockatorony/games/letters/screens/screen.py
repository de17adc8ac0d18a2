"""Playing Letters: draws the view of the seat whose taps these are, and sends it their intents."""

import math
from collections.abc import Collection
from functools import partial

from kockatorony.engine.history import History
from kockatorony.engine.moves import Move, Timeout, Toss
from kockatorony.engine.table import Change
from kockatorony.engine.turn import Intent
from kockatorony.games.letters.rules.game import LettersGame
from kockatorony.games.letters.rules.moves import Anagram, Word
from kockatorony.games.letters.screens import board, meadow, waiting
from kockatorony.games.letters.screens.closing import LettersClosing
from kockatorony.games.letters.screens.composing import Asked, draw_composing
from kockatorony.games.letters.screens.finishing import draw_counting
from kockatorony.games.letters.screens.helpers import HelpersDialog, RerollDialog
from kockatorony.games.letters.screens.laying import LayingPane
from kockatorony.games.letters.screens.placing import draw_path, draw_placing
from kockatorony.games.letters.screens.real_dice import LetterDiceScreen
from kockatorony.games.letters.screens.relay import Relay, intent_of
from kockatorony.games.letters.screens.sheets import SheetsInView
from kockatorony.games.letters.screens.view import SheetView
from kockatorony.games.letters.screens.word_rows import WordRowsScreen
from kockatorony.games.letters.turn import views
from kockatorony.games.letters.turn.intents import GiveUp
from kockatorony.games.letters.turn.main_turn import LettersTurn
from kockatorony.games.letters.turn.news import News
from kockatorony.games.letters.turn.tally import TallyView
from kockatorony.games.letters.turn.word_rows import WordRowsTurn
from kockatorony.system.errors import in_words
from kockatorony.system.language import _
from kockatorony.system.phrase import Phrase
from kockatorony.ui.art import animals, icons, pieces
from kockatorony.ui.kit import palette
from kockatorony.ui.kit.box import Box
from kockatorony.ui.kit.screen import ENTER, Screen
from kockatorony.ui.kit.shell import Shell
from kockatorony.ui.kit.ui import FRAME_SECONDS, Ui
from kockatorony.ui.play.game_screen import LINGER_SECONDS, GameScreen
from kockatorony.ui.play.header import picture_of
from kockatorony.ui.play.sitting import Sitting

HUSH, BESIDE_HUSH = board.SHELF.cut_right(180)  # while co-op is silent


class LettersScreen(GameScreen[LettersGame]):
    roll_button_dice = pieces.lettered_die, ("K", "T")

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell, sitting)
        self._news = News(self.table.setup, self.session.aids)
        self._relay = Relay(self)
        self._sheets = SheetsInView(self.session, self.game.spelling)
        self._lingered_on: int | None = None  # the table's version
        self._only_looking = False
        self._at_work: int | None = None  # the seat that last sent an intent

    @property
    def seat(self) -> int:
        """A glance at a sheet that isn't due doesn't hand the screen to another who is."""
        due = self.due_here
        glance = self._only_looking or self.looking_at not in due
        if glance and self._at_work is not None and self._at_work in due:
            return self._at_work
        return super().seat

    @property
    def viewed(self) -> int:
        """The sheet that was written on last stays until the next throw."""
        written = self._news.written
        stays = self.game.awaits_roll or self._robot_waits
        if written and self.looking_at is None and stays and not self.table.busy:
            return written.seat
        return super().viewed

    @property
    def _robot_waits(self) -> bool:
        """Nobody else is due, so a good word keeps the stage until the robot moves."""
        return self.table.applauds and not self.table.people_due

    def view(self, seat: int) -> None:
        super().view(seat)
        self._only_looking = False

    @property
    def turn(self) -> LettersTurn:
        return self.session.turn(LettersTurn, self.seat)

    def game_changed(self, change: Change) -> None:
        self._news.follow(change)
        move = change.played.move if change.played else None
        if self._at_work is not None and change.disturbs(self._at_work):
            self._relay.withdraw()
        if isinstance(move, Timeout):
            self.announcer.notify(self._news.headline)
        aside = move is not None and move.aside
        if self._at_work is not None and change.disturbs(self._at_work) and not aside:
            self._at_work = None

    def update(self) -> float:
        wake = super().update()
        if self.is_the_table:
            self._relay.rest()
        else:
            self._relay.follow(self.turn)
        return wake

    def real_dice_screen(self) -> Screen:
        return LetterDiceScreen(self.shell, self.game, self.play)

    def closing_screen(self, history: History) -> LettersClosing:
        return LettersClosing(self, self.sitting, history)

    def advice(self) -> str:
        if self.is_the_table:
            return self.table_advice()
        step = self.turn.view().step
        if self.table.tumble:
            return _("The dice are rolling.")
        if isinstance(step, views.PlacingView) and not self._own_sheet_in_view:
            return _("This is somebody else's sheet. Tap your own, at the top, to come back to it.")
        sentences = list(map(in_words, step.advice))
        if isinstance(step, views.LayingView):
            sentences.append(LayingPane.advice())
        return " ".join(sentences)

    def typed(self, key: str) -> None:
        step = self.turn.view().step
        writing = isinstance(step, views.ComposingView | views.PlacingView)
        counts = key == ENTER and isinstance(step, views.CountingView)
        if (writing or counts) and not self.is_the_table:
            self._send(intent_of(key))

    def draw_game(self, ui: Ui) -> None:
        view, own = self.turn.view(), self._own_sheet_in_view
        step = view.step
        placing = step if isinstance(step, views.PlacingView) and view.ready else None
        laying = step if isinstance(step, views.LayingView) and not self.table.tumble else None
        *bands, counted, large = self._seats_shown(ui)
        cells = board.draw_large_sheet(ui, [self.game.sheet_of(seat) for seat in bands])
        tally = BESIDE_HUSH if laying else board.tally_box(len(self.game.sheets) - 1)
        preview, table = placing.tally if placing and own else None, self.table
        sums = table.version, counted, preview, self._sheets.prospects.answers
        ui.still(tally, sums, partial(self._draw_tally, ui, tally, counted, preview))
        self._sheets.draw_small(ui, self.game, large, self._look_at)
        self.notice_box = HUSH if laying else meadow.SPEECH
        if laying:
            self._draw_laying(ui, laying)
            return
        meadow.draw_meadow(ui)
        if placing and own:
            draw_path(ui, placing, cells, self._send, self.guided_to)
        self._draw_speaker(ui, step)
        if tumble := self.table.tumble:
            waiting.draw_tumble(ui, self.game, tumble, self.tumbled(ui))
        elif placing:
            draw_placing(ui, placing, self._send)
        else:
            look = table.version, table.busy, self.seat, step, own, ui.pressed
            ui.still(
                meadow.MEADOW, look, partial(self._draw_step, ui, step, cells if own else None)
            )
        self._draw_arrival(ui, cells, tally)

    def draw_coming(self, ui: Ui, change: Change) -> None:
        """A word's writer stays in view. After any other change, whoever is due comes into it."""
        game, written = change.game, self._news.written_in(change)
        assert isinstance(game, LettersGame)
        due = (seat for seat in game.to_move if seat not in self.table.setup.computers)
        self._sheets.draw_ahead(ui, game, written.seat if written else next(due, game.turn))
        if written:
            meadow.draw_speaker(ui, self._picture(written.seat), ui.now, bool(written.praise))
            meadow.draw_speech(ui, written.praise or written.caption, alone=True)
            waiting.draw_written(ui, written)

    def _seats_shown(self, ui: Ui) -> list[int]:
        """Whose sheet each band shows, whose the tally is, and whose isn't among the small ones.

        When the view leaves a word's writer by itself, they turn over one a frame, for one frame
        hasn't the time to paint them all.
        """
        parts, written, table = board.BANDS + 2, self._news.written, self.table
        since = ui.now - (table.changed_at + LINGER_SECONDS)
        leaves = written and self._lingered_on == table.version and self.looking_at is None
        if self.fresh:
            self._lingered_on = table.version
        if not (written and leaves and 0 < since < parts * FRAME_SECONDS):
            return [self.viewed] * parts
        ui.redraw_at(ui.now + FRAME_SECONDS)
        turned = int(since / FRAME_SECONDS)
        return [self.viewed] * turned + [written.seat] * (parts - turned)

    def _draw_speaker(self, ui: Ui, step: views.StepView) -> None:
        """A word's writer has the stage until the next throw, unless somebody else needs it."""
        seat, written = self.seat, self._news.written
        speech: Phrase | str | None = step.prompt
        began, cheers = -math.inf, False
        between = self.game.awaits_roll or self.game.over or self._robot_waits
        if self.table.tumble:
            speech = _("The dice are rolling.")
        elif (fresh := self.fresh) and not fresh.saved:
            began, speech = fresh.made_at, None
        elif written and (between or (written.praise and self.fresh)):
            seat, began, cheers = written.seat, written.made_at, written.praise is not None
            speech = written.praise or written.caption
        elif between:
            speech = self._news.headline or _("Let's make words!")
        meadow.draw_speaker(ui, self._picture(seat), began, cheers)
        writing = isinstance(step, views.ComposingView | views.PlacingView)
        idle = between or isinstance(step, views.WatchingView)
        afterthought = self._news.afterthought if idle else ""
        if not self.has_notice:
            meadow.draw_speech(ui, speech, alone=not (writing or afterthought))
        ui.text(in_words(afterthought), meadow.WORD, 18, palette.FADED_INK, ellipsis=True)

    def _draw_step(self, ui: Ui, step: views.StepView, own_sheet: SheetView | None) -> None:
        """A word that is being saved has nothing here."""
        match step:
            case _ if self.game.awaits_roll or self.game.over:
                self._draw_between_throws(ui, step)
            case _ if self._robot_waits and self._news.written:
                waiting.draw_written(ui, self._news.written)
            case views.WatchingView():
                waiting.draw_watching(ui, step, self._news)
            case views.StealingView():
                waiting.draw_stealing(ui, step, self._send)
            case views.ComposingView():
                helpers = partial(self._open_helpers, step.helpers)
                draw_composing(ui, step, self._send, helpers, own_sheet, self._asked)
            case views.CountingView():
                draw_counting(ui, step, self._send, partial(self._open_word_rows, self.seat))

    def _draw_between_throws(self, ui: Ui, step: views.StepView) -> None:
        if written := self._news.written:
            waiting.draw_written(ui, written)
        if step.prompt:
            waiting.draw_sign(ui, in_words(step.prompt))
            self.draw_roll_button(ui, waiting.ROLL_BUTTON)

    def _draw_laying(self, ui: Ui, step: views.LayingView) -> None:
        send = self._send if self.table.people_due else None
        pane = LayingPane(step, self.table.setup, self.session.buttons.picked, send)
        pane.draw(ui, partial(self._ask_for_reroll, step.helpers))
        pane.draw_presses(ui, self.shell.has_seat_buttons)
        if not self.has_notice:
            words, picture = HUSH.cut_bottom(28, 0)
            ui.art(animals.owl, picture.centre, 84)
            ui.text(_("Shh! No talking."), words, 19, palette.PAPER, bold=True)

    def _draw_tally(self, ui: Ui, box: Box, seat: int, preview: TallyView | None) -> None:
        board.draw_still_tally(ui, box, self._sheets.tally(self.game, seat, preview))
        if self.game.sheet_of(seat).pool and not preview and self._word_rows_of(seat):
            ui.target("word-rows", box, partial(self._open_word_rows, seat))
            badge = Box(box.right - 25, box.y + 2, 23, 23)
            ui.fill(badge, palette.GOLD, 12)
            ui.art(icons.pencil, badge.centre, 15, palette.INK)

    def _draw_arrival(self, ui: Ui, cells: SheetView, tally: Box) -> None:
        """A word sets off at the tap, and takes its colour once it is saved."""
        fresh = self.fresh
        if not (fresh and fresh.played and isinstance(move := fresh.played.move, Word | Anagram)):
            return
        if move.path and self.game.sheet_index(move.player) == self._index_viewed:
            assert isinstance(fresh.before, LettersGame) and isinstance(fresh.game, LettersGame)
            before, after = fresh.before.sheet_of(move.player), fresh.game.sheet_of(move.player)
            if not fresh.saved:
                cells.draw_word(ui, move.letters, move.path)
            new = {at: it for at, it in after.letters.items() if at not in before.letters}
            board.draw_flights(ui, cells, tally, new, after.joker, fresh.made_at)

    def _picture(self, seat: int) -> int:
        return picture_of(self.table.setup.seats[seat])

    @property
    def _asked(self) -> Asked | None:
        due = self.due_here
        if len(due) < 2:
            return None
        pictures = {seat: self._picture(seat) for seat in due}
        return Asked(pictures, self.seat, self._give_up, self._nobody_answers)

    def _give_up(self, seat: int) -> None:
        turn = self.session.turn(LettersTurn, seat)
        if turn.begun:  # the question is put on that seat's own screen
            self.view(seat)
        self._relay.send(turn, GiveUp())

    def _nobody_answers(self) -> None:
        for seat in self.due_here:
            self._give_up(seat)

    def _look_at(self, seat: int) -> None:
        """A look never takes the screen from a word that has been begun."""
        turn = self.turn
        self.view(seat)
        self._only_looking = turn.ready and turn.begun

    @property
    def _index_viewed(self) -> int:
        return self.game.sheet_index(self.viewed)

    @property
    def _own_sheet_in_view(self) -> bool:
        return self._index_viewed == self.game.sheet_index(self.seat)

    def _send(self, intent: Intent | Move) -> None:
        turn = self.turn
        if turn.ready:
            self._at_work = turn.seat
            self.view(turn.seat)
        self._relay.send(turn, intent)

    def _open_helpers(self, helpers: views.HelpersView) -> None:
        reroll = partial(self._ask_for_reroll, helpers)
        self.ask(HelpersDialog(self.shell, helpers, self._send, self.ask, reroll))

    def _ask_for_reroll(self, helpers: views.HelpersView) -> None:
        self.ask(RerollDialog(self.shell, helpers, self._reroll))

    def _reroll(self, dice: Collection[int]) -> None:
        if self.table.setup.real_dice:
            self.ask(LetterDiceScreen(self.shell, self.game, self._send, dice))
        else:
            self._send(Toss(tuple(sorted(dice))))

    def _word_rows_of(self, seat: int) -> WordRowsTurn | None:
        """In co-op, any person may write for a computer player's seat."""
        game = self.game
        sharing = range(len(game.players)) if game.shares_a_sheet else ()
        turns = (self.session.turn(WordRowsTurn, it) for it in (seat, *sharing))
        return next((turn for turn in turns if turn.is_open), None)

    def _open_word_rows(self, seat: int) -> None:
        if turn := self._word_rows_of(seat):
            self.nav.go(WordRowsScreen(self.shell, turn))
