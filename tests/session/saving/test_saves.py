"""Saved games, links that arrive for them, other tabs, a full store, and the export file."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gloaming
from gloaming.core.evaluation import run_to_end
from gloaming.core.link import envelope
from gloaming.core.state import ONLOOKER
from gloaming.session.saving import backup
from gloaming.session.saving.backup import write_backup
from gloaming.session.saving.listing import Listing
from gloaming.session.saving.merge import from_link
from gloaming.session.saving.saves import SavedGame, Saves
from gloaming.session.saving.store import GAME_KEYS
from gloaming.session.saving.trash import Trash
from gloaming.session.session import Session
from tests.session.saving.devices import FakeStore, after, device, import_games, lengths

GOLDEN = Path(__file__).parents[2] / "golden" / "saves-1.json"
BY_LINK = ["here", "link"]


@pytest.mark.parametrize(
    ("arriving", "relation", "kept"),
    [
        (after(6), "same", [6]),
        (after(9), "longer", [9]),
        (after(3), "older", [6]),
        (after(9, choice=-1), "diverged", [6, 9]),
        (after(9, names=["Ada", "Bo"]), None, [6, 9]),
        (after(9, seats=["here", "easy"]), None, [6, 9]),
    ],
)
def test_a_link_finds_its_match(arriving, relation, kept):
    saves = device(after(6))
    arrival = saves.receive(arriving)
    arrival.saved.save()
    assert (arrival.relation, lengths(saves)) == (relation, kept)


def test_after_they_diverge_each_copy_gets_its_own_links():
    saves = device(after(6), after(9, choice=-1))
    saves.receive(after(7)).saved.save()
    saves.receive(after(12, choice=-1)).saved.save()
    assert lengths(saves) == [7, 12]


def test_a_watcher_stays_one():
    saves = device(from_link(after(6, seats=BY_LINK).match))
    saved, relation, _orders = saves.receive(from_link(after(9, seats=BY_LINK).match))
    assert (relation, saved.session.me) == ("longer", ONLOOKER)


def two_tabs():
    saves = device(after(6))
    (key,) = saves.all_keys()
    return saves, saves.load(key), Saves(saves.store, {}).load(key)


def move(saved, choice):
    saved.session.play(saved.session.match.legal_actions()[choice])
    return saved.save()


def test_a_tab_that_missed_a_move_does_not_write_over_it():
    saves, one, other = two_tabs()
    assert (move(one, 0), move(other, 1)) == ("held", "held")
    assert (one.parted, other.parted, lengths(saves)) == (False, True, [7, 7])


def test_a_tab_that_is_only_behind_makes_no_second_copy():
    saves, one, other = two_tabs()
    move(one, 0), move(one, 0)
    assert (move(other, 0), lengths(saves)) == ("behind", [8])


def test_a_tab_follows_the_moves_and_undos_of_another():
    saves, one, other = two_tabs()
    move(one, 0)
    assert other.follow(saves.text(one.key))
    other.session.undo()
    other.save()
    assert one.follow(saves.text(one.key))
    assert (one.session.count, lengths(saves)) == (6, [6])


def test_two_tabs_that_move_in_the_same_instant_keep_both_games():
    saves, one, other = two_tabs()
    before = dict(saves.store.texts)
    move(one, 0)
    saves.store.texts.update(before)  # The other tab has not heard of it yet.
    move(other, 1)
    assert not one.follow(saves.text(other.key))
    one.save()
    assert len({saves.load(key).session.link() for key in saves.newest_first()}) == 2


def test_a_refused_move_waits_in_the_tab_until_there_is_room():
    saves = device(after(6), after(6, seed=2))
    saves.store.room = 0
    key, spare = saves.all_keys()
    saved = saves.load(key)
    assert [move(saved, 0) for _move in range(6)][-1] == "refused"
    assert lengths(Saves(saves.store, saves.tab)) == [6, 12]  # After a reload.
    assert lengths(Saves(saves.store, {})) != [6, 12]
    saves.store.room = saves.store.used()
    Trash(saves).delete([spare])
    assert (saves.unsaved(), lengths(Saves(saves.store, {}))) == ([], [12])


def test_another_tab_cannot_take_back_moves_that_it_never_saw():
    saves, one, other = two_tabs()
    saves.store.failures = [True]
    assert move(one, 0) == "refused"
    other.session.undo()
    other.save()
    assert not one.follow(saves.store.get(other.key))
    assert (one.save(), lengths(saves)) == ("held", [5, 7])


def test_a_deletion_is_known_to_every_tab_and_its_undo_outlasts_a_reload():
    saves = device(after(9), after(3))
    before = dict(saves.store.texts)
    Trash(saves).delete(before)
    assert all(map(Trash(Saves(saves.store, {})).was_deleted, before))
    trash = Trash(Saves(saves.store, saves.tab))
    assert len(trash) == 2
    trash.undo()
    assert (len(trash), any(map(trash.was_deleted, before))) == (0, False)
    assert {key: saves.text(key) for key in saves.newest_first()} == before


@pytest.mark.parametrize("room", [0, 10**9])
@pytest.mark.parametrize("text", ["", "{", "[]", '{"link": 5}', '{"link": "gloam1"}', "[" * 10**5])
def test_a_damaged_entry_is_kept_whole(text, room):
    saves = device(after(6))
    saves.store.texts[GAME_KEYS + "x"], saves.store.room = text, room
    assert len(run_to_end(Listing(saves).scan())) == 1
    assert (saves.newly_damaged, json.loads(write_backup(saves))["damaged"]) == (True, [text])


def test_an_entry_of_a_newer_release_is_left_alone():
    text = json.dumps({"link": envelope.wrap("abc", version=2)})
    saves = Saves(FakeStore({GAME_KEYS + "x": text}), {})
    assert (saves.load(GAME_KEYS + "x"), saves.damaged()) == (None, [])


def test_games_that_wait_for_someone_here_come_first_however_old():
    finished = gloaming.new_match("nachtwacht", seed=3, short=True)
    bot = gloaming.bot("easy", 1)
    while finished.result is None:
        finished.play(bot.choose(finished))
    unsent, sent = (after(1, seed=seed, seats=BY_LINK) for seed in (4, 5))
    unsent.me = sent.me = 0
    sent.mark_sent()
    saves = device()
    for when, session in enumerate([unsent, after(6), sent, Session(finished)]):
        SavedGame(saves, session).save({"time": when})
    listed = run_to_end(Listing(saves).scan())
    assert [game.standing for game in listed] == ["unsent", "here", "elsewhere", "finished"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_import_takes_the_file_as_editors_save_it_and_adds(encoding):
    exported = write_backup(device(after(9), after(4, names=["Zoë 🎃", "<b>"])))
    text = json.dumps(
        json.loads(exported, parse_int=float) | {"later": {"a": 1}}, indent="\t"
    ).replace("\n", "\r\n")
    saves = device(after(6), after(2, short=True))
    assert import_games(saves, text.encode(encoding)) == (1, 1, 0, 0, [])
    assert import_games(saves, text.encode(encoding)) == (0, 0, 2, 0, [])
    assert lengths(saves) == [2, 4, 9]


@pytest.mark.parametrize("order", [(3, 9), (9, 3)])
def test_a_game_and_its_own_start_both_come_in(order):
    file, saves = write_backup(device(*map(after, order))).encode(), device()
    assert (import_games(saves, file).added, import_games(saves, file).known) == (2, 2)
    assert lengths(saves) == [3, 9]


def test_import_counts_only_what_the_store_took():
    file, saves = write_backup(device(*(after(6, seed=n) for n in range(4)))).encode(), device()
    saves.store.room = 200
    assert (import_games(saves, file), lengths(saves)) == ((1, 0, 0, 3, []), [6])


def test_import_reports_a_bad_game_and_takes_the_rest():
    file = json.loads(write_backup(device(after(9))))
    file["games"][0]["time"] = "yesterday"
    file["games"].insert(0, {"link": file["games"][0]["link"][:-9]})
    report = import_games(device(), json.dumps(file).encode())
    assert (report.added, len(report.problems)) == (1, 1)
    assert report.problems[0].startswith("games[0]: This link was cut short")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=5,
)
ENTRY = st.fixed_dictionaries(
    {"link": st.just(after(6).link()) | JSON},
    optional={key: st.integers(-1, 9) | JSON for key in ("me", "floor", "sent", "time")},
)
FILE = st.fixed_dictionaries(
    {
        "format": st.just(backup.FORMAT),
        "version": st.just(1) | JSON,
        "games": st.lists(ENTRY | JSON),
    }
)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.binary(max_size=30) | (FILE | JSON).map(lambda data: json.dumps(data).encode()))
def test_any_file_is_refused_or_leaves_only_games_that_open(data):
    saves = device()
    try:
        import_games(saves, data)
    except gloaming.GloamingError:
        assert not saves.store.texts
    assert all(saves.load(key) for key in saves.newest_first())


def test_golden_saves_open_whole_from_storage_and_from_an_export():
    golden = json.loads(GOLDEN.read_text(encoding="utf-8"))
    imported = device()
    assert import_games(imported, json.dumps(golden["export"]).encode()) == (3, 0, 0, 0, [])
    for saves in (Saves(FakeStore(golden["storage"]), {}), imported):
        sessions = [saves.load(key).session for key in saves.newest_first()]
        assert [describe(session) for session in sessions] == golden["games"]


def describe(session):
    match = session.match
    orders = [session.orders(seat) for seat in range(len(match.names))]
    return [
        match.names,
        match.seats,
        orders,
        session.me,
        session.floor,
        session.sent,
        match.actions,
    ]
