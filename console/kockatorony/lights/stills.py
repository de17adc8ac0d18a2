"""The pictures that belong to no game."""

from kockatorony.lights import icons
from kockatorony.lights.beat import Beat
from kockatorony.lights.font import figures, letter
from kockatorony.lights.picture import WIDTH, Ink, Picture
from kockatorony.lights.sprite import above, bar, beside, placed

MODULE = 8  # the side of one MAX7219 module


def idle_picture(now: float, height: int) -> Picture:
    """For menus. It stands still, so that an idle console has nothing to do."""
    games = beside([icons.TREE, letter("k", big=True, ink=Ink.YELLOW), icons.DIE], gap=3)
    trimming = beside([icons.ORNAMENTS[value] for value in (1, 2, 3, 5)])
    return Beat(now).picture(games if height == MODULE else above([games, trimming], 2), height)


def numbered_modules(height: int) -> Picture:
    """The test picture: each module's number in reading order, upright, over a line."""
    across = WIDTH // MODULE
    parts = []
    for module in range(across * height // MODULE):
        ink = Ink(module + 1)
        tile = above([figures(str(module + 1), ink=ink), bar(MODULE - 2, ink)])
        parts.append((tile, module % across * MODULE + 1, module // across * MODULE))
    return Beat(0).picture(placed(WIDTH, height, parts), height)
