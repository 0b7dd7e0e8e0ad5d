"""The family's record: what counts, and that it counts once, whatever is done to the games."""

import json
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest

import gloaming
from gloaming.core.evaluation import run_to_end
from gloaming.core.state import ONLOOKER
from gloaming.games import GAMES
from gloaming.house.rules import events
from gloaming.session import computer
from gloaming.session.family.boxes import Shelf
from gloaming.session.family.table import Seat as Sitter
from gloaming.session.family.table import SetUp, young_seats
from gloaming.session.players.book import Book
from gloaming.session.players.entries import GUEST, Player, PuzzleName, puzzle_in
from gloaming.session.players.results import Result, Seat
from gloaming.session.players.seating import duel, reseated
from gloaming.session.players.tally import Promotion, Score, first_earned, next_level, streak, tally
from gloaming.session.saving.entry import read_entry, says_done
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.trash import Trash
from gloaming.session.session import Session
from tests.session.saving.devices import device, export, take_in

DAY = date(2027, 3, 1)
ANNAS_TABLE = SetUp(
    "nachtwacht",
    [Sitter("Anna", "here", "wilko", True), Sitter("", "easy", "keelin")],
    {"short": True},
)
GOLDEN = Path(__file__).parents[2] / "golden"


@cache
def _finished(game, seed, names, seats):
    match = gloaming.new_match(game, len(seats), seed, names=names, seats=seats)
    while match.result is None:
        match.play(gloaming.bot("greedy", seed).choose(match))
    return match


def finished(game="haunting-house", seed=1, names=("Anna", "Ben"), seats=("here", "here")):
    return Session(_finished(game, seed, names, seats).copy())


def scores(book, name):
    return tally(name, book.results())


def solver_of(*days):
    return Player("Anna", solved=tuple(str(PuzzleName("nachtwacht", day, 1)) for day in days))


def test_a_game_counts_for_each_player_rival_and_level():
    book = Book(device())
    session = finished(names=("Anna", "Ben", "Bot"), seats=("here", "here", "hard"))
    book.count(session)
    score = Score(1, 0 in session.match.result.winners)
    counted = scores(book, "anna ")
    assert counted[:3] == ({"haunting-house": score}, {"hard": score}, {"Ben": score})
    assert [player.name for player in book.players()] == ["Anna", "Ben"]


def test_it_counts_once_however_it_is_opened_undone_imported_or_cleared():
    session = finished()
    saves = device(session)
    book = Book(saves)
    book.count(session)
    before = book.export()
    book.count(Session(gloaming.open_link(session.link())))
    book.count(session.branch(session.count))
    session.match.undo()
    book.count(session)
    assert take_in(saves, export(saves)) == "1 game was already here."
    Trash(saves).delete(saves.all_keys())
    assert not saves.all_keys()
    assert book.export() == before
    assert scores(book, "Anna").by_game["haunting-house"].games == 1


def test_a_game_that_is_undone_and_ends_otherwise_has_its_last_winner():
    book, session = Book(device()), finished()
    book.count(session)
    (loser,) = {0, 1} - set(session.match.result.winners)
    match = session.match.until(0)
    while match.result is None:
        match.play(gloaming.bot("greedy" if match.to_move == loser else "random", 1).choose(match))
    book.count(Session(match))
    assert scores(book, match.names[loser]).by_game == {"haunting-house": Score(1, 1)}


def test_only_those_at_this_device_are_its_players():
    book, session = Book(device()), finished(seats=("here", "link"))
    session.me = ONLOOKER
    book.count(session)
    assert not list(book.results())
    session.me = 1
    book.count(session)
    assert [player.name for player in book.players()] == ["Ben"]
    assert list(scores(book, "Ben").by_rival) == ["Anna"]


def test_the_guests_games_go_to_the_name_that_is_given_later():
    book = Book(device())
    book.count(finished(names=("Explorer", "Robot"), seats=("here", "easy")))
    book.solve(PuzzleName("nachtwacht", DAY, 1), DAY)
    book.rename(GUEST, "Zoë")
    assert scores(book, "Zoë").by_level["easy"].games == 1
    assert [book.solver().name, streak(book.solver(), DAY).current] == ["Zoë", 1]
    book.count(finished(seed=2, names=None))
    assert [player.name for player in book.players()] == ["Zoë", GUEST]


def test_the_album_has_every_monster_and_also_what_an_unfinished_game_earned():
    book, session = Book(device()), finished("nachtwacht")
    book.count(Session(session.match.until(session.count // 2)))
    so_far = scores(book, "Anna")
    assert so_far.stickers and not so_far.by_game
    book.count(session)
    caught = scores(book, "Anna").stickers + scores(book, "Ben").stickers
    assert caught == dict.fromkeys([s.picture for s in GAMES["nachtwacht"].album().stickers], 1)


def test_every_feat_in_the_house_can_be_earned_and_has_a_picture():
    book = Book(device())
    for seed in range(3):
        match = gloaming.new_match("second-story", seed=seed)
        while match.result is None:
            style = "random" if match.state.moment else "greedy"
            match.play(gloaming.bot(style, len(match.history)).choose(match))
        book.count(Session(match))
    pictures = {sticker.picture for game in GAMES.values() for sticker in game.album().stickers}
    assert set(scores(book, GUEST).stickers) == {p for p in pictures if "monster" not in p}
    assert all((GOLDEN.parents[1] / f"static/art/{name}.svg").exists() for name in pictures)


def test_a_new_name_outlasts_old_games_and_old_exports():
    saves = device(finished())
    book = Book(saves)
    run_to_end(book.catch_up())
    old = export(saves)
    book.rename("Anna", "<b>Annie</b>")
    book.count(finished())
    book.count(finished(seed=2))
    take_in(saves, old)
    assert [player.name for player in book.players()] == ["<b>Annie</b>", "Ben"]
    assert scores(book, "Ben").by_rival["<b>Annie</b>"].games == 2


def test_two_names_become_one_player():
    book = Book(device())
    book.count(finished())
    book.count(finished(seed=2, names=("Ann", "Ben")))
    book.remember(ANNAS_TABLE)
    book.rename("Ann", "Anna")
    assert scores(book, "Anna").by_game["haunting-house"].games == 2
    assert book.player("Anna")[:4] == ("Anna", "wilko", True, False)


def test_the_last_table_follows_a_new_name_and_an_export():
    saves, other = device(), device()
    Book(saves).remember(ANNAS_TABLE)
    take_in(other, export(saves))
    book = Book(other)
    assert book.last_table() == ANNAS_TABLE
    book.remember(SetUp("second-story", [Sitter("anna", helped=True), Sitter("Ben", "link")], {}))
    assert [player[:4] for player in book.players()] == [("Anna", "wilko", False, True)]
    book.rename("anna", "Annie")
    assert [seat.name for seat in book.last_table().seats] == ["Annie", "Ben"]
    book.delete("Annie")
    assert b"Annie" not in export(saves)


def test_a_deleted_player_stays_away_until_an_export_brings_them_back():
    saves = device(finished())
    book = Book(saves)
    run_to_end(book.catch_up())
    before, data = book.export(), export(saves)
    book.delete("Anna")
    book.count(finished())
    run_to_end(Book(saves).catch_up())
    assert "Anna" not in json.dumps(book.export())
    assert scores(book, "Ben").by_game["haunting-house"].games == 1
    take_in(saves, data)
    assert book.export() == before


def test_two_devices_merge_to_the_same_record_in_either_order():
    one, other = device(finished(), finished(seed=2)), device(finished(seed=2), finished(seed=3))
    for saves, day in ((one, DAY), (other, DAY + timedelta(1))):
        run_to_end(Book(saves).catch_up())
        Book(saves).choose_solver("Anna")
        Book(saves).solve(PuzzleName("nachtwacht", day, 2), day)
    files = export(one), export(other)
    take_in(one, files[1])
    take_in(other, files[0])
    for book in (Book(one), Book(other)):
        assert scores(book, "Anna").by_game["haunting-house"].games == 3
        assert streak(book.solver(), DAY + timedelta(1)) == (2, 2)


def test_what_a_full_store_refuses_is_stored_when_there_is_room():
    saves = device()
    saves.store.room = 0
    Book(saves).count(finished())
    saves.store.room = 10**6
    saves.retry()
    saves.tab.clear()
    assert scores(Book(saves), "Anna").by_game


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (7, "record: expected a group"),
        ({"players": [{"name": 7}]}, "record.players[0].name"),
        ({"results": [{"game": "chess"}]}, "record.results[0].game"),
    ],
)
def test_a_damaged_record_is_named_and_the_games_are_imported(record, cause):
    saves = device()
    file = json.loads(export(device(finished()))) | {"record": record}
    assert f"1 could not be read: {cause}" in take_in(saves, json.dumps(file).encode())
    assert scores(Book(saves), "Anna").by_game


def test_golden_exports_open_with_and_without_a_record():
    saves = device()
    first = json.loads((GOLDEN / "saves-1.json").read_bytes())["export"]
    assert take_in(saves, json.dumps(first).encode()) == "3 games imported."
    assert saves.all_keys()
    saves, data = device(), (GOLDEN / "record-1.json").read_bytes()
    assert "could not" not in take_in(saves, data)
    book, record = Book(saves), json.loads(data)["record"]
    assert [result.id for result in book.results()] == [one["id"] for one in record["results"]]
    assert book.solver()[:5] == ("Zoë", "wilko", True, True, (f"puzzle/nachtwacht/{DAY}/1",))
    assert scores(book, "Bal").by_rival["Zoë"].games == 1
    assert [seat.name for seat in book.last_table().seats] == ["Zoë", "Bal"]


def test_the_golden_export_with_boxes_a_watched_game_and_a_finished_one_opens():
    saves, data = device(), (GOLDEN / "export-1.json").read_bytes()
    golden = json.loads(data)
    assert "could not" not in take_in(saves, data)
    again = json.loads(export(saves))
    assert again["games"] == golden["games"]
    assert again["boxes"] == [box | {"replaces": []} for box in golden["boxes"]]
    book = Book(saves)
    for player, old in zip(book.players(), golden["record"]["players"], strict=True):
        assert json.loads(json.dumps(player._asdict())).items() >= old.items()
    (result,), (old,) = book.results(), golden["record"]["results"]
    assert [(*seat[:3], list(seat.stickers)) for seat in result.seats] == [
        tuple(seat.values()) for seat in old["seats"]
    ]
    assert [seat._asdict() for seat in book.last_table().seats] == golden["record"]["tables"][0][
        "seats"
    ]
    watched, done = (read_entry(entry) for entry in golden["games"])
    assert (watched.local, [says_done(entry) for entry in golden["games"]]) == ([], [False, True])
    position = done.match.position()
    assert (position["rules"], position["helped"]) == ({"exact": False}, [0])
    assert (
        position["edition"].items() >= Shelf(saves, "nachtwacht").get("Oma’s doos").edition.items()
    )
    assert done.orders(0) == {"young": True, "chores": True}


def test_a_sticker_is_new_in_the_first_game_that_earned_it_under_any_name():
    book, first, second = Book(device()), finished("nachtwacht", 1), finished("nachtwacht", 2)
    book.count(first)
    book.count(second)
    book.rename("Anna", "Ann")
    games = book.counted(first), book.counted(second)
    had, has = (set(game.seats[0].stickers) for game in games)
    assert had & has and has - had
    assert [set(first_earned(game, 0, book.results())) for game in games] == [had, has - had]
    book.delete("Ann")
    assert first_earned(book.counted(first), 0, book.results()) == []


@pytest.mark.parametrize(
    ("solved", "today", "expected"),
    [
        ([], 0, (0, 0)),
        ([0, 1, 2], 2, (3, 3)),
        ([0, 1, 2], 3, (3, 3)),  # Today's is still to come.
        ([0, 1, 2], 1, (2, 2)),  # Tomorrow's, from a link.
        ([0, 1, 2, 4], 4, (1, 3)),
        ([0, 1, 2, 4, 3], 4, (5, 5)),  # The missed day, made up for.
        ([0, 7, 8, 9], 0, (1, 1)),
    ],
)
def test_the_streak(solved, today, expected):
    player = solver_of(*[DAY + timedelta(days) for days in solved])
    assert streak(player, DAY + timedelta(today)) == expected


@pytest.mark.parametrize(
    ("games", "level"),
    [
        ("easy+ easy+", None),
        ("easy+ easy- easy+ easy+", "casual"),
        ("easy+ easy+ easy+ easy-", None),
        ("normal- easy+ easy+ easy+", None),
        ("easy- normal+ normal+ normal+", "hard"),
        ("hard+ hard+ hard+", None),
    ],
)
def test_the_next_level_is_due_after_three_wins_in_four(games, level):
    def result(time, game):
        won = game.endswith("+")
        seats = Seat("here", "Anna", won, ()), Seat(game[:-1], None, not won, ())
        return Result(str(time), "nachtwacht", time, seats)

    results = [result(*game) for game in enumerate(games.split())]
    assert next_level(results) == (level and Promotion("Anna", "nachtwacht", level))


def test_a_puzzle_that_waited_for_room_does_not_undo_another_tabs():
    saves = device()
    saves.store.failures = [True]
    for level, tab in ((1, saves), (2, Saves(saves.store, {}))):
        Book(tab).solve(PuzzleName("nachtwacht", DAY, level), DAY)
    saves.retry()
    assert len(Book(Saves(saves.store, {})).solver().solved) == 2


def test_a_clock_that_is_set_back_takes_no_streak_away():
    book = Book(device())
    for days in (0, 1, 2, 3):
        book.solve(PuzzleName("nachtwacht", DAY + timedelta(days), 1), DAY + timedelta(1))
    assert streak(book.solver(), date(1970, 1, 1)) == (0, 2)


def test_a_typed_name_that_is_a_heros_is_a_players():
    book = Book(device())
    table = SetUp("nachtwacht", [Sitter("Wilko", hero="wilko"), Sitter(hero="keelin")], {})
    book.remember(table)
    first = table.session()
    book.count(first, [seat.name for seat in table.seats])
    book.count(rematch := computer.rematch(first))
    for session in (first, rematch):
        assert [seat.name for seat in book.counted(session).seats] == ["Wilko", GUEST]


def test_a_game_under_way_stays_its_players_when_another_takes_their_name():
    book, session = Book(device()), finished()
    book.count(Session(session.match.until(0)), ["Anna", "Ben"])
    book.rename("Anna", "Mum")
    book.remember(ANNAS_TABLE)
    book.count(session)
    assert [bool(scores(book, name).by_game) for name in ("Mum", "Anna")] == [True, False]


def test_whoever_plays_alone_is_the_young_player_until_another_is_chosen():
    book = Book(device())
    book.remember(ANNAS_TABLE)
    assert book.regular()[:3] == book.solver()[:3] == ("Anna", "wilko", True)
    book.choose_solver(GUEST)
    assert book.regular().name == book.solver().name == GUEST
    book.remember(ANNAS_TABLE)
    assert (book.regular().name, book.solver().name) == ("Anna", GUEST)


def test_a_new_name_over_a_young_players_seat_starts_with_the_switches_off():
    anna, other = Player("Anna", "wilko", True, True), Sitter("Ben")
    before = Sitter("Anna", "here", "wilko", True, True, True)
    typed_over = reseated([before._replace(name="Opa"), other], 0, before, [anna])
    assert typed_over == [Sitter("Opa", hero="wilko"), other]
    assert reseated([Sitter("anna"), other], 0, Sitter(), [anna])[0] == before._replace(
        chores=False
    )
    assert reseated([before, other], 0, before, []) == [before, other]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", [GUEST, "Vladimir", "robot", "Keelin"])
def test_anyone_can_play_the_computer_whatever_they_are_called(game, name):
    session = duel(game, Player(name, young=True), "easy", {})._replace(by_hand=True).session()
    assert young_seats(session) == [0] and session.match.names[0] != session.match.names[1]


def test_stock_names_follow_the_language_and_stay_the_guests():
    match = duel("haunting-house", Player(GUEST), "easy", {}).session().match
    with patch("gloaming.core.names._", lambda text, **values: text.upper()):
        assert match.names == ["EXPLORER", "ROBOT"]
        (book := Book(device())).count(finished(names=("Explorer", "Robot")))
    assert [player.name for player in book.players()] == [GUEST]


def test_the_stairs_count_however_a_pawn_gets_there():
    state = gloaming.new_match("second-story", seed=1, helped=[0]).state
    state.tiles = state.tiles | {"Ue1": state.tiles["Ue1"]._replace(doors="NESW")}
    earned = GAMES["second-story"].album().earned
    assert list(earned(events.Stepped(0, "Ue1", "stairs", "passage"), state)) == [(0, "stairs")]
    swapped = earned(events.SwappedPlaces(0, 1, "stairs", "Ga1"), state)
    assert set(swapped) == {(0, "card-places"), (1, "stairs")}


def test_a_puzzle_is_found_in_a_message():
    name = PuzzleName("second-story", DAY, 3)
    assert puzzle_in(f"Can you solve it? https://example.org/#{name}.") == name
    assert not puzzle_in("puzzle/nachtwacht/2027-02-30/1")
