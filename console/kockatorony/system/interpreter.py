"""Python's own settings, for a program that must start quickly and answer at once."""

import gc
import sys

from kockatorony.system import windows

# While a computer player thinks, the main loop waits this long for each turn with the interpreter.
# Windows waits for whole milliseconds, and would spin for less.
SWITCH_SECONDS = 0.001 if windows.HERE else 0.0001
# Starting up makes thousands of objects, and none of them garbage.
OBJECTS_BETWEEN_COLLECTIONS = 20_000
# In play a collection stops every thread, the buzzer's too. So the young ones are kept small, and
# the full ones rare.
THRESHOLDS_IN_PLAY = 1000, 5, 100
WORTH_A_FULL_COLLECTION = 3  # middle ones, since the last


def tune() -> None:
    """The sooner it is called, the quicker the start."""
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


def settle() -> None:
    """When all has been loaded. That is here to stay, so no collection need look at it again."""
    gc.freeze()
    gc.set_threshold(*THRESHOLDS_IN_PLAY)


def collect_if_worth_it() -> None:
    """For a moment when nobody waits. Only a full collection frees a game that has been left."""
    if gc.get_count()[2] >= WORTH_A_FULL_COLLECTION:
        gc.collect()
