"""The console with six phones on its loopback: their taps, and what they cost the rest."""

import queue
import socket
import time
from dataclasses import replace

from kockatorony.engine.cues import Cue
from kockatorony.engine.cup import Cup
from kockatorony.engine.history import History
from kockatorony.engine.journal import Progress
from kockatorony.engine.moves import Toss
from kockatorony.engine.table import Table
from kockatorony.games import quick_setup
from kockatorony.phones.address import LOOPBACK, Address
from kockatorony.phones.files import page_files
from tools.benchmark.speed.company import PHONES, six_phones
from tools.benchmark.speed.figures import ms_for, p99, row, sync_ms
from tools.benchmark.speed.live import PATIENCE, Live, watch, with_console

MOVES, DEADLINES, THROWS = 200, 100, 12
SECONDS_LEFT = 0.3


def _measure(live: Live) -> None:
    _sit_down(live)
    url = live.on_main(lambda: live.rooms.hosting.port.open_now(Address(LOOPBACK, 0)))
    with six_phones(url) as moves:
        times, sync = moves(MOVES), sync_ms()
        what = f"A move on one phone until five others have it, less the sync, p99 of {len(times)}"
        row(what, p99(times) - sync, 50, "ms", _bare_round_trip(), "a bare loopback round trip")
        _buzzer(live)
        _frames(live)
    files = page_files().values()
    packed, plain = (sum(len(it[part]) for it in files) / 1000 for part in (2, 1))
    row("All the files of the phones' page", packed, 300, "kB", plain, "their size unpacked")


def _sit_down(live: Live, seconds_left: float | None = None) -> float:
    """Six play co-op; with `seconds_left`, the dice lie already. Returns when that began."""

    def sit_down() -> float:
        live.shell.nav.back_to(live.shell.nav.screens[0])
        setup = quick_setup(live.rooms.shelf, "coop-advanced", [None] * PHONES)
        saved = live.console.store.games.begin(replace(setup, seed=1))
        thrown = History.of(setup.game, [setup.game.thrown_from(Cup(1))])
        progress = Progress(thrown, seconds_left) if seconds_left else None
        began = live.shell.clock()
        table = Table(saved.setup, live.shell.clock, saved.journal, progress)
        live.rooms.launcher.show(table, saved.id)
        return began

    return live.on_main(sit_down)


def _buzzer(live: Live) -> None:
    buzzed: queue.SimpleQueue[float] = queue.SimpleQueue()

    def sounded(cue: Cue) -> None:
        if cue is Cue.TIME_UP:
            buzzed.put(time.monotonic())

    watch(live.hardware, "sound", sounded)
    late = []
    for _ in range(DEADLINES):
        deadline = _sit_down(live, SECONDS_LEFT) + SECONDS_LEFT
        late.append((buzzed.get(timeout=PATIENCE) - deadline) * 1000)
        live.wait_for_the_disk()
    bare = p99(ms_for(lambda: time.sleep(0.02)) - 20 for _ in range(DEADLINES))
    what = f"Buzzer after the deadline, with six phones, p99 of {len(late)}"
    row(what, p99(late), 20, "ms", bare, "an idle thread's oversleeping")


def _frames(live: Live) -> None:
    console, frames, draw = live.console, list[float](), live.console.draw

    def timed() -> float:
        if not live.shell.nav.stale and live.shell.clock() >= console.stage.ui.next_frame:
            frames.append(ms_for(draw))
        return draw()

    def throw() -> None:
        assert live.table
        live.table.play(0, Toss(), live.table.seen(0))

    setattr(console, "draw", timed)  # noqa: B010 - mypy forbids the assignment
    for _ in range(THROWS):
        _sit_down(live)
        time.sleep(0.3)
        live.on_main(throw)
        time.sleep(1.2)
    bare = live.on_main(lambda: p99(ms_for(console.window.present) for _ in range(1000)))
    what = f"An animation's frame on the table, with six phones, p99 of {len(frames)}"
    row(what, p99(frames), 4, "ms", bare, "copying a whole screen")


def _bare_round_trip() -> float:
    with (
        socket.create_server((LOOPBACK, 0)) as port,
        socket.create_connection(port.getsockname()) as near,
        port.accept()[0] as far,
    ):

        def there_and_back() -> None:
            near.send(b".")
            far.send(far.recv(1))
            near.recv(1)

        return p99(ms_for(there_and_back) for _ in range(MOVES))


with_console(_measure)
