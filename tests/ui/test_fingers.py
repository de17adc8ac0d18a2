"""Several fingers, palms and double taps."""

import pygame
import pytest

from kockatorony.engine.table import CHECKPOINT_SECONDS
from kockatorony.games.letters.rules.moves import Pass

DOWN, UP = pygame.FINGERDOWN, pygame.FINGERUP


def touch(rig, kind, name, finger=0):
    rig.touch(kind, rig.targets[name].box.centre, finger)
    rig.wait(0.03)


@pytest.fixture
def composing(rig):
    rig.start("versus-advanced", [None] * 3)
    rig.roll("ltsnhk")
    rig.wait(1)
    return rig


@pytest.mark.parametrize("lifted", [(0, 1), (1, 0)])
def test_each_finger_is_its_own_tap_in_the_order_in_which_they_landed(composing, lifted):
    targets = ("die-0", "key-ó")
    for finger, name in enumerate(targets):
        touch(composing, DOWN, name, finger)
    for finger in lifted:
        touch(composing, UP, targets[finger], finger)

    assert composing.shows("LÓ")


def test_a_resting_palm_neither_cancels_a_tap_nor_makes_one(composing):
    touch(composing, DOWN, "pass", finger=5)
    composing.wait(1)
    composing.taps("die-0", "key-ó")
    touch(composing, UP, "pass", finger=5)

    assert composing.shows("LÓ")
    assert composing.game.turn == 0


@pytest.mark.parametrize("how", ["twice", "with two fingers"])
def test_a_tap_never_acts_on_a_turn_that_its_player_has_not_seen(rig, how):
    rig.start("versus-advanced", [None] * 3)
    rig.play_until(lambda game: game.round == 2)
    rig.roll("ltsnhk")
    rig.wait(1)
    point = rig.targets["pass"].box.centre
    twice = [(DOWN, 0), (UP, 0), (DOWN, 0), (UP, 0)]
    for kind, finger in twice if how == "twice" else [(DOWN, 0), (DOWN, 1), (UP, 0), (UP, 1)]:
        rig.touch(kind, point, finger)
        rig.wait(0.075)
    rig.wait(1)

    assert rig.table.history.made[-1].move == Pass(0)
    assert rig.game.to_move == (1, 2)


def test_the_clock_is_not_saved_under_a_finger_whose_move_would_have_to_queue(rig):
    rig.start("solo-advanced")
    rig.roll("ltsnhk")
    rig.wait(CHECKPOINT_SECONDS - 0.2)
    writes = rig.store.database.writes
    touch(rig, DOWN, "die-0")
    rig.wait(0.4)
    assert rig.store.database.writes == writes
    touch(rig, UP, "die-0")
    assert rig.store.database.writes == writes + 1
