"""The Pis that are emulated."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Board:
    name: str
    model: str  # the device tree's words and number, by which software knows a Pi
    revision: str
    cpu: str
    suite: str
    python: str  # the suite's own
    panel: tuple[int, int]
    chip: int  # the number of the header's gpiochip
    cards: int  # the graphics cards that the panel and HDMI are on

    @property
    def upright(self) -> bool:
        return self.panel[1] > self.panel[0]

    @property
    def picture(self) -> tuple[int, int]:
        """The panel as a player sees it."""
        return max(self.panel), min(self.panel)


PI_4 = Board(
    name="pi4",
    model="Raspberry Pi 4 Model B Rev 1.5",
    revision="a03115",
    cpu="cortex-a72",
    suite="bookworm",
    python="3.11",
    panel=(800, 480),
    chip=0,
    cards=1,
)
PI_5 = Board(
    name="pi5",
    model="Raspberry Pi 5 Model B Rev 1.0",
    revision="b04170",
    cpu="cortex-a76",
    suite="trixie",
    python="3.13",
    panel=(720, 1280),
    chip=15,
    cards=2,
)
BOARDS = {board.name: board for board in (PI_4, PI_5)}
