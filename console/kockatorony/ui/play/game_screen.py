"""What playing any game on the screen has in common."""

from collections.abc import Hashable
from functools import partial
from typing import Generic, TypeVar, cast

from kockatorony.engine.cues import Cue
from kockatorony.engine.game import Game
from kockatorony.engine.history import History
from kockatorony.engine.moves import Move, Toss
from kockatorony.engine.presses import Press
from kockatorony.engine.refusals import IllegalMove
from kockatorony.engine.table import Change
from kockatorony.engine.tumble import TUMBLE_SECONDS
from kockatorony.lights.picture import Picture
from kockatorony.lights.pictures import lit_seats, picture_of
from kockatorony.system.language import _
from kockatorony.ui.art import icons
from kockatorony.ui.kit import palette
from kockatorony.ui.kit.box import HEADER, Box
from kockatorony.ui.kit.pen import Drawing
from kockatorony.ui.kit.screen import Screen
from kockatorony.ui.kit.shell import Shell
from kockatorony.ui.kit.ui import Ui
from kockatorony.ui.play import header
from kockatorony.ui.play.closing import ClosingScreen
from kockatorony.ui.play.pause import PauseScreen
from kockatorony.ui.play.sitting import Sitting

LINGER_SECONDS = 1.3  # on a sheet that has just been written on
G = TypeVar("G", bound=Game)


class GameScreen(Screen, Generic[G]):
    """While it is open, covered or not, it has the buttons and the lights, and runs the table."""

    notice_box = Box(58, 1, 534, 53)  # a game names its prompt's place, to cover nothing
    keeps_time = True
    roll_button_dice: tuple[Drawing, tuple[Hashable, Hashable]]

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.sitting = sitting
        self.session = sitting.session
        self.table = self.session.table
        self.lower_case = self.table.setup.lower_case
        self.looking_at: int | None = None  # a seat that somebody has asked to see
        self.guided_to = ""  # how the names begin of the only targets that a lesson allows
        self._glanced_past: Change | None = None
        self._question: tuple[Screen, int, int] | None = None  # with its seat, and that one's view
        self._drawn: object = None
        self._counting = False
        self._closing: tuple[History, ClosingScreen[G]] | None = None
        self._open = True
        self.table.watch(self._follow)

    def draw_game(self, ui: Ui) -> None:
        raise NotImplementedError

    def draw_coming(self, ui: Ui, change: Change) -> None:
        """`draw_ahead`, for what a change will show once it is saved."""

    def game_changed(self, change: Change) -> None:
        """The table shows a new move, or an undo."""

    def real_dice_screen(self) -> Screen:
        """Asks what was thrown, in a game that offers real dice."""
        raise NotImplementedError

    def closing_screen(self, history: History) -> ClosingScreen[G]:
        return ClosingScreen(self, self.sitting, history)

    @property
    def game(self) -> G:
        return cast(G, self.table.game)

    @property
    def due_here(self) -> tuple[int, ...]:
        """The people who are due, without those on phones. A shared sheet is everybody's work."""
        table, on_phones = self.table, self.sitting.phones.seats_at(self.session)
        people = len(table.setup.seats) - len(table.setup.computers)
        if self.game.shares_a_sheet and len(on_phones) < people:
            return table.people_due
        return tuple(seat for seat in table.people_due if seat not in on_phones)

    @property
    def is_the_table(self) -> bool:
        """Whether only phones and robots are at work, so that the screen is for all to watch."""
        return bool(self.sitting.phones.seats_at(self.session)) and not self.due_here

    @property
    def seat(self) -> int:
        """Whose taps these are: of the people who are due, the one looked at, or the first."""
        due = self.due_here
        if self.looking_at is not None and self.looking_at in due:
            return self.looking_at
        return due[0] if due else self.game.turn

    @property
    def ready(self) -> bool:
        """Whether a person may make that seat's move now."""
        table, seat = self.table, self.seat
        return seat in table.people_due and table.is_current(seat, table.seen(seat))

    @property
    def has_notice(self) -> bool:
        """Whether a message stands in `notice_box`."""
        return self.now() < self.announcer.notice_until

    @property
    def fresh(self) -> Change | None:
        """What has just been written or coloured, from the tap on, while its sheet is in view."""
        change = self.table.coming or self.table.last_change
        if not (change and change.played and change.played.move.cue is Cue.ACCEPT):
            return None
        by_a_computer = change.played.seat in self.table.setup.computers
        if by_a_computer and not all(map(change.disturbs, self.table.people_due)):
            return None  # somebody is still thinking, over their own sheet
        lingers = self.table.busy or self.now() < self.table.changed_at + LINGER_SECONDS
        return change if self.game.over or (lingers and change is not self._glanced_past) else None

    @property
    def viewed(self) -> int:
        if self.looking_at is not None:
            return self.looking_at
        played = self.fresh and self.fresh.played
        return played.seat if played and played.seat is not None else self.seat

    def view(self, seat: int) -> None:
        self._glanced_past = self.table.last_change
        self.looking_at = seat

    def play(self, move: Move) -> None:
        try:
            self.table.play(self.seat, move, self.table.seen(self.seat))
        except IllegalMove as refusal:
            self.announcer.refuse(refusal)

    def ask(self, question: Screen) -> None:
        """Open a screen that loses its point, and closes, when the game moves on for the seat."""
        self._question = question, self.seat, self.table.seen(self.seat)
        self.nav.go(question)

    def table_advice(self) -> str:
        return _("The players are on their phones. Tap a player's card to let them play here.")

    def whose_turn(self) -> object:
        game = self.game
        return game.round, game.roller, self.due_here

    def way_out(self) -> Drawing:
        return icons.pause

    def leave(self) -> None:
        if self.game.over:
            self._count()
        elif not self.table.latest.over:
            self.nav.go(self._pause_screen())

    def closed(self) -> None:
        self._open = False
        self.table.pause()
        self.nav.overlay, self.announcer.muted = None, False

    def renewed(self) -> list[Screen]:
        if self.session.game_id is None:
            return []
        self._open, screen = False, type(self)(self.shell, self.sitting)
        return [screen, screen._pause_screen()] if self.table.paused else [screen]

    def pressed(self, press: Press) -> bool:
        self.session.buttons.press(press)
        return not self.table.paused

    def seats_lost(self) -> None:
        self.session.buttons.pointer.forget_seats()

    def lights(self, height: int) -> Picture:
        return picture_of(self.table, self.session.buttons, self.sitting.painter, height)

    def lit_seats(self) -> frozenset[int]:
        return lit_seats(self.table)

    def update(self) -> float:
        table = self.table
        table.expects_a_move = self.shell.finger_is_down
        wake = self.session.update()
        if table.clock and table.clock.running:  # people who think against a clock aren't idle
            self.shell.last_touched = self.now()
        for cue in table.take_cues():
            self.announcer.sound(cue)
        if self._drawn != (shown := (table.coming, table.clock and table.clock.timing)):
            self._drawn = shown
            self.nav.redraw()
        if table.game.over and not (self._counting or self.nav.overlay):
            counts_at = table.changed_at + 2 * LINGER_SECONDS * bool(self.fresh)
            if self.now() < counts_at:
                return min(wake, counts_at)
            self._count()
        return wake

    def draw(self, ui: Ui) -> None:
        table = self.table
        undo, strip = HEADER.moved(0, 1).cut_right(50, 4)
        may_undo = not table.game.over and table.undoer(self.viewed) is not None
        ui.button("undo", undo, self._undo if may_undo else None, "", icons.undo, palette.SAND)
        if table.clock:
            clock, strip = strip.cut_right(92, 4)
            header.draw_clock(ui, clock, table.clock)
        scores, viewed = self.session.standing, self.viewed
        chip = ui.pressed if ui.pressed and ui.pressed.startswith("seat-") else None
        players = partial(header.draw_players, ui, strip, table, scores, viewed, self.view)
        ui.still(strip, (table.version, viewed, chip), players)
        if self.is_the_table:
            self.sitting.phones.draw_table(ui, self)
        else:
            self.notice_box = type(self).notice_box
            self.draw_game(ui)
        if self.fresh and not table.busy and not table.game.over:
            ui.redraw_at(table.changed_at + LINGER_SECONDS)

    def draw_ahead(self, ui: Ui) -> None:
        if (change := self.table.coming) and not (change.tumble or self.is_the_table):
            self.draw_coming(ui, change)

    def next_screen(self) -> Screen | None:
        change = self.table.coming
        return self._closing_of(change.history) if change and change.game.over else None

    def tumbled(self, ui: Ui) -> float:
        """How far the dice have tumbled, from 0 to 1."""
        return ui.progress(self.table.tumble.began, TUMBLE_SECONDS) if self.table.tumble else 1

    def draw_roll_button(self, ui: Ui, box: Box) -> None:
        real = self.table.setup.real_dice
        if self.ready or (real and not self.table.busy):
            label = _("Tap in the throw") if real else _("Throw!")
            face = ui.plate("roll", box, self._roll, palette.RED)
            picture, words = face.inset(10).cut_left(150)
            x, y = picture.centre
            drawing, faces = self.roll_button_dice
            ui.art(drawing, (x - 30, y + 16), 66, faces[0], angle=16)
            ui.art(drawing, (x + 32, y - 14), 66, faces[1], angle=-12)
            ui.text(label, words, 44, palette.PAPER, bold=True)

    def _pause_screen(self) -> Screen:
        return PauseScreen(self, self.table, self.sitting.phones.invitation(self.session))

    def _follow(self, change: Change) -> None:
        if not self._open:
            return
        if self.looking_at is not None and change.disturbs(self.looking_at):
            self.looking_at = None
        if self._question and self.table.seen(self._question[1]) != self._question[2]:
            self.nav.close(self._question[0])
        self.nav.redraw()
        self.game_changed(change)

    def _undo(self) -> None:
        if (seat := self.table.undoer(self.viewed)) is not None:
            self.table.undo(seat)

    def _count(self) -> None:
        self._counting = True
        self.nav.back_to(self)
        closing = self._closing_of(self.table.history)
        closing.begin()
        self.nav.go(closing)

    def _closing_of(self, history: History) -> ClosingScreen[G]:
        if not self._closing or self._closing[0] is not history:
            self._closing = history, self.closing_screen(history)
        return self._closing[1]

    def _roll(self) -> None:
        if self.table.setup.real_dice:
            self.ask(self.real_dice_screen())
        elif self.table.latest.awaits_roll:
            self.play(Toss())
