"""What holds for every game, at every number of seats and in random mixes of its options.

The toy game is one of them.
"""

import json
import random
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

import gloaming
from gloaming.bots import PLAYERS, make_player
from gloaming.bots.hints import suggest
from gloaming.core.evaluation import run_to_end
from gloaming.core.rng import Rng
from gloaming.core.state import ONLOOKER
from gloaming.games import GAMES
from gloaming.learning import Encoding
from tests.mixes import random_options
from tests.toy import LANTERNS


class Table(NamedTuple):
    game: str
    players: int
    mix: int = 0  # The seed of its house rules, helped seats and box; 0 for the standard game.

    def options(self):
        return random_options(self.game, self.players, random.Random(self.mix)) if self.mix else {}

    def new_match(self):
        return gloaming.new_match(self.game, self.players, self.players, **self.options())

    def start(self):
        record = self.new_match().record
        return record.game.set_up(self.players, record.options or {}, record.ruleset())

    def every_action(self):
        return GAMES[self.game].codec.every_action(self.start())


TABLES = [Table(game.name, n) for game in (*GAMES.values(), LANTERNS) for n in game.players]
TABLES += [Table(game, 2 + mix % 2, mix) for game in GAMES for mix in (1, 2, 3)]
pytestmark = pytest.mark.parametrize("table", TABLES, ids="{0.game}-{0.players}-{0.mix}".format)

SECRETS = {
    "cards": ["move1", "move2", "passage", "places", "turn90", "turn180", "tiles"],
    "hands": ["trade", "cancel", "switch", "hold"],
    "disk": ["ghost", "trade", "cancel", "switch", "hold"],
}


@pytest.fixture(autouse=True)
def with_the_toy_game(monkeypatch):
    monkeypatch.setitem(GAMES, LANTERNS.name, LANTERNS)


@cache
def played(table):
    """By a bot, to finish soon, with random actions in between, to meet every kind of decision."""
    match, rng = table.new_match(), random.Random(table.players)
    bot = gloaming.bot("normal", 1)
    while match.result is None and len(match.actions) < 5000:
        at_random = rng.random() < 0.15
        match.play(rng.choice(match.legal_actions()) if at_random else bot.choose(match))
    return match


def decisions(table, most=None):
    """The match at each of its decisions and at its end, or at `most` of them, spread evenly."""
    match = played(table)
    last = len(match.actions)
    return (match.until(step) for step in (*range(0, last, last // (most or last) or 1), last))


def pieces(position):
    """What no action may add to or take from."""
    if position["game"] == "lanterns":
        return len(position["squares"])
    if position["game"] == "nachtwacht":
        squares = [*filter(None, position["heroes"]), *position["monsters"], *position["portals"]]
        assert len(squares) == len(set(squares))
        points = sum(position["scores"]) + sum(position["monsters"].values())
        return len(position["portals"]), points + sum(
            gloaming.from_position(position).state.unplaced
        )
    tiles = position["tiles"].values()
    shapes = Counter(
        (len(t["doors"]), t["doors"] in ("NS", "EW"), t["trapdoor"], t["mark"]) for t in tiles
    )
    disks = Counter(tile["disk"] for tile in tiles if tile["disk"])
    disks.update(disk for pile in (*position["hands"], position.get("spent", ())) for disk in pile)
    return shapes, disks + Counter(ghost=sum(position.get("ghosts", ()))), len(position["pawns"])


def with_other_secrets(truth, view, rng, key=None):
    if view == "hidden":
        return rng.choice(SECRETS[key])
    if isinstance(view, dict):
        return {key: with_other_secrets(truth[key], view[key], rng, key) for key in view}
    if isinstance(view, list):
        return [with_other_secrets(*pair, rng, key) for pair in zip(truth, view, strict=True)]
    assert view == truth
    return truth


def test_the_game_ends(table):
    match = played(table)
    assert set(match.result.winners) <= set(range(table.players))
    assert (match.to_move, match.legal_actions()) == (None, [])
    with pytest.raises(gloaming.IllegalAction) as refusal:
        match.play("pass")
    assert refusal.value.code == "game-over"


def test_every_bot_and_the_hint_find_a_legal_action(table):
    match = next(
        match for match in reversed(list(decisions(table, 12))) if len(match.legal_actions()) > 1
    )
    players = PLAYERS.keys() - {"hard-x10", "howler", "cinder"}  # Each searches as `hard` does.
    choices = [make_player(name, 1).choose(match) for name in players]
    hint = run_to_end(suggest(match))
    assert {*choices, hint.action} <= set(match.legal_actions())
    assert hint.reason.endswith(".")


def test_every_event_has_a_sentence(table):
    match, narrator = played(table), GAMES[table.game].narrator()
    for ply in range(len(match.history)):
        for event in match.events_at(ply, 0):
            assert narrator.narrate(event, match.view_at(ply, 0), match.names)[0]


def test_pieces_are_conserved(table):
    first, *later = (pieces(match.position()) for match in decisions(table, 70))
    assert all(each == first for each in later)


def test_every_decision_has_a_seat_and_distinct_known_actions(table):
    known = table.every_action()
    for match in decisions(table):
        actions = match.legal_actions()
        assert len(set(actions)) == len(actions)
        assert set(actions) <= known
        assert match.result or (actions and match.to_move in range(table.players))


def test_every_position_resumes_the_same_decision(table):
    for match in decisions(table, 70):
        position = match.position()
        again = gloaming.from_position(json.loads(json.dumps(position)))
        assert again.position() == position
        assert (again.to_move, again.result) == (match.to_move, match.result)
        assert again.legal_actions() == match.legal_actions()


def test_every_link_opens_at_its_own_decision(table):
    match = table.new_match()
    actions = played(table).actions
    for step, action in enumerate(actions):
        match.play(action)
        link = match.link()
        assert re.fullmatch(r"[0-9A-Za-z]{1,200}(-[0-9A-Za-z]{1,200})*", link)
        # Opening every link of a long game would take quadratic time.
        if step < 60 or step % 53 == 0 or match.result:
            again = gloaming.open_link(link)
            assert (again.actions, again.position()) == (match.actions, match.position())


def test_a_match_from_a_position_has_a_link_too(table):
    for match in decisions(table, 8):
        again = gloaming.from_position(match.position(), seed=5)
        for _action in range(9):
            if again.result is None:
                again.play(again.legal_actions()[-1])
        assert gloaming.open_link(again.link()).position() == again.position()


def test_undo_retraces_the_game_and_playing_on_meets_the_same_chance(table):
    whole = played(table)
    match = gloaming.open_link(whole.link())
    forwards = [(step.position(), step.link()) for step in decisions(table, 40)]
    backwards = {}
    while True:
        backwards[match.link()] = match.position()
        if not match.actions:
            break
        match.undo()
    assert all(backwards[link] == position for position, link in forwards)
    for action in whole.actions:
        match.play(action)
    assert (match.link(), match.position()) == (whole.link(), whole.position())


def test_a_copy_goes_its_own_way(table):
    for match in decisions(table, 20):
        before, twin = (match.position(), match.link()), match.copy()
        for _action in range(5):
            if twin.result is None:
                twin.play(twin.legal_actions()[-1])
        assert (match.position(), match.link()) == before
        assert GAMES[table.game].position(match.view_at(-1, 0)) == match.view(0)


def test_a_sample_looks_the_same_to_its_seat_and_has_no_history(table):
    for step, match in enumerate(decisions(table, 60)):
        seat = step % table.players
        sample = match.sample(seat, step)
        assert (sample.view(seat), sample.actions) == (match.view(seat), [])
        real, guessed = pieces(match.position()), pieces(sample.position())
        if table.game == "second-story":  # Of a box with spare disks, it may leave out others.
            assert guessed[1] <= Counter(match.state.edition.disks)
            real, guessed = ((shapes, disks.total(), n) for shapes, disks, n in (real, guessed))
        assert guessed == real
        assert seat != match.to_move or sample.legal_actions() == match.legal_actions()


def test_samples_deal_the_future_anew(table):
    futures = set()
    for seed in range(4):
        sample = played(table).until(3).sample(0, seed)
        for _action in range(60):
            if sample.result is None:
                sample.play(sample.legal_actions()[0])
        futures.add(json.dumps(sample.position()))
    assert len(futures) == 4


def test_matches_that_differ_only_in_secrets_look_the_same(table):
    rng, logs_compared = random.Random(1), 0
    for step, match in enumerate(decisions(table, 50)):
        seat, truth = step % table.players, match.position()
        one = gloaming.from_position(truth, seed=1)
        other = gloaming.from_position(with_other_secrets(truth, one.view(seat), rng), seed=2)
        assert (one.view(seat), one.to_move) == (other.view(seat), other.to_move)
        assert one.sample(seat, 3).record == other.sample(seat, 3).record
        if match.result:
            continue
        action = played(table).actions[len(match.actions)]
        if action not in other.legal_actions():
            assert action.startswith("disk") and match.to_move != seat
            continue
        one.play(action)
        is_secret = action.startswith("plan") and match.to_move != seat
        other.play(rng.choice(other.legal_actions()) if is_secret else action)
        if one.view(seat) == other.view(seat):  # Else the action has shown a secret, or rolled.
            logs = [[event.as_json() for event in m.events_at(1, seat)] for m in (one, other)]
            assert logs[0] == logs[1]
            logs_compared += 1
    assert logs_compared > 5 or not GAMES[table.game].has_secrets


def test_a_diagram_and_a_tensor_show_what_the_seat_knows_and_no_more(table):
    rng, game = random.Random(1), GAMES[table.game]
    seen = {}
    for step, match in enumerate(decisions(table, 14)):
        seat = step % (table.players + 1) - 1  # The onlooker too.
        truth, view = match.position(), game.position(match.view_at(-1, seat))
        twins = [truth, with_other_secrets(truth, view, rng)]
        one, other = (shown(table, gloaming.from_position(each), seat) for each in twins)
        assert one == other
        seen[json.dumps([view, seat])] = one
    assert len({text for text, _svg, _tensor in seen.values()}) > 0.8 * len(seen)
    assert len({tensor for _text, _svg, tensor in seen.values()}) > 0.8 * len(seen)


@cache
def encoding(table):
    return Encoding(GAMES[table.game], table.start())


def shown(table, match, seat):
    tensor, asked = encoding(table).observe(match.state, seat), None if seat == ONLOOKER else seat
    assert len(tensor) == encoding(table).size and 0 <= tensor.min() <= tensor.max() <= 1
    return match.text(asked), match.svg(asked), tensor.tobytes()


def test_an_onlookers_guess_depends_on_nobodys_secrets(table):
    rng, write = random.Random(1), GAMES[table.game].position
    for match in decisions(table, 15):
        altered = with_other_secrets(match.position(), write(match.view_at(-1, ONLOOKER)), rng)
        guesses = [each.state.copy() for each in (match, gloaming.from_position(altered))]
        for guess in guesses:
            guess.resample_hidden(ONLOOKER, Rng(1))
        assert write(guesses[0]) == write(guesses[1])


def test_any_other_action_is_refused_with_a_reason(table):
    rng = random.Random(1)
    known = sorted(table.every_action())
    for match in decisions(table, 40):
        legal, before = match.legal_actions(), match.position()
        words = rng.choice(legal or known).split()
        near_misses = [" ".join([*words[:-1], rng.choice(known).split()[-1]]) for _ in range(9)]
        for action in [*rng.sample(known, 9), *near_misses, words[0], " ".join(words * 2)]:
            if GAMES[table.game].respell(action) not in legal:
                with pytest.raises(gloaming.IllegalAction, match=r"\w \w"):
                    match.play(action)
        assert match.position() == before
