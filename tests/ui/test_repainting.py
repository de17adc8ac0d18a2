"""Painting and turning only what has changed must show what a whole new frame would."""

from random import Random

import pygame
import pytest

from kockatorony.app.assembly import open_rehearsal
from kockatorony.app.fingers import Fingers
from kockatorony.app.window import Window
from kockatorony.system.settings import Settings
from kockatorony.ui.kit import palette
from kockatorony.ui.kit.box import Box
from kockatorony.ui.kit.burst import burst
from kockatorony.ui.kit.strokes import Layer, Painter, Stroke, stamp
from kockatorony.ui.kit.ui import Ui


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize(("game", "degrees"), [("tree", 0), ("letters", 90), ("letters", 180)])
def test_every_frame_of_a_throw_on_an_upright_display(home, clock, monkeypatch, game, degrees):
    set_mode = pygame.display.set_mode
    monkeypatch.setattr(pygame.display, "set_mode", lambda *_, **__: set_mode((405, 720)))
    console, _rooms = open_rehearsal(
        home, Settings(screen_rotation=degrees), Window(None), clock, seed=1
    )
    fingers, seen = Fingers(console), set()
    fingers.wait(0)
    fingers.tap(game)
    fingers.tap("start")
    fingers.press()
    for _ in range(40):
        fingers.wait(0.04)
        whole = pygame.Surface(console.window.screen.get_size())
        Painter(whole).paint(fingers.console.stage.ui.strokes)
        shown = pixels(pygame.display.get_surface())
        same = shown == pixels(pygame.transform.rotate(whole, -90 - degrees))
        assert same
        seen.add(hash(shown))
    console.close()
    assert len(seen) > 5


def frame(surface, *cards):
    ui = Ui(surface, 0)
    ui.cloth()
    for x, colour in cards:
        ui.card(Box(x, 10, 50, 50), colour)
    return ui.strokes


def test_only_what_moved_is_painted():
    surface = pygame.Surface((800, 480))
    painter, red = Painter(surface), (300, palette.RED)
    assert painter.paint(frame(surface, red, (10, palette.GOLD))) == [surface.get_rect()]
    assert painter.paint(frame(surface, red, (10, palette.GOLD))) == []
    assert painter.paint(frame(surface, red, (20, palette.GOLD))) == [(10, 10, 60, 50)]


def test_the_same_strokes_in_another_order_are_another_picture():
    surface = pygame.Surface((800, 480))
    painter, cards = Painter(surface), [(10, palette.RED), (10, palette.GOLD)]
    painter.paint(frame(surface, *cards))
    painter.paint(frame(surface, *reversed(cards)))
    assert surface.get_at((35, 35))[:3] == palette.RED


def test_any_frame_may_follow_any_other_with_strokes_repeated_and_in_layers():
    chance, area = Random(1), (0, 0, 400, 400)
    surface, whole = pygame.Surface(area[2:]), pygame.Surface(area[2:])
    ground, *pieces = [Stroke(stamp, area, (pygame.Surface(area[2:]), 0))]
    for number in range(4):
        glass = pygame.Surface((110, 110), pygame.SRCALPHA)
        glass.fill((80 * number, 250, 250 - 80 * number, 100))
        pieces.append(Stroke(stamp, (90 * number, 90 * number, 110, 110), (glass, 0)))
    for _ in range(3):
        pieces.append(Stroke(Layer(chance.choices(pieces, k=2)), area, ()))
    painter = Painter(surface)
    for _ in range(200):
        strokes = [ground, *chance.choices(pieces, k=chance.randrange(5))]
        painter.paint(strokes)
        Layer(strokes).paint(whole, whole.get_rect())
        same = pixels(surface) == pixels(whole)
        assert same


def test_flying_things_leave_no_trace_while_the_ground_changes():
    surface, whole = pygame.Surface((800, 480)), pygame.Surface((800, 480))
    painter = Painter(surface)
    for step in range(14):
        ui = Ui(surface, step / 10)
        ui.cloth()
        ui.card(Box(10, 10, 200, 200), (palette.RED, palette.GOLD)[step // 3 % 2])
        burst(ui, (60, 60), 0)
        before = surface.copy()
        for rect in painter.paint(ui.strokes):
            before.blit(surface, rect, rect)
        Layer(ui.strokes).paint(whole, whole.get_rect())
        same = pixels(before) == pixels(surface) == pixels(whole)
        assert same
