"""While a change is being saved, its picture is got ready, and none of it is seen."""

from unittest.mock import patch

import pytest

from kockatorony.engine.title import Level
from kockatorony.games.letters.screens.view import SheetView
from kockatorony.ui.play.closing import ClosingScreen
from kockatorony.ui.play.game_screen import LINGER_SECONDS
from tests.tables import play
from tests.ui.test_stills import frame, is_the_same_without_stills


def hold_the_disk(rig):
    """Draws the wait for a save that has just been asked for. Returns the disk's answer."""
    answer = rig.console.inbox.take()
    rig.console.step([], [])
    rig.console.draw()
    assert rig.table.busy
    return answer


def cells_drawn_for(rig, answer):
    """How many times the frame with the result has to draw a sheet's cells."""
    real = SheetView.draw_cells
    with patch.object(SheetView, "draw_cells", autospec=True, side_effect=real) as spy:
        rig.console.step(answer, [])
        rig.console.draw()
    assert not rig.table.busy
    return spy.call_count


@pytest.mark.parametrize("kind", ["tree", "versus-beginner", "coop-advanced"])
def test_it_changes_no_frame_of_a_game_before_or_after_the_save(rig, kind):
    rig.start(kind)
    while not rig.game.over:
        play(rig.table, rig.next_move(Level.CHILD))
        answer = hold_the_disk(rig)
        waiting = frame(rig)
        rig.console.use_the_lull()
        unchanged = frame(rig) == waiting
        assert unchanged
        rig.console.step(answer, [])
        assert is_the_same_without_stills(rig)
        rig.wait(0)


@pytest.mark.parametrize("ahead", [True, False])
def test_a_words_sheet_is_ready_when_it_has_been_saved(rig, ahead):
    rig.start("versus-advanced")
    rig.roll("ktlsrn")
    play(rig.table, rig.next_move(Level.CHILD))
    answer = hold_the_disk(rig)
    if ahead:
        rig.console.use_the_lull()
    assert (cells_drawn_for(rig, answer) == 0) == ahead


@pytest.mark.parametrize("ahead", [True, False])
def test_so_is_the_sheet_that_an_undo_brings_back(rig, ahead):
    rig.start("versus-advanced")
    rig.roll("ktlsrn")
    rig.play(rig.next_move(Level.CHILD))
    rig.console.stage.ui.stills = []  # as after resuming
    rig.table.undo(0)
    answer = hold_the_disk(rig)
    if ahead:
        rig.console.use_the_lull()
    assert (cells_drawn_for(rig, answer) == 0) == ahead


def test_the_closing_is_ready_too_and_its_count_starts_when_it_is_seen(rig):
    rig.start("solo-advanced")
    rig.play_until(lambda game: game.round == 2)
    rig.table.end()
    rig.wait(2 * LINGER_SECONDS)
    play(rig.table, rig.next_move(Level.CHILD))
    answer = hold_the_disk(rig)
    rig.console.use_the_lull()
    rig.clock.advance(30)
    assert cells_drawn_for(rig, answer) == 0
    assert isinstance(rig.screen, ClosingScreen)
    assert not rig.screen.added_up


def test_the_main_loop_draws_ahead_once_in_each_lull(rig):
    console, polls = rig.console, []

    def no_events():
        polls.append(ahead.call_count)
        if len(polls) == 4:
            rig.nav.quit()
        return []

    rig.wait(1)
    with patch.object(rig.screen, "draw_ahead") as ahead, patch("pygame.event.get", no_events):
        console.run()
    assert polls == [0, 0, 1, 1]
