"""Draws the top screen, and gives it the touches and keys."""

import math
from collections.abc import Callable

import pygame

from kockatorony.system.language import _
from kockatorony.ui.art import icons
from kockatorony.ui.kit import palette
from kockatorony.ui.kit.box import HEADER, Box, Point
from kockatorony.ui.kit.contacts import Contact, Contacts
from kockatorony.ui.kit.dialog import Dialog
from kockatorony.ui.kit.navigator import Navigator
from kockatorony.ui.kit.screen import Screen
from kockatorony.ui.kit.shell import Shell
from kockatorony.ui.kit.ui import Still, Target, Ui

WAY_OUT = Box(4, 3, 50, 48)
GLANCE_SECONDS = 0.35  # nobody has read a new turn sooner, so a tap then was meant for the last
LATE_SECONDS = 0.05  # a frame as late as this shows all that is due at once
CORNERS = ("leave", "help")  # the same in every turn
ERASER = "erase"  # the one target that repeats while it is held
TRACE_STEP = 12  # a quick stroke is reported in leaps, and followed in steps this long

Look = tuple[Screen, pygame.Surface]  # a still serves only the one that it was drawn for


class Stage:
    def __init__(self, surface: pygame.Surface, shell: Shell) -> None:
        self.surface = surface
        self.ui = Ui(surface, shell.clock())  # the frame last drawn
        self.takes_taps_at = -math.inf
        self._shell = shell
        self._nav: Navigator[Screen] = shell.nav
        self._contacts = Contacts()
        self._look: Look | None = None  # of the frame last drawn
        self._ready: dict[Look, list[Still]] = {}  # for the next screen, if one is known
        self._top: Screen | None = None
        self._turn: object = None

    @property
    def acts_at_a_touch(self) -> bool:
        """Whether a finger need only land, on a traced target, for something to be done."""
        return any(target.traced for target in self.ui.targets.values())

    def draw(self) -> bool:
        """Draw a frame if one is due."""
        nav, now, announcer = self._nav, self._shell.clock(), self._shell.announcer
        if not nav.stale and now < self.ui.next_frame:
            return False
        carries_on = not nav.stale and now < self.ui.next_frame + LATE_SECONDS
        pacer, nav.stale = self.ui.pacer if carries_on else None, False
        self._forget_what_was_meant_for_another(now)
        look = nav.page, self.surface
        stills = self.ui.stills if look == self._look else self._take_ready(look)
        self._look = look
        ui = self.ui = self._cased(Ui(self.surface, now, self._contacts.pressed, stills, pacer))
        ui.cloth()
        self._draw_page(ui, nav.page)
        for contact in self._contacts.down:
            if contact.carrying and (drag := ui.drags.get(contact.target)):
                drag.draw(ui, contact.point)
        if nav.top.is_dialog:
            ui.put_behind()
            nav.top.draw(ui)
        if nav.overlay:
            nav.overlay.draw(ui)
        if now < announcer.notice_until:
            box, notice = nav.top.notice_box, announcer.notice
            ui.card(box, palette.GLOW)
            ui.text(notice, box.inset(12, 2).moved(0, -2), 22, bold=True, ellipsis=True)
            ui.redraw_at(announcer.notice_until)
        return True

    def draw_ahead(self) -> None:
        page = self._nav.page
        if self._look == (page, self.surface):
            self.ui.stills = self._unseen(page.draw_ahead, self.ui.stills)
        if (screen := page.next_screen()) and (screen, self.surface) not in self._ready:
            self._ready = {(screen, self.surface): self._unseen(screen.draw, [])}

    def typed(self, key: str) -> None:
        self.draw()
        if not self._nav.overlay and self._shell.clock() >= self.takes_taps_at:
            self._nav.top.typed(key)
            self._nav.redraw()

    def touch_down(self, finger: int, point: Point) -> None:
        self.draw()  # of two taps between frames, the second must meet what the first left
        self._contacts.drop(finger)
        name, now = self._name_at(point), self._shell.clock()
        if now < self.takes_taps_at and name not in CORNERS:
            return
        self._shell.announcer.notice_until = -math.inf
        self._nav.redraw()
        if name:
            self._contacts.add(Contact(finger, name, point, now))
            if (target := self.ui.targets[name]).traced:
                target.action()

    def touch_moved(self, finger: int, point: Point) -> None:
        if not (contact := self._contacts.of(finger)):
            return
        if contact.target in self.ui.drags and not self._nav.overlay:
            self._carry(contact, point)
            return
        (x, y), steps = contact.point, math.ceil(math.dist(contact.point, point) / TRACE_STEP)
        for share in (step / steps for step in range(1, steps + 1)):
            self._trace(finger, (x + (point[0] - x) * share, y + (point[1] - y) * share))

    def touch_up(self, finger: int, point: Point) -> None:
        self.draw()
        if contact := self._contacts.of(finger):
            contact.point, contact.lifted = point, True
            self._nav.redraw()
            self.update()

    def update(self) -> float:
        """Carry out the taps that are due. Returns when to call again at the latest."""
        while tap := self._contacts.next_tap(self._shell.clock()):
            target = self.ui.targets.get(tap.target)
            if tap.carrying and (drag := self.ui.drags.get(tap.target)):
                drag.drop(tap.point)
            elif target and not target.traced and _is_on(target, tap) and tap.repeated_at is None:
                target.action()
            self._nav.redraw()
            if self._contacts.due < math.inf:
                self.draw()
        self._shell.finger_is_down = bool(self._contacts.down)
        return min(self._contacts.due, self._repeat())

    def _unseen(self, draw: Callable[[Ui], None], stills: list[Still]) -> list[Still]:
        ui = self._cased(Ui(self.surface, self._shell.clock(), stills=stills))
        draw(ui)
        return ui.stills

    def _take_ready(self, look: Look) -> list[Still] | None:
        ready, self._ready = self._ready, {}
        return ready.get(look)

    def _cased(self, ui: Ui) -> Ui:
        ui.cased = str if any(screen.lower_case for screen in self._nav.screens) else str.upper
        return ui

    def _repeat(self) -> float:
        now, target = self._shell.clock(), self.ui.targets.get(ERASER)
        for contact in self._contacts.down:
            if target and contact.target == ERASER and _is_on(target, contact):
                if now >= contact.repeats_at:
                    contact.repeated_at = now
                    target.action()
                    self._nav.redraw()
                return contact.repeats_at
        return math.inf

    def _carry(self, contact: Contact, point: Point) -> None:
        contact.point, target = point, self.ui.targets.get(contact.target)
        if target and not contact.carrying and not _is_on(target, contact):
            contact.carrying = True
            self.ui.drags[contact.target].lift()
        self._nav.redraw()

    def _trace(self, finger: int, point: Point) -> None:
        self.draw()
        if not (contact := self._contacts.of(finger)):
            return
        contact.point, name = point, self._name_at(point)
        held = self.ui.targets.get(contact.target)
        if (
            name
            and name != contact.target
            and held
            and held.traced
            and self.ui.targets[name].traced
        ):
            contact.target = name
            self._nav.redraw()
            self.ui.targets[name].action()

    def _forget_what_was_meant_for_another(self, now: float) -> None:
        top, turn = self._nav.top, self._nav.top.whose_turn()
        if top is not self._top:
            self._contacts.keep_only()
        if None not in (turn, self._turn) and turn != self._turn:
            self._contacts.keep_only(CORNERS)
            self.takes_taps_at = now + GLANCE_SECONDS
        if not top.is_dialog:
            self._turn = turn
        self._top = top

    def _name_at(self, point: Point) -> str | None:
        targets = reversed(self.ui.targets.items())
        return next((name for name, target in targets if target.box.holds(point)), None)

    def _draw_page(self, ui: Ui, screen: Screen) -> None:
        if icon := screen.way_out():
            ui.button("leave", WAY_OUT, screen.leave, "", icon, palette.SLATE)
        ui.button("help", Box(746, 3, 50, 48), self._help, "", icons.question, palette.SLATE)
        ui.text(screen.title(), HEADER.inset(8, 0), 28, palette.PAPER, bold=True, ellipsis=True)
        screen.draw(ui)

    def _help(self) -> None:
        advice = self._nav.top.advice()
        self._nav.go(Dialog(self._shell, _("What can I do now?"), advice))
        self._shell.announcer.say(advice)


def _is_on(target: Target, contact: Contact) -> bool:
    """A small finger rolls as it lifts, so the edge is forgiving."""
    return target.box.inset(-16).holds(contact.point)
