"""The public API at its edges."""

import copy
import pickle

import numpy as np
import pytest

import gloaming
from gloaming.core.match import Match
from gloaming.games import GAMES


def under_way(game="second-story", actions=50, **settings):
    match = gloaming.new_match(game, seed=3, **settings)
    for _action in range(actions):
        match.play(match.legal_actions()[-1])
    return match


def wreck(data):
    for inner in list(data.values() if isinstance(data, dict) else data):
        if isinstance(inner, dict | list):
            wreck(inner)
    data.clear()


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("game", ["chess", None, ["nachtwacht"], b"nachtwacht"]),
        ("players", [1, 4, True, 2.0, "2", None, 10**5000]),
        ("seed", [-1, 2**64, False, 1.0, "7", [7], float("nan")]),
        ("names", ["Al", ["Al"], ["Al", 5], ["Al", ""], ["Al", "o" * 101], {"Al", "Bo"}, 0]),
        ("seats", ["here", ["here", "away"], ["here", None], ["here", []], []]),
        ("options", [{}]),
        ("start", [{}]),
        ("self", [None]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_settings_are_refused_by_name(key, values):
    for value in values:
        with pytest.raises(gloaming.BadOptions, match=key):
            gloaming.new_match(**{"game": "nachtwacht", key: value})


def test_an_option_of_another_game_is_unknown():
    with pytest.raises(gloaming.BadOptions, match="short"):
        gloaming.new_match("haunting-house", short=True)


@pytest.mark.parametrize("seed", [0, 2**64 - 1])
def test_the_first_and_the_last_seed_travel_in_a_link(seed):
    match = gloaming.new_match("second-story", seed=seed)
    assert gloaming.open_link(match.link()).position() == match.position()


def test_without_a_seed_every_match_is_another():
    assert gloaming.new_match("nachtwacht").link() != gloaming.new_match("nachtwacht").link()


def test_numpy_values_and_tuples_do_for_numbers_texts_and_lists():
    match = gloaming.new_match("nachtwacht", np.int64(2), np.uint64(7), names=("Al", "Bo"))
    match.play(np.array(match.legal_actions())[0])
    assert type(match.actions[0]) is str
    assert match.view(np.int8(1)) == gloaming.open_link(match.link()).position()


@pytest.mark.parametrize("seat", [-1, 2, True, None, "0", 0.0, []])
def test_only_a_seat_has_a_view_or_a_sample(seat):
    for ask in (under_way(actions=0).view, lambda seat: under_way(actions=0).sample(seat, 1)):
        with pytest.raises(gloaming.BadOptions, match="seat"):
            ask(seat)


@pytest.mark.parametrize("game", GAMES)
def test_what_is_no_action_is_refused_in_a_short_printable_sentence(game):
    match = under_way(game, 30)
    odd = [None, 3, [], {}, b"pass", np.array([1, 2]), "", " ", "\ud800", "\x1b[2J", "x" * 10**6]
    for action in odd:
        with pytest.raises(gloaming.IllegalAction) as refusal:
            match.play(action)
        assert refusal.value.code == "unknown-action"
        assert str(refusal.value).isprintable() and len(str(refusal.value)) < 100


def test_there_is_nothing_to_undo_at_the_start():
    for match in (under_way(actions=0), under_way().sample(0, 1)):
        with pytest.raises(gloaming.IllegalAction) as refusal:
            match.undo()
        assert refusal.value.code == "nothing-to-undo"


def test_what_was_legal_before_an_undo_is_refused_after_it():
    match = under_way("nachtwacht", 2)
    placing = match.legal_actions()[0]
    match.undo()
    with pytest.raises(gloaming.IllegalAction):
        match.play(placing)


def test_a_samples_link_keeps_the_house_rules_and_the_helping_hand():
    sample = under_way(actions=9, rules={"open_disks": True}, helped=[1]).sample(0, 1)
    position = gloaming.open_link(sample.link()).position()
    assert (position["rules"], position["helped"]) == ({"open_disks": True}, [1])


def test_a_link_whose_position_has_another_number_of_seats_was_altered():
    match = gloaming.from_position(under_way("nachtwacht", 20).position())
    match.record = match.record._replace(players=3)
    with pytest.raises(gloaming.BadLink, match="altered"):
        gloaming.open_link(match.link())


def test_the_link_follows_a_change_of_mind():
    match, fresh = under_way("nachtwacht", 40), under_way("nachtwacht", 20)
    match.link()
    for _action in range(20):
        match.undo()
    for each in (match, fresh):
        each.play(each.legal_actions()[0])
    assert match.link() == fresh.link()


def test_undo_does_not_replay_from_the_start(monkeypatch):
    match, replayed = under_way("nachtwacht", 900), []
    kind = type(match.history.working)
    apply = kind.apply
    monkeypatch.setattr(kind, "apply", lambda *both: (replayed.append(both), apply(*both)))
    match.undo()
    assert 0 < len(replayed) < 32


@pytest.mark.parametrize(
    ("game", "edition"),
    [("nachtwacht", {"scores": [1, 2]}), ("second-story", {"disks": {"hold": 3}})],
)
def test_data_that_was_passed_in_or_handed_out_is_not_shared(game, edition):
    settings = {"names": ["Al", "Bo"], "seats": ["here", "link"], "edition": copy.deepcopy(edition)}
    match = under_way(game, **settings)
    position = match.position()
    resumed = gloaming.from_position(position)
    expected = copy.deepcopy((position, match.link(), resumed.link(), match.legal_actions()))
    for data in (settings, position, match.view(0), match.legal_actions(), match.actions):
        wreck(data)
    match.names.clear()
    assert (match.position(), match.link(), resumed.link(), match.legal_actions()) == expected


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))]
)
def test_pythons_own_copies_are_independent_matches(game, duplicate):
    match = under_way(game)
    twin, link = duplicate(match), match.link()
    twin.play(twin.legal_actions()[0])
    assert match.link() == link
    match.play(match.legal_actions()[0])
    assert (twin.link(), twin.position()) == (match.link(), match.position())


def test_errors_can_come_back_from_another_process():
    error = pickle.loads(pickle.dumps(gloaming.BadLink("altered", "Why.")))
    assert (type(error), error.code, str(error)) == (gloaming.BadLink, "altered", "Why.")


@pytest.mark.parametrize(
    "name",
    ["Zoë 👻", "<b>&amp;{0}%s", "\ud800", "\ud83d\udc7b", "\0\n", "\u202eא", "👻" * 100, "easy"],
)
def test_any_name_travels_in_a_link(name):
    match = gloaming.new_match("haunting-house", names=[name, name], seats=["link", "hard"])
    again = gloaming.open_link(match.link())
    assert (again.names, again.seats) == ([name, name], ["link", "hard"])


class _Ones:
    """A dealer who always deals the first outcome."""

    def settle(self, state, draws):
        while state.chances():
            state.resolve(0)
            draws += 1
        return draws


def test_another_dealer_deals_for_play_undo_and_transitions():
    record = gloaming.new_match("nachtwacht", seed=1).record
    match = Match(record, dealer=_Ones())
    for _action in range(70):
        match.play(match.legal_actions()[0])
    match.undo()
    steps = [step for ply in range(1, 70) for step in match.copy().transitions_to(ply, 0)]
    rolls = [step.event.dice for step in steps if step.event.kind == "roll"]
    assert len(rolls) > 5
    assert set(rolls) == {match.state.dice}
