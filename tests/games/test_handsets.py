"""What a phone shows and means, with no network and no browser."""

import json
import random

import pytest

from kockatorony import games
from kockatorony.engine.aids import Aids
from kockatorony.engine.journal import Progress
from kockatorony.engine.moves import Toss
from kockatorony.engine.refusals import Reason
from kockatorony.engine.session import Session
from kockatorony.engine.table import Table
from kockatorony.games.letters.rules.game import Phase
from kockatorony.games.letters.rules.moves import Call, Handicap, Lay, Pass, Reroll, Roll, Word
from kockatorony.games.tree.rules.moves import Green, Ornament, TreeRoll
from kockatorony.system.events import Inbox
from kockatorony.system.fake_clock import FakeClock
from kockatorony.system.fields import Malformed
from kockatorony.system.worker import InlineWorker
from kockatorony.words.dictionary import Dictionary
from tests.phones import thumbs
from tests.tables import OUR_KINDS, SHELF, play

DICTIONARY = Dictionary()


def through_json(value):
    return json.loads(json.dumps(value))


class Phone:
    def __init__(self, party, seat):
        self.handset, self._party = games.handset(party.session, seat), party

    @property
    def view(self):
        return through_json(self.handset.view("en"))

    @property
    def word(self):
        return self.view["word"]["before"] + self.view["word"]["after"]

    def refusal_of(self, name):
        refusal = self.handset.do({"tap": name, "at": self.view["at"]})
        self._party.settle()
        return refusal and refusal.reason

    def tap(self, *names):
        for name in names:
            assert self.refusal_of(name) is None, name


class Party:
    """People with a phone each."""

    def __init__(self, kind, seats=2, **chosen):
        self._sit_down(games.quick_setup(SHELF, kind, [None] * seats, seed=3, **chosen))

    def _sit_down(self, setup, progress=None):
        self.clock, self._inbox = FakeClock(), Inbox()
        self.table = Table(setup, self.clock, progress=progress)
        self.session = Session(self.table, Aids(DICTIONARY, InlineWorker(self._inbox)))
        self.phones = [Phone(self, seat) for seat in range(len(setup.seats))]

    def settle(self):
        if self.table.tumble:
            self.clock.advance(1)
        self.session.update()
        while answers := self._inbox.take():
            for done in answers:
                done.then()

    def play(self, *moves):
        play(self.table, *moves)
        self.settle()

    def lose_power(self):
        drafts = through_json([phone.handset.draft() for phone in self.phones])
        self._sit_down(self.table.setup, Progress(self.table.history))
        self.table.pause()
        for phone, draft in zip(self.phones, drafts, strict=True):
            phone.handset.restore(draft)
        self.table.pause(False)
        self.settle()
        return self.phones


def second_round():
    """Anna has thrown T T L S N H. Bence has an A in his top row."""
    party = Party("versus-advanced")
    party.play(Roll(tuple("kkkkkk")), Pass(0), Roll(tuple("kkkkkk")), Word(1, ("a",), ((0, 1),)))
    party.play(Roll(tuple("ttlsnh")))
    return party, *party.phones


def annas(word):
    return Word(0, tuple(word), tuple((0, column) for column in range(len(word))))


@pytest.mark.parametrize("kind", OUR_KINDS)
def test_every_kind_of_game_is_played_to_its_result_by_taps(kind):
    party = Party(kind, games.kinds()[kind].seats[0], helpers=True, handicaps=True)
    while not party.table.game.over:
        seat, move = thumbs.next_move(party.session)
        version = party.table.version
        thumbs.make(party.phones[seat], move, party.table.game)
        assert party.table.version > version
        if party.table.game.round > 2 and kind != "tree":
            party.table.end()
    result = party.phones[0].view["result"]
    assert [it["total"] for it in result["sums"]] == [it.total for it in party.table.game.scores()]
    assert party.phones[0].view["taps"] == []


@pytest.mark.parametrize(
    ("kind", "real_dice"), [("tree", False), ("versus-beginner", False), ("coop-advanced", True)]
)
def test_random_taps_break_nothing_and_every_draft_comes_back(kind, real_dice):
    party, chance = Party(kind, helpers=True, handicaps=True, real_dice=real_dice), random.Random(1)
    for number in range(120):
        phone = chance.choice(party.phones)
        taps = [it for it in phone.view["taps"] if it != "cancel" or number % 9 == 0]
        likely = [it for it in taps if it in ("ok", "accept", "roll")] * (len(taps) // 4)
        phone.refusal_of(chance.choice(taps + likely or ["nothing"]))
        if number % 20 == 19:
            drafts = through_json([it.handset.draft() for it in party.phones])
            assert through_json([it.handset.draft() for it in party.lose_power()]) == drafts
    assert party.table.history.steps


def test_each_phone_reads_its_own_language():
    anna = Party("tree").phones[0].handset
    assert anna.view("en")["prompt"] == "Anna, throw the dice!"
    assert anna.view("hu")["actions"][0]["label"] == "Dobj!"


@pytest.mark.parametrize("message", [None, [], {}, {"tap": "roll"}, {"tap": 1, "at": ""}])
def test_a_malformed_message_is_named_as_such(message):
    with pytest.raises(Malformed):
        Party("tree").phones[0].handset.do(message)


def test_a_phone_can_only_tap_what_it_is_offered():
    party = Party("tree")
    assert party.phones[1].refusal_of("roll") is Reason.STALE
    assert not party.table.history.steps


def test_a_late_tap_does_not_land_on_the_next_step():
    party, anna, _bence = second_round()
    thumbs.spell(anna, "hal")
    tick = {"tap": "ok", "at": anna.view["at"]}
    assert anna.handset.do(tick) is None
    party.settle()
    assert anna.view["pencilled"]["path"]
    assert anna.handset.do(tick).reason is Reason.STALE


def test_a_pause_hides_the_dice():
    party, anna, _bence = second_round()
    party.table.pause()
    assert "tray" not in anna.view
    assert anna.refusal_of("die-0") is Reason.PAUSED


def test_a_word_is_tried_in_private_and_waits_as_the_answer():
    party, anna, bence = second_round()
    before, _cues = anna.view, party.table.take_cues()
    thumbs.spell(bence, "tanít")
    path = [[0, column] for column in range(5)]
    bence.tap("ok", *thumbs.cells(path))
    assert bence.view["trying"] and "ok" not in bence.view["taps"]
    assert anna.view == before and not party.table.take_cues()

    party.play(annas("sehol"))
    assert bence.view["pencilled"]["path"] == path
    bence.tap("ok")
    assert "".join(party.table.game.sheets[1].letters[0, it] for it in range(5)) == "tanít"


def test_a_prepared_answer_whose_dice_were_used_is_withdrawn():
    party, _anna, bence = second_round()
    thumbs.spell(bence, "hal")
    party.play(annas("sehol"))
    assert (bence.word, bence.view["prompt"]) == ("", "Your word won't work now. Another?")


def test_a_prepared_answer_takes_the_twin_of_a_die_that_was_used():
    party, _anna, bence = second_round()
    bence.tap("die-0", "key-a")
    party.play(annas("te"))
    assert bence.word == "TA"
    assert [die["name"] for die in bence.view["tray"] if die["tint"] == "slate"] == ["die-1"]


def test_trying_gives_no_hints_and_the_phone_cannot_change_the_dictionary():
    party = Party("versus-advanced", hints=3)
    party.play(Roll(tuple("ttlsnh")))
    anna, bence = party.phones
    assert "hint" in anna.view["taps"] and "hint" not in bence.view["taps"]
    thumbs.spell(anna, "tlsnh")
    anna.tap("ok")
    assert "accept" in anna.view["taps"] and "keep" not in anna.view["taps"]


def test_words_and_places_outlive_a_power_cut():
    party, anna, bence = second_round()
    thumbs.spell(anna, "tlsn")
    anna.tap("ok", "accept", "cell-3-3", "cell-3-4")
    thumbs.spell(bence, "tan")
    anna, bence = party.lose_power()
    assert anna.view["pencilled"]["path"] == [[3, 3], [3, 4]]
    assert bence.word == "TAN"


def test_a_draft_that_is_old_or_damaged_is_dropped():
    _party, anna, _bence = second_round()
    thumbs.spell(anna, "hal")
    draft = through_json(anna.handset.draft())
    anna.tap("erase", "erase", "erase")
    for bad in (draft | {"occasion": "1/0"}, draft | {"turn": {"word": [{"letter": "q"}]}}, 7):
        anna.handset.restore(bad)
        assert anna.word == ""


def test_the_phone_and_the_console_work_the_same_turn():
    party, anna, _bence = second_round()
    thumbs.spell(anna, "hal")
    assert Phone(party, 0).word == "HAL"


def test_in_co_op_a_phone_holds_its_own_dice_and_only_the_holder_lays():
    party = Party("coop-advanced", 3)
    anna, bence, _csilla = party.phones
    assert "roll" in bence.view["taps"]
    party.play(Roll(tuple("htlsnk")))
    assert [die["label"] for die in bence.view["tray"]] == ["T", "N"]
    assert bence.view["taps"] == []
    anna.tap("die-0", "hand-1")
    assert {"die-1", "die-4", "hand-0", "hand-2", "call"} == set(bence.view["taps"])


def test_in_co_op_the_others_may_try_the_laid_row():
    party = Party("coop-advanced")
    party.play(Roll(tuple("htlsnk")), Lay(0), Lay(2), Call())
    party.phones[1].tap("key-a")
    assert [phone.word for phone in party.phones] == ["HL", "HAL"]


def test_a_move_is_taken_back_from_its_own_phone():
    party, anna, bence = second_round()
    party.play(annas("sehol"))
    assert "undo" not in bence.view["taps"]
    anna.tap("undo")
    assert party.table.game.phase is Phase.WORD


def test_real_dice_are_tapped_in_and_thrown_again():
    party = Party("versus-beginner", real_dice=True, handicaps=True, helpers=True)
    anna = party.phones[0]
    anna.tap("roll", *(f"face-{it}" for it in "kltmr"), "icon-straight", "ok")
    anna.tap("helpers", "reroll", "die-1", "ok", "face-b", "ok")
    made = [step.move for step in party.table.history.steps]
    assert made == [Roll(tuple("kltmr"), Handicap.STRAIGHT), Reroll(tuple("kbtmr"))]


def planning():
    party = Party("tree", 3)
    party.play(TreeRoll((1, 2, 2, 3, 3, 3, 4, 5)))
    bence = party.phones[1]
    bence.tap(thumbs.die_showing(bence, 2), "green", "cell-1-4", "cell-2-4")
    return party, bence


def test_a_pick_is_planned_in_private_and_made_with_one_tap():
    party, bence = planning()
    assert party.table.game.sheets[1].greens == set()
    party.play(Green(0, 1, ((1, 4),)))
    bence = party.lose_power()[1]
    assert bence.view["sheets"][1]["pencilled"] == [[1, 4], [2, 4]]
    bence.tap("ok")
    assert party.table.game.sheets[1].greens == {(1, 4), (2, 4)}


@pytest.mark.parametrize(
    ("annas_pick", "note"),
    [
        (Ornament(0, 2, (1, 4)), ""),
        (Green(0, 2, ((1, 4), (2, 4))), "Your plan won't work any more."),
    ],
)
def test_a_plan_whose_dice_were_taken_makes_no_move(annas_pick, note):
    party, bence = planning()
    party.play(annas_pick)
    assert party.table.game.turn == 1
    assert (bence.view["note"], "ok" in bence.view["taps"]) == (note, False)


def test_the_dice_stay_hidden_while_they_tumble():
    party = Party("solo-advanced", 1)
    party.table.play(0, Toss(), 0)
    view = party.phones[0].view
    assert view["rolling"] and all(die["rolls"] for die in view["tray"]) and not view["taps"]


def test_a_game_on_paper_has_no_phones():
    assert all(games.has_phones(games.title_of(kind)) for kind in OUR_KINDS)
    assert not any(map(games.has_phones, games.paper_titles().values()))


def test_only_a_try_that_can_become_an_answer_is_said_to_and_it_must_cross():
    _party, _anna, bence = second_round()
    assert "cross" in bence.view["prompt"] and "run through a letter" in bence.view["advice"]
    for kind, more in (("versus-advanced", ()), ("coop-advanced", (Lay(0), Lay(2), Call()))):
        party = Party(kind)
        party.play(Roll(tuple("htlsnk")), *more)
        assert "nothing is written" in party.phones[1].view["advice"]


def test_the_green_tick_is_only_for_a_real_move():
    _party, anna, bence = second_round()
    real, tried = (phone.view["actions"][-1] for phone in (anna, bence))
    assert (real["tint"], tried["tint"], tried["label"]) == ("green", "sky", "Try it on the sheet")


def test_in_hungarian_too_it_is_the_clock_that_is_handed_on():
    party = Party("coop-advanced")
    party.play(Roll(tuple("htlsnk")))
    assert "az órát" in party.phones[0].handset.view("hu")["prompt"]


def test_a_judged_word_is_spelt_as_in_a_book_where_two_digraphs_meet():
    party = Party("versus-advanced", dice="school")
    party.play(Roll(("k", "l", "cs", "cs", "m", "t")))
    phone = party.phones[0]
    phone.tap("die-0", "key-u", "die-1", "die-2", "die-3", "key-o", "die-4", "key-ó", "ok")
    assert "".join(it["label"] for it in phone.view["spelt"]) == "KULCSCSOMÓ"
