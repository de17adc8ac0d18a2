"""A home knows that it had data."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from kockatorony.appliance.doctor.finding import State
from kockatorony.appliance.doctor.software import check_data
from kockatorony.classroom.records.classes import Classes
from kockatorony.cli import main
from kockatorony.store import archive, backups, connections
from kockatorony.store.connections import DATABASE
from kockatorony.store.store import LULL_SECONDS
from kockatorony.store.teachers_pin import StoredPin
from tests.dates import TODAY
from tests.store.desk import Desk, files_in

RELEASE = Path(__file__).parents[1] / "released" / "1"


def foreign(path, version=0):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"CREATE TABLE recipes (name); PRAGMA user_version = {version}")


LOSSES = {
    "missing": Path.unlink,
    "empty": lambda path: path.write_bytes(b""),
    "one byte": lambda path: path.write_bytes(b"S"),
    "foreign": foreign,
    "foreign, of a high version": lambda path: foreign(path, 57),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_database_is_damage_for_every_command(home, tmp_path, capsys, loss):
    good = tmp_path / "good.zip"
    assert main(["house", "add", "bigyó"]) == main(["backup", str(good)]) == 0
    LOSSES[loss](home / DATABASE)
    before = files_in(tmp_path)

    for command in (
        ["house", "list"],
        ["house", "ban", "izé"],
        ["class", "list"],
        ["backup", good],
    ):
        assert main(list(map(str, command))) == 1
        assert "is damaged" in capsys.readouterr().err
    assert check_data(home).state is State.FAULT
    assert files_in(tmp_path) == before

    assert main(["restore", str(good)]) == main(["house", "list"]) == 0
    assert "bigyó" in capsys.readouterr().out


@pytest.mark.parametrize("loss", LOSSES)
def test_the_console_offers_the_backup_in_a_home_of_the_first_release(home, tmp_path, loss):
    shutil.copytree(RELEASE / "home", home)
    (home / "backups").mkdir()
    shutil.copy(RELEASE / "backup.zip", home / "backups" / "automatic-1.zip")
    LOSSES[loss](home / DATABASE)

    desk = Desk(home)
    desk.wait_for_a_backup()
    assert main(["backup", str(tmp_path / "blank.zip")]) == 1
    assert check_data(home).state is State.FAULT
    desk.store.restore_latest(lambda failure: None)
    desk.settle()

    assert desk.games.count() > 5 and check_data(home).state is State.OK
    desk.store.close()


def test_a_database_that_goes_under_the_running_console_is_damage(desk, home):
    desk.play("tree-1")
    desk.wait_for_a_backup()
    (home / DATABASE).unlink()

    desk.games.count()
    desk.settle()

    assert desk.store.damage.backup.name == "automatic-1.zip"


def test_a_database_that_is_replaced_under_the_running_console_is_damage(desk, home):
    desk.play("tree-1")
    desk.wait_for_a_backup()
    for path in home.glob(f"{DATABASE}-*"):
        path.unlink()
    foreign(home / DATABASE)

    assert desk.games.count() == 0
    desk.settle()

    assert desk.store.damage.backup.name == "automatic-1.zip"


@pytest.mark.parametrize("trace", ["backups", f"{DATABASE}-shm", "last-outside-backup"])
def test_any_trace_of_a_database_shows_that_a_home_of_the_first_release_had_one(home, trace):
    home.mkdir()
    (Path.mkdir if trace == "backups" else Path.touch)(home / trace)
    assert main(["class", "list"]) == 1


def test_the_first_class_and_the_pin_and_the_lock_are_backed_up_in_the_next_lull(desk, home):
    pin, classes = StoredPin(desk.store.database), Classes(desk.store.database)
    desk.wait(LULL_SECONDS)

    for count, change in enumerate(
        (
            lambda: classes.enrol("1.a", []),
            lambda: classes.enrol("1.a", ["Kiss Anna"]),
            lambda: pin.set("digest"),
            lambda: pin.lock_classroom(True),
        ),
        start=2,
    ):
        change()
        desk.wait(LULL_SECONDS)
        assert len(backups.automatic(home)) == count

    desk.store.house_words.accept("bigyó")
    desk.wait(LULL_SECONDS)
    assert backups.automatic(home)[-1].name == "automatic-5.zip"


def test_the_last_minutes_before_switching_off_are_in_the_backup(desk, home):
    desk.play("tree-1")
    desk.wait(LULL_SECONDS)
    desk.play("tree-2", moves=3)
    desk.store.close()
    (home / DATABASE).unlink()

    desk.open()
    desk.store.restore_latest(lambda failure: None)

    assert desk.games.count() == 2


@pytest.mark.parametrize("good_one", [False, True])
def test_a_blank_backup_is_not_offered(desk, home, good_one):
    """The first release went on backing up after a loss."""
    desk.wait(LULL_SECONDS)
    desk.store.close()
    (blank,) = backups.automatic(home)
    blank.rename(blank.with_name("automatic-2.zip"))
    if good_one:
        shutil.copy(RELEASE / "backup.zip", blank)
    (home / DATABASE).unlink()

    desk.open()

    assert desk.store.damage.backup == (blank if good_one else None)


def test_settings_written_before_the_first_start_are_no_sign_of_data(home):
    home.mkdir()
    (home / "settings.toml").write_text("volume = 5\n")
    desk = Desk(home)
    assert desk.store.damage is None
    desk.store.close()


@pytest.mark.parametrize("started", [False, True])
def test_an_unused_or_mistyped_home_replaces_no_good_backup(home, tmp_path, capsys, started):
    good = Path(shutil.copy(RELEASE / "backup.zip", tmp_path))
    if started:
        Desk(home).store.close()

    assert main(["backup", str(good)]) == 1

    assert "Is that the right home?" in capsys.readouterr().err
    assert good.read_bytes() == (RELEASE / "backup.zip").read_bytes()


def test_an_emptied_database_pushes_no_automatic_backup_out(desk, home):
    desk.store.house_words.accept("bigyó")
    desk.wait_for_a_backup()
    desk.store.house_words.remove("bigyó")
    desk.wait_for_a_backup()
    assert len(backups.automatic(home)) == 1


def test_a_busy_hour_leaves_backups_that_are_a_day_a_week_and_a_month_old(home):
    assert main(["house", "add", "bigyó"]) == 0
    with closing(connections.open_for_writing(home / DATABASE)) as connection:
        for age in (100, 70, 45, 35, 24, 17, 6, 3, 2, 1, *[0] * 7):
            connections.transact(connection, lambda _it: None)
            backups.make_automatic(home, connection, TODAY - timedelta(age))

    ages = [(TODAY - archive.read_label(it).date).days for it in backups.automatic(home)]
    assert ages == [70, 24, 17, 6, 2, 1, 0, 0, 0, 0, 0]
