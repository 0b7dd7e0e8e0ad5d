"""Devices trade exports: nothing is lost or doubled, and the order makes no difference."""

import json
import random
import re
from datetime import date
from itertools import permutations
from pathlib import Path
from unittest.mock import patch

import pytest

from gloaming.core.evaluation import run_to_end
from gloaming.session.family.boxes import OwnBox, Shelf
from gloaming.session.family.table import Seat, SetUp
from gloaming.session.players.book import Book
from gloaming.session.players.entries import GUEST, PuzzleName
from gloaming.session.players.tally import tally
from gloaming.session.saving.backup import import_file
from gloaming.session.saving.choices import Choices
from gloaming.session.saving.report import report
from gloaming.session.saving.saves import SavedGame, Saves
from gloaming.session.saving.store import OLD_KEYS, PREFIX
from gloaming.session.saving.upgrade import upgrade
from gloaming.session.session import Session
from tests.session.players.test_book import finished
from tests.session.saving.devices import FakeStore, after, device, export, take_in

GOLDEN = Path(__file__).parents[2] / "golden"
NAMES = ("Sam", "Dad", "Bob", "Zoë")


def sample(name):
    return (Path(__file__).parent / "files" / f"{name}.json").read_bytes()


def games_of(saves):
    book = Book(saves)
    counted = {one.name: tally(one.name, book.results()).by_game for one in book.players()}
    return {name: sum(score.games for score in scores.values()) for name, scores in counted.items()}


def sizes_of(saves):
    shelf = Shelf(saves, "nachtwacht")
    return {name: shelf.get(name).edition["size"] for name in shelf.names()}


def seen(saves):
    """All that the page shows of a device."""
    book = Book(saves)
    links = sorted(map(saves.link_of, saves.all_keys()))
    chosen = Shelf(saves, "nachtwacht").chosen(), Choices(saves).get("rule.nachtwacht.exact")
    record = book.players(), list(book.results()), book.solver(), book.last_table()
    return links, record, sizes_of(saves), chosen


def play(saves, seed, *names):
    book, session = Book(saves), finished()
    session = Session(session.match.relabelled(names=[*names]))
    book.remember(SetUp("haunting-house", [Seat(name, young=seed % 2 == 0) for name in names], {}))
    with patch("gloaming.session.players.book.id_of", lambda match: f"game-{seed}"):
        book.count(session, names)


def do_anything(rng, saves, others):
    book, shelf = Book(saves), Shelf(saves, "nachtwacht")
    known, name = rng.choice([GUEST, *(one.name for one in book.players())]), rng.choice(NAMES)
    match rng.randrange(11):
        case 0 | 1:
            play(saves, rng.randrange(12), *rng.sample(NAMES, 2))
        case 2 | 3:
            book.rename(known, name)
        case 4:
            book.choose_solver(known)
            book.solve(PuzzleName("nachtwacht", date(2027, 3, rng.randint(1, 9)), 1), date.max)
        case 5 | 6:
            box = rng.choice(["Our box", "Our box (2)"]), {"size": rng.randint(5, 7)}
            shelf.put(OwnBox("nachtwacht", *box))
        case 7:
            Choices(saves).set("rule.nachtwacht.exact", rng.random() < 0.5)
        case 8:
            saves.receive(after(rng.randint(1, 4), choice=rng.choice([0, -1]))).saved.save()
        case 9:
            take_in(saves, export(rng.choice(others)))
        case 10:
            book.delete(known)


@pytest.mark.parametrize("seed", range(25))
def test_exports_give_the_same_in_any_order_and_however_often(seed):
    rng, devices = random.Random(seed), [device(), device(), device()]
    with patch("os.urandom", rng.randbytes):
        for _step in range(45):
            do_anything(rng, rng.choice(devices), devices)
    files = [export(devices[1]), export(devices[2]), sample("former-name-reused")]
    outcomes = []
    for order in permutations(files):
        saves = Saves(FakeStore(devices[0].store.texts), {})
        for file in order:
            take_in(saves, file)
        outcomes.append(seen(saves))
    assert all(outcome == outcomes[0] for outcome in outcomes)
    before = dict(saves.store.texts)
    for file in (*files, export(saves)):
        take_in(saves, file)
    assert (seen(saves), saves.store.texts.keys()) == (outcomes[0], before.keys())
    solved = [{p for one in Book(each).players() for p in one.solved} for each in (saves, *devices)]
    assert solved[0] >= set().union(*solved)
    results = [{result.id for result in Book(each).results()} for each in (saves, *devices)]
    assert results[0] >= set().union(*results)


def test_a_name_that_was_given_up_and_taken_again_is_two_players():
    saves = device()
    play(saves, 1, "Sam", "Zoë")
    take_in(saves, sample("former-name-reused"))
    assert games_of(saves) == {"Bob": 2, "Dad": 1, "Sam": 2, "Zoë": 1}
    assert Book(saves).player("Dad").solved == ()


@pytest.mark.parametrize("reused", [False, True])
def test_a_new_name_travels_to_another_device(reused):
    phone, tablet = device(), device()
    play(phone, 1, "Sam", "Bob")
    take_in(tablet, export(phone))
    play(tablet, 2, "Sam", "Bob")
    Book(phone).rename("Sam", "Dad")
    if reused:
        play(phone, 3, "Sam", "Bob")
    take_in(tablet, export(phone))
    take_in(phone, export(tablet))
    expected = {"Bob": 3, "Dad": 2, "Sam": 1} if reused else {"Bob": 2, "Dad": 2}
    assert games_of(phone) == games_of(tablet) == expected


def test_someone_who_was_typed_in_on_two_devices_is_one_player_under_a_new_name_too():
    phone, tablet = device(), device()
    play(phone, 1, "Sam", "Bob")
    play(tablet, 2, "Sam", "Bob")
    Book(phone).rename("Sam", "Dad")
    take_in(tablet, export(phone))
    assert games_of(tablet) == {"Bob": 2, "Dad": 2}


def test_two_boxes_of_one_name_stay_two_however_often_they_are_traded():
    phone, tablet = device(), device()
    assert take_in(phone, sample("box-same-name-a")) == "1 box imported."
    take_in(tablet, sample("box-same-name-b"))
    for _trade in range(3):
        take_in(phone, export(tablet))
        take_in(tablet, export(phone))
    assert sizes_of(phone) == sizes_of(tablet)
    assert sorted(sizes_of(phone).values()) == [6, 7]


def test_a_changed_box_replaces_its_earlier_self_and_the_choices_come_along():
    phone, tablet = device(), device()
    for size in (6, 7, 6):
        Shelf(phone, "nachtwacht").put(OwnBox("nachtwacht", "Ours", {"size": size}))
        Choices(phone).set("rule.nachtwacht.exact", size == 6)
        take_in(tablet, export(phone))
        assert seen(tablet)[2:] == (
            {"Ours": size},
            (("nachtwacht", "Ours", {"size": size}), size == 6),
        )


def test_a_bad_box_is_named_and_the_next_comes_in():
    saves = device()
    said = take_in(saves, sample("bad-box-first"))
    assert re.match(r"1 box imported. 1 could not be read: '.+' \(edition.size: expected", said)
    assert sizes_of(saves) == {"good": 6}


def test_an_import_claims_only_what_the_store_took():
    saves = device()
    saves.store.room = 0
    said = take_in(saves, sample("record-for-full-storage"))
    assert said == "Not everything could be saved. This browser’s storage is full."


@pytest.mark.parametrize(
    ("room", "is_full", "needs_room"), [(0, True, True), (0, False, False), (10**6, True, False)]
)
def test_an_import_asks_for_room_only_if_a_full_store_refused_some_of_it(room, is_full, needs_room):
    saves = device()
    saves.store.room, saves.store.is_full = room, is_full
    outcome = run_to_end(import_file(saves, Book(saves), sample("record-for-full-storage")))
    assert outcome.needs_room is needs_room


@pytest.mark.parametrize(
    ("write", "kind"),
    [
        (lambda saves: SavedGame(saves, after(3)).save(), "games"),
        (
            lambda saves: Book(saves).solve(PuzzleName("nachtwacht", date.min, 1), date.min),
            "players’ records",
        ),
        (lambda saves: Book(saves).count(finished()), "players’ records"),
        (lambda saves: Shelf(saves, "nachtwacht").put(OwnBox("nachtwacht", "A", {})), "boxes"),
        (lambda saves: Choices(saves).set("rule.nachtwacht.exact", True), "settings"),
    ],
)
def test_every_refused_write_is_reported_until_it_is_stored(write, kind):
    saves, heard = device(), []
    saves.store.room, saves.store.is_full = 0, False
    saves.watcher = lambda: heard.append(report(saves))
    write(saves)
    assert heard[-1].startswith(f"This browser blocks saving. Not saved: {kind}")
    saves.store.room = 10**6
    saves.retry()
    assert (heard[-1], saves.tab, bool(saves.store.texts)) == (None, {}, True)


def test_the_last_game_comes_first_though_the_clock_was_set_back():
    saves = device()
    for now, seed in ((2_000_000_000, 1), (5, 2), (4, 3)):
        with patch("gloaming.session.saving.saves.time", lambda now=now: now):
            SavedGame(saves, after(1, seed=seed)).save()
    other = device()
    take_in(other, export(saves))
    for each in (saves, other):
        assert [each.load(key).session.match.record.seed for key in each.newest_first()] == [
            3,
            2,
            1,
        ]


def test_the_undo_of_a_skipped_ending_outlasts_the_page():
    session = finished()
    session.skipped_from = 9
    saves = device(session)
    (key,) = saves.all_keys()
    assert saves.load(key).session.undo_point() == 9
    assert saves.receive(finished()).saved.session.undo_point() == 9


@pytest.mark.parametrize("room", [0, 10**6])
def test_what_the_first_release_stored_opens_whole(room):
    texts = json.loads((GOLDEN / "storage-1.json").read_bytes())
    saves = Saves(FakeStore(texts), {})
    saves.store.room = room
    for _visit in range(2):
        upgrade(saves, book := Book(saves))
    assert games_of(saves) == {"Bob": 2, "Dad": 1, "Sam": 1}
    assert book.solver()[:5] == ("Sam", None, True, False, ("puzzle/nachtwacht/2026-12-30/1",))
    assert [seat.name for seat in book.last_table().seats] == ["Sam", "Bob"]
    assert seen(saves)[2:] == ({"A.b": 6, "Ours": 7}, (("nachtwacht", "Ours", {"size": 7}), True))
    left = [key for key in saves.store.keys(PREFIX) if key.startswith(OLD_KEYS)]
    assert bool(left) == (room == 0)


def test_the_golden_export_of_the_second_version_opens_whole():
    saves, data = device(), (GOLDEN / "export-2.json").read_bytes()
    assert "could not" not in take_in(saves, data)
    assert json.loads(export(saves)) == json.loads(data)
    assert games_of(saves) == {"Bal": 1, "Bob": 2, "Dad": 1, "Sammy": 1, "Zoë": 1}
    assert Shelf(saves, "nachtwacht").chosen() == ("nachtwacht", "Oma’s doos", {"size": 6})


@pytest.mark.parametrize("version", [1, 2])
def test_any_wrong_value_in_an_export_is_named_or_harmless(version):
    rng, text = random.Random(version), (GOLDEN / f"export-{version}.json").read_bytes()
    wrong = [None, True, -1, 2.5, 10**30, "", "x", "x" * 200, [], [[]], [""], {}, {"a": None}]
    refusals = 0
    for _file in range(120):
        file = json.loads(text) | {"games": []}
        holder, key = (
            file,
            rng.choice([key for key in ("record", "boxes", "choices") if key in file]),
        )
        while isinstance(inner := holder[key], dict | list) and inner and rng.random() < 0.9:
            holder, key = (
                inner,
                rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner))),
            )
        holder[key] = rng.choice(wrong)
        saves = device()
        refusals += "could not be read" in take_in(saves, json.dumps(file).encode())
        again = device()
        assert "could not" not in take_in(again, export(saves))
        assert Book(again).last_table() == Book(saves).last_table()
        assert games_of(again) == games_of(saves)
        assert Shelf(again, "nachtwacht").chosen() == Shelf(saves, "nachtwacht").chosen()
    assert 40 < refusals < 120
