"""Saved games, links that arrive for them, other tabs, and the export file."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gloaming
from gloaming.core.link import envelope
from gloaming.session import files
from gloaming.session.saves import DAMAGED_KEYS, GAME_KEYS, SavedGame, Saves
from gloaming.session.session import Session

GOLDEN = Path(__file__).parents[1] / "golden" / "saves-1.json"


def after(moves, choice=0, **options):
    match = gloaming.new_match("nachtwacht", seed=1, **options)
    for _move in range(moves):
        match.play(match.legal_actions()[choice])
    return Session(match)


def saved(*tables):
    saves = Saves({})
    for session in tables:
        SavedGame(saves.store, session).save()
    return saves


def lengths(saves):
    return sorted(saves.load(key).session.count for key in saves.newest_first())


@pytest.mark.parametrize(
    ("arriving", "news", "kept"),
    [
        (after(6), "same", [6]),
        (after(9), "newer", [9]),
        (after(3), "older", [6]),
        (after(9, choice=-1), "rewritten", [6, 9]),
        (after(9, names=["Ada", "Bo"]), "new", [6, 9]),
    ],
)
def test_a_link_finds_its_match(arriving, news, kept):
    saves = saved(after(6))
    arrival = saves.receive(arriving)
    arrival.saved.save()
    assert (arrival.news, lengths(saves)) == (news, kept)


def test_after_a_rewrite_each_copy_gets_its_own_links():
    saves = saved(after(6), after(9, choice=-1))
    saves.receive(after(7)).saved.save()
    saves.receive(after(12, choice=-1)).saved.save()
    assert lengths(saves) == [7, 12]


def test_a_newer_link_keeps_who_i_am_and_my_orders():
    mine = after(6, seats=["here", "link"])
    mine.me = 1
    mine.leave_orders(1, {"home": "Td4"})
    session = saved(mine).receive(after(9, seats=["here", "link"])).saved.session
    assert (session.me, session.orders(1)) == (1, {"home": "Td4"})


def two_tabs():
    saves = saved(after(6))
    (key,) = saves.store
    return saves, saves.load(key), saves.load(key)


def move(saved, choice):
    saved.session.play(saved.session.match.legal_actions()[choice])
    return saved.save()


def test_a_tab_that_missed_a_move_does_not_write_over_it():
    saves, one, other = two_tabs()
    assert (move(one, 0), move(other, 1)) == (False, True)
    assert lengths(saves) == [7, 7]


def test_a_tab_follows_the_moves_and_undos_of_another():
    saves, one, other = two_tabs()
    move(one, 0)
    assert other.follow(saves.store[one.key])
    other.session.undo()
    other.save()
    assert one.follow(saves.store[one.key])
    assert (one.session.count, lengths(saves)) == (6, [6])


def test_two_tabs_that_move_in_the_same_instant_keep_both_games():
    saves, one, other = two_tabs()
    before = dict(saves.store)
    move(one, 0)
    saves.store.update(before)  # The other tab has not heard of it yet.
    move(other, 1)
    assert not one.follow(saves.store[other.key])
    assert len({saves.load(key).session.link() for key in saves.store}) == 2


@pytest.mark.parametrize("text", ["", "{", "[]", '{"link": 5}', '{"link": "gloam1"}', "[" * 10**5])
def test_a_damaged_entry_is_set_aside_whole(text):
    saves = saved(after(6))
    saves.store[GAME_KEYS + "x"] = text
    opened = [saves.load(key) for key in saves.newest_first()]
    assert [saved is None for saved in opened] == [False, True]
    assert (saves.newly_damaged, json.loads(files.export_all(saves))["damaged"]) == (1, [text])


def test_an_entry_of_a_newer_release_is_left_alone():
    saves = Saves({GAME_KEYS + "x": json.dumps({"link": envelope.wrap("abc", version=2)})})
    assert saves.load(GAME_KEYS + "x") is None
    assert not saves.newest_first(DAMAGED_KEYS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_import_takes_the_file_as_editors_save_it_and_adds(encoding):
    exported = json.loads(files.export_all(saved(after(9), after(4, names=["Zoë 🎃", "<b>"]))))
    text = json.dumps(exported, indent="\t").replace("\n", "\r\n")
    saves = saved(after(6), after(2, short=True))
    assert files.import_all(saves, text.encode(encoding)) == (2, 0, [])
    assert files.import_all(saves, text.encode(encoding)) == (0, 2, [])
    assert lengths(saves) == [2, 4, 9]


def test_import_reports_a_bad_game_and_takes_the_rest():
    file = json.loads(files.export_all(saved(after(9))))
    file["games"][0]["time"] = "yesterday"
    file["games"].insert(0, {"link": file["games"][0]["link"][:-9]})
    added, _known, (problem,) = files.import_all(Saves({}), json.dumps(file).encode())
    assert added == 1
    assert problem.startswith("games[0]: This link was cut short")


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
    {"format": st.just(files.FORMAT), "version": st.just(1) | JSON, "games": st.lists(ENTRY | JSON)}
)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.binary(max_size=30) | (FILE | JSON).map(lambda data: json.dumps(data).encode()))
def test_any_file_is_refused_or_leaves_only_games_that_open(data):
    saves = Saves({})
    try:
        files.import_all(saves, data)
    except gloaming.GloamingError:
        assert not saves.store
    assert all(saves.load(key) for key in saves.newest_first())


def test_golden_saves_open_whole_from_storage_and_from_an_export():
    golden = json.loads(GOLDEN.read_text(encoding="utf-8"))
    imported = Saves({})
    assert files.import_all(imported, json.dumps(golden["export"]).encode()) == (3, 0, [])
    for saves in (Saves(golden["storage"]), imported):
        tables = [saves.load(key).session for key in saves.newest_first()]
        assert [describe(session) for session in tables] == golden["games"]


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
