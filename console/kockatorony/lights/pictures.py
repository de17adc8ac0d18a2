"""Which picture belongs to which moment. Each says in `until` when it next changes."""

from typing import Any

from kockatorony.engine.buttons import Buttons
from kockatorony.engine.moves import Toss
from kockatorony.engine.table import Table
from kockatorony.lights import cheers, icons
from kockatorony.lights.beat import Beat
from kockatorony.lights.picture import Picture
from kockatorony.lights.scene import LightsOf, Scene


def picture_of(table: Table, buttons: Buttons, draw: LightsOf[Any], height: int) -> Picture:
    now, clock = table.now(), table.clock
    if table.paused:  # with the dice hidden, a pause gives no time to think
        return Beat(now).picture(icons.PAUSE, height)
    cue = table.last_change.cue if table.last_change and not table.tumble else None
    cheered = table.changed_at + (cheers.SECONDS.get(cue, 0) if cue else 0)
    # Blinking and paging start afresh at each change.
    beat = Beat(now, max(cheered, buttons.pointer.moved_at, 0))
    if cue and now < cheered:
        return beat.picture(cheers.cheer(cue, table.changed_at, beat, height), height)
    if clock:
        beat.changes_at(clock.next_change())
    scene = Scene(table.game, table.tumble, clock.seconds_left if clock else None, buttons.picked)
    return beat.picture(draw(scene, beat, height), height)


def lit_seats(table: Table) -> frozenset[int]:
    """Whoever is to move or may throw, and at the end the winners."""
    game = table.game
    won = (seat for seat in range(len(game.names)) if game.sheet_index(seat) in game.winners())
    if game.awaits_roll and not table.paused:
        return frozenset(seat for seat in range(len(game.names)) if game.may_make(seat, Toss()))
    return frozenset(() if table.paused else game.to_move or won)
