"""An A4 document in our font. Lengths are millimetres, and type sizes are points."""

import re
from collections.abc import Iterable
from typing import Literal, cast

from fpdf import FPDF

from kockatorony import __version__
from kockatorony.system.language import _, current_language
from kockatorony.system.paths import font_file
from kockatorony.system.unicode_text import PartlyPrinted

Colour = tuple[int, int, int]
Anchor = Literal["left", "centre", "right"]

FONT = "sans"
MARGIN = 14
INK: Colour = (38, 34, 46)
QUIET: Colour = (96, 92, 104)
WHITE: Colour = (255, 255, 255)

_SHARE_BEFORE_ANCHOR = {"left": 0, "centre": 0.5, "right": 1}
_SURELY_PRINTABLE = re.compile("[ -~À-ÿŐőŰű]*")
_CAP_HEIGHT = 0.66  # of the type size, in Source Sans Pro


class Document(FPDF):
    """Add pages to it, draw on them with these methods or fpdf2's own, then take `as_bytes()`."""

    def __init__(self, title: str, *, footnote: str = "", landscape: bool = False) -> None:
        super().__init__(orientation="landscape" if landscape else "portrait", format="A4")
        self._footnote = footnote
        self._page_lacks_a_glyph = False
        self._lacks_a_glyph = False
        self._widths: dict[tuple[str, str], float] = {}
        self.add_font(FONT, "", font_file("Regular"))
        self.add_font(FONT, "B", font_file("Bold"))
        self.alias_nb_pages("")  # or "{nb}" in a name would turn into the number of pages
        self.set_title(title)
        self.set_creator(f"Kockatorony {__version__}")
        self.set_lang(current_language())
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(True, MARGIN + 4)
        self.pen(10)

    def pen(self, size: float, *, bold: bool = False, colour: Colour = INK) -> None:
        """Choose the type for whatever is written next."""
        self.set_font(FONT, "B" if bold else "", size)
        self.set_text_color(*colour)

    def done_filling(self) -> None:
        """Before many labels: fpdf2 writes the colour out for each while it isn't the fill's."""
        self.set_fill_color(self.text_color)  # type: ignore[arg-type]

    def label(
        self, x: float, y: float, text: str, anchor: Anchor = "left", width: float | None = None
    ) -> None:
        """Write one line with its capitals centred on `y`, cut short if it passes `width`."""
        text = self.fitted(text, width) if width else self.printable(text)
        share = _SHARE_BEFORE_ANCHOR[anchor]
        left = x - share * self.width_of(text) if share else x
        self.text(left, y + self.font_size * _CAP_HEIGHT / 2, text)

    def width_of(self, text: str) -> float:
        """As the sum of its characters', since fpdf2 takes longer to measure than to write."""
        style, widths = self.font_style, self._widths
        for it in text:
            if (style, it) not in widths:
                widths[style, it] = self.get_string_width(self.printable(it)) / self.font_size
        return sum(widths[style, it] for it in text) * self.font_size

    def paragraph(self, x: float, y: float, width: float, text: str) -> float:
        """Write wrapped text from its top left corner. Returns the `y` below it."""
        self.set_xy(x, y)
        self._wrap(width, text, dry_run=False)
        return self.y

    def paragraph_height(self, width: float, text: str) -> float:
        return self._wrap(width, text, dry_run=True)

    def fitted(self, text: str, width: float) -> str:
        text = self.printable(text)
        if self.width_of(text) <= width:
            return text
        while text and self.width_of(text + "…") > width:
            text = text[:-1]
        return text.rstrip() + "…"

    def printable(self, text: str) -> str:
        """A character that the font lacks shows as `?`, and the foot of the page says so."""
        if _SURELY_PRINTABLE.fullmatch(text):
            return text
        glyphs = self.fonts[FONT].cmap  # type: ignore[union-attr]
        shown = "".join(it if ord(it) in glyphs or it == "\n" else "?" for it in text)
        self._page_lacks_a_glyph |= shown != text
        return shown

    def foot(self, text: str) -> None:
        self.pen(7.5, colour=QUIET)
        self.label(self.w / 2, self.h - MARGIN + 3, text, "centre", self.epw)

    def footer(self) -> None:
        """fpdf2 calls this as it closes each page."""
        self.foot(self._footnote)
        if self._page_lacks_a_glyph:
            note = _("A question mark stands for a character that can't be printed here.")
            self.label(self.w / 2, self.h - MARGIN + 6.5, note, "centre")
            self._page_lacks_a_glyph, self._lacks_a_glyph = False, True

    def as_bytes(self) -> bytes:
        content = self.output()
        return PartlyPrinted(content) if self._lacks_a_glyph else bytes(content)

    def _wrap(self, width: float, text: str, *, dry_run: bool) -> float:
        margin, self.c_margin = self.c_margin, 0
        line, text = self.font_size * 1.25, self.printable(text)
        height = self.multi_cell(width, line, text, align="L", dry_run=dry_run, output="HEIGHT")
        self.c_margin = margin
        return cast(float, height)


def unprintable(texts: Iterable[str]) -> list[str]:
    """Those that a page would show with question marks."""
    doubtful = [text for text in texts if not _SURELY_PRINTABLE.fullmatch(text)]
    document = Document("") if doubtful else None
    return [text for text in doubtful if document and document.printable(text) != text]
