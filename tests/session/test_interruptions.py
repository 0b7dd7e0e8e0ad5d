"""Disks, for people so slow that they never tap before the game has come to rest."""

from pathlib import Path
from random import Random

import pytest

import gloaming
from gloaming.house.rules.geometry import GRID
from gloaming.house.rules.state import CARDS
from gloaming.session import moments
from gloaming.session.remote.seeded import SeededSession
from gloaming.session.session import Session

DISKS = ("trade", "cancel", "switch", "hold")
TABLES = {
    "shared": ["here"] * 3,
    "shared with a bot": ["here", "easy", "here"],
    "alone": ["easy", "here", "easy"],
    "live": ["here", "link", "link"],
}


def crowded(seed, table, hands=None):
    """Two slots in a house full of marks and disks."""
    random = Random(seed)
    cards = [*CARDS, "move1", "move2", "move2"]
    if table == "live":  # A switch is armed by its places, and this card may move a disk.
        cards.remove("tiles")
    tiles = {place: {"doors": "NESW"} for place in GRID}
    for place in random.sample([place for place in GRID if place[0] == "G"], 16):
        tiles[place] |= {"mark": "left", "disk": random.choice([None] * 4 + ["ghost", "hold"])}
    position = {
        "game": "second-story",
        "rules": {"open_disks": bool(seed % 5)},
        "tiles": tiles,
        "pawns": random.sample(["Gb2", "Gc2", "Gd4", "Gf5", "Gc5"], 3),
        "exit": "Gf6",
        "stairs": 1,
        "first": random.randrange(3),
        "phase": "random",
        "cards": [random.choices(cards, k=2) for _seat in range(3)],
        "hands": [random.choices(DISKS, k=random.randrange(4)) for _seat in range(3)],
    }
    position["hands"] = hands or position["hands"]
    return gloaming.from_position(position, seed).relabelled(seats=TABLES[table])


def is_done(match):
    return match.result or match.state.phase == "plan"


def deeds(match):
    """Each action but the silent passes, with its seat and moment."""
    question = match.record.game.policy.question
    plies = zip(match.history, match.actions, strict=False)
    told = [(ply.state.to_move, question(ply.state), action) for ply, action in plies]
    return [deed for deed in told if not (deed[1] and deed[2] == "pass")]


def some_line(match, random):
    match = match.copy()
    while not is_done(match):
        is_silent = match.state.moment and random.random() < 0.7
        match.play("pass" if is_silent else random.choice(match.legal_actions()))
    return deeds(match)


class Table:
    """One session, or one for each seat of a live game."""

    def __init__(self, match, think):
        self._think = think
        self.devices = [Session(match)]
        if "link" in match.seats:
            seats = range(len(match.seats))
            self.devices = [SeededSession(Session(match.copy(), seat)) for seat in seats]
        self.match = self.devices[0].match

    def _share(self, source):
        for device in self.devices:
            for action in source.match.actions[device.count :]:
                device.play(action)

    def resting(self):
        """The devices that wait for a tap, once all that goes by itself has gone."""
        while True:
            for device in self.devices:
                self._share(device)
            if is_done(self.match):
                return []
            steps = [(device, device.next_step()) for device in self.devices]
            for device, step in steps:
                if step.kind in ("now", "forced"):
                    device.play(step.actions[0])
                    break
                if step.kind == "think":
                    device.propose(self._think(device.match))
                    break
            else:
                return [device for device, step in steps if step.kind != "send"]


def look(session, seat):
    session.speak(seat)
    if session.next_step().kind == "curtain":
        session.lift_curtain()


def confirm(session, seat, chance, action):
    look(session, seat)
    session.look_at(chance)
    assert action in session.next_step().actions
    assert session.shown().to_move == seat
    session.choose(action)


def fidget(session, random):
    """Someone looks, perhaps arms a disk and thinks better of it, and puts the disks away."""
    seat = random.choice(session.local)
    later = [chance for chance in session.disks.chances(seat) if chance.when == "later"]
    if later and not session.disks.armed:
        confirm(session, seat, later[0], later[0].actions[0])
        look(session, seat)
        session.take_back()
    look(session, seat)
    session.go_on()


def chance_for(session, deed):
    seat, moment, action = deed
    for chance in session.disks.chances(seat) if seat in session.local else ():
        for state in chance.states:
            if session.policy.question(state) == moment and action in state.legal_actions():
                return chance
    return None


@pytest.mark.parametrize("table", TABLES)
def test_every_line_that_the_rules_allow_can_be_reached(table):
    used = set()
    for seed in range(60):
        random, match = Random(seed), crowded(seed, table)
        line = some_line(match, random)

        def expected(match, line=line):
            """The line's next action here; or anything, while a late disk is still to come."""
            done, state = deeds(match), match.state
            here = state.to_move, match.record.game.policy.question(state)
            if done != line and done == line[: len(done)] and line[len(done)][:2] == here:
                return line[len(done)][2]
            return match.legal_actions()[-1]

        people = Table(match, expected)
        for _tap in range(300):
            if not (resting := people.resting()):
                break
            session = random.choice(resting)
            if session.speaker is not None:  # Who picks up a disk is shown it.
                session.go_on()
                continue
            done = deeds(session.match)
            shared = next((n for n, deed in enumerate(done) if deed != line[n]), len(done))
            disk = next((deed for deed in line[shared:] if deed[1]), None)
            chance = disk and not session.disks.armed and chance_for(session, disk)
            step = session.next_step()
            if random.random() < 0.2:
                fidget(session, random)
            elif chance and (chance.when != "later" or table == "live" or random.random() < 0.3):
                used.add(chance.when)
                confirm(session, disk[0], chance, disk[2])
            elif step.kind == "choose":
                session.choose(expected(session.decision()))
            else:
                session.go_on()
        assert deeds(people.match) == line, f"seed {seed}"
    assert used == ({"now", "later"} if table == "live" else {"past", "now", "later"})


@pytest.mark.parametrize("table", TABLES)
def test_a_confirmed_disk_is_played_unless_taken_back_or_overtaken_and_told(table):
    fates = set()
    for seed in range(60):
        random, match = Random(seed), crowded(seed, table)
        people = Table(match, lambda match, r=random: r.choice(match.legal_actions()))
        waiting = {}  # Each confirmed disk's device, and how often it had been played before.
        while True:
            resting = people.resting()
            for deed, (session, before) in list(waiting.items()):
                if deeds(session.match).count(deed) > before:
                    fates.add("played")
                elif deed not in [(d.seat, d.moment, d.action) for d in session.disks.armed]:
                    assert deed[0] in session.disks.overtaken, f"seed {seed}"
                    assert not was_passed_over(session.match, deed), f"seed {seed}"
                    fates.add("told")
                else:
                    continue
                del waiting[deed]
            if not resting:
                break
            session = random.choice(resting)
            seat, step, luck = random.choice(session.local), session.next_step(), random.random()
            if luck < 0.35 and (chances := session.disks.chances(seat)):
                chance = random.choice(chances)
                confirm(session, seat, chance, action := random.choice(chance.actions))
                state = next(state for state in chance.states if action in state.legal_actions())
                deed = seat, session.policy.question(state), action
                waiting[deed] = session, deeds(session.match).count(deed)
            elif luck < 0.5:
                look(session, seat)
                if luck < 0.4:
                    session.take_back()
                    waiting = {deed: w for deed, w in waiting.items() if deed[0] != seat}
                session.go_on()
            elif step.kind == "choose":
                session.choose(random.choice(step.actions))
            else:
                session.go_on()
        assert not waiting, f"seed {seed}"
    assert fates == {"played", "told"}


def was_passed_over(match, deed):
    """Whether its seat was asked, could have played it, and no other disk came after that."""
    question, missed = match.record.game.policy.question, False
    for ply, action in zip(match.history, match.actions, strict=False):
        if question(ply.state) == deed[1]:
            could = ply.state.to_move == deed[0] and deed[2] in ply.state.legal_actions()
            missed = action == "pass" and (missed or could)
    return missed


@pytest.mark.parametrize("table", ["shared", "live"])
def test_where_others_watch_no_stop_depends_on_what_a_disk_is(table):
    def stops(seed, disk):
        people, found = Table(crowded(seed, table, [[disk], [], [disk]]), None), []
        while resting := people.resting():
            step = resting[0].next_step()
            found.append((people.match.actions, step[:2]))
            resting[0].choose(step.actions[0]) if step.kind == "choose" else resting[0].go_on()
        return found

    for seed in range(15):
        assert all(stops(seed, disk) == stops(seed, "trade") for disk in DISKS[1:])


def test_nothing_winds_back_across_what_has_been_shown():
    for seed in range(40):
        match = crowded(seed, "shared")
        while not is_done(match):
            match.play(Random(len(match.history)).choice(match.legal_actions()))
            for ply in moments.open_plies(match, 0)[:1]:
                since = {e.kind for later in match.history[ply + 1 :] for e in later.state.events}
                assert not since & {"slot", "ghost", "pick", "planning", "over", *DISKS}


@pytest.mark.parametrize("third_answers", [False, True])
def test_a_cancel_holds_whatever_the_third_seat_does_meanwhile(third_answers):
    link = Path(__file__).with_name("about-to-win.txt").read_text("utf-8")
    table = Table(gloaming.open_link(link), None)
    (session,) = table.resting()
    look(session, 0)  # The second to play.
    session.choose("disk cancel")
    assert (table.resting(), session.announcer) == ([session], 0)
    look(session, 1)
    session.choose("disk trade 2") if third_answers else session.go_on()
    while table.resting() and session.next_step().kind == "ask" and session.disks.armed:
        session.go_on()
    played = [seat for seat, moment, _action in deeds(session.match) if moment]
    assert (played, session.match.result) == ([1, 0] if third_answers else [0], None)
