"""Parts that come late, go away, or aren't where they used to be."""

import errno
import fcntl
import os
import shutil
import sys
import warnings
from pathlib import Path
from types import SimpleNamespace

import pytest
from gpiozero import Device, SPISoftwareFallback
from pygame import mixer

from kockatorony.devices import board, pins, sound_cards
from kockatorony.devices.bench import Bench
from kockatorony.devices.faults import LONGEST_PAUSE, Part
from kockatorony.devices.hardware import Hardware
from kockatorony.engine.cues import Cue
from kockatorony.lights.stills import numbered_modules
from kockatorony.system.events import Inbox, RollEdge
from kockatorony.system.settings import Settings

PICTURE = numbered_modules(16)
HDMI = "vc4hdmi0", "vc4-hdmi - vc4-hdmi-0"
JACK = "Headphones", "bcm2835_headpho - bcm2835 Headphones"
USB = "UACDemoV10", "USB-Audio - UACDemoV1.0"


class Pi:
    """The kernel's files and lgpio's factory, with the bench's models behind them."""

    def __init__(self, root, monkeypatch, clock):
        self.root, self.clock, self.inbox = root, clock, Inbox()
        self.bench = Bench(Settings(), {}, clock)
        self.chips_opened, self.hardware = [], None
        (root / "model").write_text("Raspberry Pi 5 Model B Rev 1.0")
        monkeypatch.setattr(os, "environ", dict(os.environ))
        monkeypatch.setattr(board, "MODEL", root / "model")
        monkeypatch.setattr(pins, "DEV", root)
        monkeypatch.setattr(sound_cards, "ASOUND", root / "asound")
        monkeypatch.setattr(fcntl, "ioctl", self._chip_info)
        monkeypatch.setattr(Device, "pin_factory", None)
        lgpio = SimpleNamespace(LGPIOFactory=self._open_chip)
        monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", lgpio)
        self.chip(0, "pinctrl-bcm2711")

    def chip(self, number, label):
        """With no label, we may not read it."""
        (self.root / f"gpiochip{number}").write_text(label)

    def cards(self, *cards, usb_address="001/004", stream="p"):
        asound = self.root / "asound"
        shutil.rmtree(asound, ignore_errors=True)
        asound.mkdir()
        lines = (f" {n} [{it[0]:15}]: {it[1]}\n{'':22}more\n" for n, it in enumerate(cards))
        (asound / "cards").write_text("".join(lines))
        for number, card in enumerate(cards):
            (asound / f"card{number}/pcm0{stream if card is USB else 'p'}").mkdir(parents=True)
            if card is USB:
                (asound / f"card{number}/usbbus").write_text(usb_address)

    def start(self, audio=False):
        settings = Settings(pico_port=str(self.root / "no-pico"))
        self.hardware = Hardware(settings, self.inbox, self.clock, audio=audio)
        self.hardware.show(PICTURE)
        return self.hardware

    def wait(self, seconds):
        """Like the main loop, it comes round only when it is asked to."""
        end = self.clock() + seconds
        while (wake := self.hardware.update()) <= end:
            self.clock.now = wake
        self.clock.now = end

    def _open_chip(self, number):
        self.chips_opened.append(number)
        return self.bench.pins

    def _chip_info(self, chip, request, _buffer):
        assert request == 0x8044B401
        if not (label := Path(chip.name).read_bytes()):
            raise OSError(errno.EACCES, "Permission denied")
        return b"gpiochip".ljust(32, b"\0") + label.ljust(32, b"\0") + bytes(4)


@pytest.fixture
def pi(tmp_path, monkeypatch, clock):
    pi = Pi(tmp_path, monkeypatch, clock)
    yield pi
    if pi.hardware:
        pi.hardware.close()


@pytest.fixture
def cards_opened(pi, monkeypatch):
    """What ALSA was asked for. It fails when there is no card."""
    opened, init = [], mixer.init

    def open_card(*options):
        if not any(pi.root.glob("asound/card[0-9]")):
            raise RuntimeError("ALSA: Couldn't open audio device")
        opened.append(os.environ["AUDIODEV"])
        init(*options)

    monkeypatch.setattr(mixer, "init", open_card)
    return opened


@pytest.mark.parametrize("label", ["pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835"])
def test_the_header_is_found_by_its_label(pi, label):
    pi.chip(0, "gpio-brcmstb@107d508500")
    pi.chip(4, "")
    pi.chip(15, label)
    assert pi.start().faults == {}
    assert pi.chips_opened == [15]


def test_pins_that_are_unreadable_at_first_are_logged_once_and_come_to_life(pi, caplog):
    pi.chip(0, "")
    hardware = pi.start()
    pi.wait(60)
    assert list(hardware.faults) == [Part.PINS]
    [logged] = (it for it in caplog.messages if "PINS" in it)
    assert "PINS failed" in logged and "gpiochip0: Permission denied" in logged

    pi.chip(0, "pinctrl-bcm2711")
    pi.wait(LONGEST_PAUSE)
    hardware.sound(Cue.WIN)
    pi.bench.set_roll_button(True)
    assert hardware.faults == {} and "PINS works again" in caplog.messages
    assert pi.bench.matrix.pixels() == PICTURE.lit()
    assert pi.bench.buzzer.duty == pytest.approx(0.5 * 0.7**2)
    assert [type(it) for it in pi.inbox.take()].count(RollEdge) == 1


def test_a_pin_that_another_program_held_is_claimed_once_it_is_free(pi, monkeypatch):
    def busy(*_):
        raise OSError("GPIO busy")

    with monkeypatch.context() as patch:
        patch.setattr(pi.bench.pins, "pin", busy)
        hardware = pi.start()
        pi.wait(5)
        assert {str(hardware.faults[it]) for it in (Part.ROLL_BUTTON, Part.BUZZER)} == {"GPIO busy"}
    pi.wait(LONGEST_PAUSE)
    assert hardware.faults == {}


def test_spi_that_comes_late_is_never_stood_in_for_by_toggled_pins(pi, monkeypatch, caplog):
    def as_gpiozero_does(**_):
        try:
            raise OSError("can not open SPI device")
        except OSError:
            warnings.warn(SPISoftwareFallback("falling back to software"), stacklevel=1)
        pytest.fail("the bus's pins were claimed")

    with monkeypatch.context() as patch:
        patch.setattr(pi.bench.pins, "spi", as_gpiozero_does)
        pi.start()
    assert "spidev0.0 can't be opened: can not open SPI device" in caplog.text
    pi.wait(1)
    assert pi.bench.matrix.pixels() == PICTURE.lit()


def test_a_matrix_whose_supply_comes_late_lights_within_two_seconds(pi):
    pi.start()
    for registers in pi.bench.matrix.registers:
        registers[:] = [0] * len(registers)
    pi.wait(2)
    assert pi.bench.matrix.pixels() == PICTURE.lit()


def test_a_tick_outlasts_the_sleep_of_lgpios_thread(pi):
    hardware = pi.start()
    hardware.sound(Cue.TICK)
    pi.wait(0.020)  # the latest that the thread wakes and begins the tone
    pi.wait(0.019)
    assert pi.bench.buzzer.hertz == 2093
    pi.wait(0.002)
    assert pi.bench.buzzer.hertz is None


@pytest.mark.parametrize(
    ("cards", "stream", "chosen"),
    [
        ((HDMI, JACK, USB), "p", "UACDemoV1.0 (USB)"),
        ((HDMI, JACK, USB), "c", "bcm2835 Headphones"),
        ((HDMI,), "p", "vc4-hdmi-0"),
    ],
    ids=["a USB speaker", "a USB microphone", "HDMI alone"],
)
def test_which_card_plays(pi, cards, stream, chosen):
    pi.cards(*cards, stream=stream)
    assert str(sound_cards.chosen_card()) == chosen


def test_the_sound_follows_the_usb_speaker_in_and_out(pi, cards_opened, caplog):
    hardware = pi.start(audio=True)
    assert (hardware.can_speak, hardware.lacks_speaker, hardware.problems) == (False, True, [])
    assert "Couldn't open audio device" in caplog.text
    for cards, address in [
        ((JACK, USB), "1/4"),
        ((JACK, USB), "1/5"),
        ((JACK,), ""),
        ((JACK,), ""),
    ]:
        pi.cards(*cards, usb_address=address)
        pi.wait(2)
        assert hardware.can_speak and not hardware.lacks_speaker
    assert cards_opened == ["plughw:CARD=UACDemoV10"] * 2 + ["plughw:CARD=Headphones"]
