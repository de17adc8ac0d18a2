"""Pig for tests/random_play.py."""

from kockatorony.engine.moves import Toss
from tests.pig.rules import Hold, Rolled


def guess(game, seat, chance):
    return chance.choice([Toss(), Toss(), Toss((0,)), Hold(), Rolled(chance.randint(0, 7))])


def check(before, after):
    gains = [new - old for old, new in zip(before.banked, after.banked, strict=True)]
    assert gains.pop(before.turn) in (0, before.pot)
    assert not any(gains)
