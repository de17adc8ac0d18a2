"""From starting Python to a menu that answers, and to the first word of a resumed game."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from kockatorony.engine.table import Table
from kockatorony.engine.title import Level
from kockatorony.games import open_shelf, quick_setup
from kockatorony.games.letters.rules.moves import Word
from kockatorony.store.settings_file import save_settings
from kockatorony.store.store import Store
from kockatorony.system.events import Inbox
from kockatorony.system.settings import Settings
from kockatorony.system.worker import InlineWorker
from kockatorony.words.dictionary import Dictionary
from tools.benchmark.speed import SYNC_MS
from tools.benchmark.speed.figures import ms_since, row, sync_ms

RUNS = 15
FIRST_WORD_MS = 1000
BARE = """
import pygame
pygame.init()
pygame.display.set_mode((800, 480))
pygame.display.flip()
pygame.event.get()
print(flush=True)
"""
# Taps the help button on the first frame, and speaks up when its dialog is on the screen.
MENU = """
import sys
from kockatorony.cli import main
from tools.benchmark.speed.hurry import hurry

def steps(hand):
    menu = hand.top
    yield from hand.tap("help")
    while hand.top is menu:
        yield

hurry(steps)
sys.exit(main(["play"]))
"""
# Goes on with the game and types a word. It has been judged when cells are offered for it.
FIRST_WORD = """
import sys
from kockatorony.cli import main
from tools.benchmark.speed.hurry import hurry

def steps(hand):
    yield from hand.tap("go-on")
    yield from hand.wait_for("menu")  # of the pause
    yield from hand.tap("go-on")
    yield from hand.wait_for("key-")
    assert not hand.sees("cell-")
    yield from hand.type({word!r})
    yield from hand.wait_for("cell-")

hurry(steps)
sys.exit(main(["play"]))
"""


def _ms_to_answer(program: str) -> float:
    began = time.monotonic()
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as process:
        assert process.stdout and process.stdout.readline(), "it never answered"
        taken = ms_since(began)
        process.communicate()
    return taken


def _live_in(home: Path) -> str:
    """Leaves a game with its dice thrown. Returns a word that they make."""
    save_settings(home, Settings())
    setup = quick_setup(open_shelf(), "versus-advanced")
    with closing(Store(home, InlineWorker(Inbox()))) as store:
        table = Table(setup, time.monotonic, store.games.begin(setup).journal)
        table.play(0, setup.game.thrown_from(table.cup), table.seen(0))
    word = setup.title.bot(Dictionary())(table.latest, Level.ADULT, setup.seed)
    assert isinstance(word, Word)
    return "".join(word.letters)


with tempfile.TemporaryDirectory() as home:
    print(f"| A sync, in this run | {sync_ms():.0f} ms | | | {SYNC_MS} ms | what is added to it |")
    os.environ["KOCKATORONY_HOME"] = home
    programs = MENU, FIRST_WORD.format(word=_live_in(Path(home))), BARE
    _ms_to_answer(programs[1])  # warms the caches
    runs = [tuple(map(_ms_to_answer, programs)) for _ in range(RUNS)]
menu, first_word, bare = map(statistics.median, zip(*runs, strict=True))
row(f"Start to a menu that answers, median of {RUNS}", menu, 3 * bare, "ms", bare, "bare pygame")
what = f"Start to a resumed game's first word, judged, median of {RUNS}"
row(what, first_word, FIRST_WORD_MS, "ms", bare, "bare pygame")
