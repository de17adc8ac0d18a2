"""Seats the six scripted phones of `handsets`, without loading their client into this process."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PHONES = 6


@contextmanager
def six_phones(url: str) -> Iterator[Callable[[int], list[float]]]:
    """Once they sit, gives a way to have them make so many moves, which returns each one's ms."""
    command = [sys.executable, "-m", "tools.benchmark.speed.handsets", url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as phones:

        def moves(count: int) -> list[float]:
            assert phones.stdin and phones.stdout
            phones.stdin.write(b"%d\n" % count)
            phones.stdin.flush()
            return list(json.loads(phones.stdout.readline()))

        assert phones.stdout
        phones.stdout.readline()
        yield moves
