"""The console's side of the talk with one Pico, from hello until it is lost. It does no I/O."""

from dataclasses import dataclass

from kockatorony.devices.link.lines import PIXELS, Colour, LineReader, pack_picture, seal
from kockatorony.devices.link.problem import LinkDown, Problem

PROTOCOL = 1
SEATS = 6
NUMBERS = 10000  # commands and edges count round

HEARTBEAT = 0.5  # seconds
PATIENCE = 0.25
# Tries, not seconds: a console that was held up itself must not blame the Pico.
MOST_TRIES = 10


@dataclass(frozen=True)
class Wanted:
    """What the panel and the lamps should show."""

    pixels: tuple[Colour, ...] = ((0, 0, 0),) * PIXELS
    brightness: int = 100
    lit: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Greeted:
    release: str


@dataclass(frozen=True)
class Edge:
    seat: int
    down: bool
    age: float  # seconds since it happened


@dataclass(frozen=True)
class Forgotten:
    """The Pico has restarted, or has given the console up."""


LinkNews = Greeted | Edge | Forgotten


class Conversation:
    def __init__(self) -> None:
        self._reader = LineReader()
        self._number = 0
        self._sent_at = -HEARTBEAT
        self._begin()

    def _begin(self) -> None:
        self._greeted = False
        self._unanswered: list[int] = []  # a command's number, then those of the pings after it
        self._seen = 0  # the last edge's number
        self._owes_receipt = False
        # What the Pico has been sent. None: unknown.
        self._picture: tuple[tuple[Colour, ...], int] | None = None
        self._lit: frozenset[int] | None = None

    def say(self, wanted: Wanted, now: float) -> bytes:
        """The line to send now, or nothing. Only a ping follows a command that has no answer."""
        if self._unanswered:
            if now - self._sent_at < PATIENCE:
                return b""
            if len(self._unanswered) >= MOST_TRIES:
                raise LinkDown(Problem.SILENT, f"no answer to {MOST_TRIES} commands")
        command = self._command(wanted, now)
        if command is None:
            return b""
        verb, arguments = command
        self._number = (self._number + 1) % NUMBERS
        self._unanswered.append(self._number)
        self._sent_at = now
        self._owes_receipt = False
        return seal(f"{verb} {self._number} {arguments}")

    def _command(self, wanted: Wanted, now: float) -> tuple[str, str] | None:
        if not self._greeted:
            return "hello", str(PROTOCOL)
        if self._unanswered:
            # Slow or lost? The Pico answers in order, so the next answer tells.
            return "ping", str(self._seen)
        if self._lit != wanted.lit:
            self._lit = wanted.lit
            return "seats", f"{self._seen} {sum(1 << seat for seat in wanted.lit)}"
        if self._picture != (wanted.pixels, wanted.brightness):
            self._picture = (wanted.pixels, wanted.brightness)
            return "frame", f"{self._seen} {wanted.brightness} {pack_picture(wanted.pixels)}"
        if self._owes_receipt or now - self._sent_at >= HEARTBEAT:
            return "ping", str(self._seen)
        return None

    def hear(self, data: bytes) -> list[LinkNews]:
        heard = (self._hear_line(words) for words in self._reader.read(data))
        return [news for news in heard if news]

    def _hear_line(self, words: list[str]) -> LinkNews | None:
        verb, *rest = words
        if verb == "edge":
            return self._hear_edge(rest)
        if not rest or not _is_number(rest[0]) or int(rest[0]) not in self._unanswered:
            return None
        number = int(rest[0])
        if not self._greeted:
            # Each hello makes the Pico count its edges anew, so only the last one holds.
            return self._hear_hello(rest[1:]) if (verb, number) == ("hello", self._number) else None
        if verb == "who":
            self._begin()
            return Forgotten()
        if verb in ("ok", "bad"):
            if number != self._unanswered[0]:
                self._picture = self._lit = None
            self._unanswered.clear()
        return None

    def _hear_hello(self, words: list[str]) -> Greeted | None:
        if len(words) < 2 or not words[0].isdigit():
            return None
        protocol = int(words[0])
        if protocol != PROTOCOL:
            problem = Problem.OLD_FIRMWARE if protocol < PROTOCOL else Problem.NEW_FIRMWARE
            raise LinkDown(problem, f"its firmware speaks protocol {protocol}, not {PROTOCOL}")
        self._greeted = True
        self._unanswered.clear()
        return Greeted(release=words[1])

    def _hear_edge(self, words: list[str]) -> Edge | None:
        fields = words[:4]
        if not self._greeted or len(fields) < 4 or not all(map(_is_number, fields)):
            return None
        number, seat, down, age_ms = map(int, fields)
        self._owes_receipt = True
        if number != (self._seen + 1) % NUMBERS:
            return None
        self._seen = number
        return Edge(seat, bool(down), age_ms / 1000) if seat < SEATS else None


def _is_number(word: str) -> bool:
    return word.isdigit() and len(word) <= 10
