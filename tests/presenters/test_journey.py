"""The map, a night's card and its end; and that stars are kept, exported and merged."""

from itertools import count, permutations

from gloaming.journey import NIGHTS
from gloaming.presenters import ending, journey, rivals
from gloaming.session.players.entries import GUEST, Player
from gloaming.session.players.progress import Progress, begin, traveller
from gloaming.session.players.rating import duels_of, met, rival_for
from gloaming.session.players.seating import duel
from tests.journey.attempts import attempt, play_out
from tests.presenters.sitting import FakeDevice, sit_at, speaking
from tests.session.saving.devices import export, take_in

FIRST, SECOND = NIGHTS[:2]


def seeds_with(earned, player="casual"):
    return (seed for seed in count() if FIRST.earned(attempt(FIRST, player, seed)) == earned)


def finish(device, seed, name="Ann", player="casual"):
    session = begin(FIRST, device.book.player(name), device.book, seed=seed)
    play_out(session.match, [player, *FIRST.rivals], seed)
    device.book.count(session)
    return session


def end_of(session, device):
    return journey.ending(ending.of(session, device), session, device.book)


def progress_of(device, name="Ann"):
    return Progress(name, device.book.results())


def test_a_win_earns_stars_for_that_player_and_opens_the_next_night():
    device = FakeDevice()
    assert [stop.is_open for stop in journey.stops(progress_of(device))] == [True] + [False] * 23
    end, stars = end_of(finish(device, next(seeds_with((0, 1)))), device)
    assert [star.is_earned for star in stars] == [True, True, False]
    assert (end.buttons[0].label, end.buttons[0].argument) == ("Next night", SECOND.key)
    first, second, third = journey.stops(progress_of(device))[:3]
    assert first.label == "Night 1: The tiny cube, 2 of 3 stars"
    assert second.is_next and not third.is_open
    assert progress_of(device).beaten == met(device.book.results()) == {"fuzz"}
    assert progress_of(device, GUEST).total == 0
    assert duels_of("Ann", "nachtwacht", device.book.results()) == []
    device.book.rename("Ann", "Anna")
    assert traveller(device.book).name == "Anna" and progress_of(device, "Anna").total == 2


def test_a_loss_gives_a_tip_and_the_third_a_helping_hand_and_the_next_night():
    device, seeds = FakeDevice(), seeds_with((), "random")
    for losses in (1, 2, 3):
        end, stars = end_of(finish(device, next(seeds), player="random"), device)
        assert not stars and end.kind_words == [(FIRST.words.tip, "lantern")]
        assert end.buttons[0].label == "Try again"
        assert bool(end.helping_hand) == (SECOND in progress_of(device).open) == (losses == 3)
    assert journey.card(FIRST, progress_of(device)).helping_hand[0].command == "attempt-helped"


def test_playing_on_from_the_review_earns_nothing():
    device = FakeDevice()
    branch = finish(device, next(seeds_with((), "random")), player="random").branch(0)
    play_out(branch.match, ["normal", "random"], 1)
    device.book.count(branch)
    assert branch.match.result.winners == (0,) and progress_of(device).total == 0
    assert end_of(branch, device)[0].buttons[0].label == "Rematch"


def test_stars_merge_alike_in_any_order_and_however_often():
    files = []
    for earned in [(0,), (0, 1), (0, 2)]:
        finish(device := FakeDevice(), next(seeds_with(earned)))
        files.append(export(device.saves))
    for order in permutations(files):
        device = FakeDevice()
        for file in (*order, order[0]):
            take_in(device.saves, file)
        assert progress_of(device).stars(FIRST) == {0, 1, 2}
        assert len(list(device.book.results())) == 3


def test_a_child_is_spoken_to_and_pointed_through_a_night():
    device = FakeDevice()
    sitting = sit_at(begin(FIRST, Player(GUEST, young=True), device.book, seed=1), device).play()
    choices = [table for table in sitting.tables if table.turn == "choose"]
    assert choices and all(table.speech and table.pointing for table in choices)
    assert progress_of(device, GUEST).total == FIRST.stars(sitting.session.match) > 0


def test_a_win_against_a_rival_leads_to_a_stronger_one():
    device, ann = FakeDevice(), Player("Ann", ids=("a",))
    session = duel("nachtwacht", ann, "fuzz", {"short": True}).session(1)
    device.book.count(session, ["Ann", GUEST])
    play_out(session.match, ["normal", "random"], 1)
    device.book.count(session)
    results = list(device.book.results())
    assert rival_for("Ann", "nachtwacht", results) != "fuzz"
    assert rival_for("Bo", "nachtwacht", results) == rival_for("Ann", "second-story", results)
    assert rivals.next_rival(session, device.book).player == "Ann"
    with speaking("nl"):
        assert rivals.last_word(session.match)[0].count("Dat was leuk!") == 1
        assert session.match.names == ["Ann", "Kleine Pluis"]
