"""Fits text into a space: by wrapping, by shrinking, and for people's own text by an ellipsis."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from kockatorony.system.paths import font_file
from kockatorony.ui.kit.palette import Colour

LINE_HEIGHT = 1.15

Align = Literal["left", "centre", "right"]


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    whole: bool  # nothing had to be cut


@lru_cache(maxsize=16)  # each holds its file open, and 150 kB of glyphs
def font(pixels: int, bold: bool) -> pygame.font.Font:
    return pygame.font.Font(font_file("Bold" if bold else "Semibold"), max(pixels, 1))


@lru_cache(maxsize=600)
def typeset(
    text: str,
    space: tuple[int, int],
    largest: int,
    least: int,
    bold: bool,
    colour: Colour,
    align: Align,
) -> tuple[list[tuple[pygame.Surface, int, int]], bool]:
    """Each line's picture with its place in the space, and whether the text is whole."""
    lines, pixels, whole = _fit(text, *space, largest, least, bold)
    placed = []
    for number, line in enumerate(lines):
        image = font(pixels, bold).render(line or " ", True, colour)
        spare = space[0] - image.get_width()
        middle = space[1] / 2 + (number - (len(lines) - 1) / 2) * pixels * LINE_HEIGHT
        x = {"left": 0, "centre": spare // 2, "right": spare}[align]
        placed.append((image, x, round(middle - image.get_height() / 2)))
    return placed, whole


def _fit(text: str, width: int, height: int, largest: int, least: int, bold: bool) -> Fitted:
    text = _printable(text)
    for pixels in (*range(largest, least, -2), least):
        face = font(pixels, bold)
        room = max(int(height / (max(pixels, 1) * LINE_HEIGHT)), 1)
        lines = _wrap(text, face, width) if room > 1 else text.split("\n")
        fits_across = all(face.size(line)[0] <= width for line in lines)
        if len(lines) <= room and pixels <= height and fits_across:
            return Fitted(tuple(lines), pixels, whole=True)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    return Fitted(tuple(_shorten(line, face, width) for line in kept), least, whole=False)


@lru_cache(maxsize=300)
def width(line: str, pixels: int, bold: bool) -> int:
    return font(pixels, bold).size(_printable(line))[0]


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() or char in "\n\u00a0" else " " for char in text)


def _wrap(text: str, face: pygame.font.Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if face.size(f"{line} {word}")[0] <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


def _shorten(line: str, face: pygame.font.Font, width: int) -> str:
    if face.size(line)[0] <= width:
        return line
    line = line[:200]
    while line and face.size(line + "…")[0] > width:
        line = line[:-1]
    return line + "…"
