"""Two tabs and a friend do anything, in any order, on a store that fills up or fails."""

import json
from collections import Counter
from functools import cache
from itertools import count
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import gloaming
from gloaming.session.saving.backup import write_backup
from gloaming.session.saving.merge import from_link
from gloaming.session.saving.saves import SavedGame, Saves
from gloaming.session.saving.store import DAMAGED_KEYS, GAME_KEYS
from gloaming.session.saving.trash import Trash
from tests.session.saving.devices import FakeStore, after, device, import_games

TAB = st.integers(0, 1)
PICK = st.integers(0, 20)
SEATS = {1: ["here", "here"], 2: ["here", "link"]}  # By seed.


def line_of(match):
    return (match.record.seed, *match.actions)


@cache
def line_in(text):
    return None if text.startswith("damaged") else line_of(match_in(text))


def match_in(text):
    return gloaming.open_link(json.loads(text)["link"])


def lines_in(texts):
    games = (text for key, text in texts.items() if key.startswith(GAME_KEYS) and "@" not in key)
    return [line for line in map(line_in, games) if line]


def covers(lines, line):
    return any(longer[: len(line)] == line for longer in lines)


class Tab:
    """Does with the saves what the page does."""

    def __init__(self, store):
        self.saves, self.open, self.unheard = Saves(store, {}), None, []

    def keep(self):
        outcome = self.open.save()
        if outcome == "behind":
            assert self.open.follow(self.saves.store.get(self.open.key))
        return outcome


class Device(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.store = FakeStore()
        self.tabs = [Tab(self.store), Tab(self.store)]
        self.had = set()  # Each line of play that was here, and that nobody gave up.
        self.trashed = [[], []]  # For each tab, the lines of each deletion.
        self.links, self.exports, self.damaged = [], [], Counter()
        self.written = {}
        self.clock = patch("gloaming.session.saving.saves.time", count(1).__next__)
        self.clock.start()

    def teardown(self):
        self.clock.stop()

    def kept(self):
        return [
            line
            for texts in (self.store.texts, *(tab.saves.tab for tab in self.tabs))
            for line in lines_in(texts)
        ]

    def keep(self, tab, changed=True):
        line = line_of(tab.open.session.match)
        outcome = tab.keep()
        if changed:
            self.bring_in([line])
            stored = self.store.get(tab.open.key)
            if outcome == "refused":
                assert line_in(tab.saves.tab[tab.open.key]) == line
            else:
                assert covers([line_in(stored)], line)

    def give_up(self, *lines):
        """What only these lines held may go. All else must stay."""
        self.had = {line for line in self.had if not covers(lines, line)}

    def bring_in(self, lines):
        """They are here now. They must stay, unless a refused undo of them is waiting in a tab."""
        assert all(covers(self.kept(), line) for line in lines)
        tabs = [tab.saves.tab for tab in self.tabs]
        replaced = [(tab.get(f"{key}@base"), tab[key]) for tab in tabs for key in tab]
        undone = [
            line_in(old)
            for old, new in replaced
            if old and not covers([line_in(new)], line_in(old))
        ]
        self.had.update(line for line in lines if not covers(undone, line))

    @initialize(seed=st.sampled_from([1, 2]))
    def both_tabs_open_one_game(self, seed):
        self.start(0, seed)
        self.resume(1, 0)

    @rule(at=TAB, seed=st.sampled_from([1, 2]))
    def start(self, at, seed):
        tab, session = self.tabs[at], after(1, seed=seed, seats=SEATS[seed])
        session.me = 0 if session.by_link else None
        tab.open = SavedGame(tab.saves, session)
        self.keep(tab)

    @rule(at=TAB, pick=PICK)
    def resume(self, at, pick):
        tab = self.tabs[at]
        if keys := tab.saves.all_keys():
            tab.open, tab.unheard = tab.saves.load(keys[pick % len(keys)]), []

    @rule(at=TAB, choices=st.lists(st.integers(0, 1), min_size=1, max_size=3))
    def play(self, at, choices):
        for choice in choices if (tab := self.tabs[at]).open else ():
            tab.open.session.play(tab.open.session.match.legal_actions()[-choice])
            self.keep(tab)

    @rule(at=TAB)
    def undo(self, at):
        if (tab := self.tabs[at]).open and tab.open.session.undo_point() is not None:
            before = line_of(tab.open.session.match)
            tab.open.session.undo()
            self.give_up(before)
            self.keep(tab)

    @rule(at=TAB)
    def send(self, at):
        if (tab := self.tabs[at]).open:
            self.links.append(tab.open.session.link())
            tab.open.session.mark_sent()
            self.keep(tab, changed=False)

    @rule(at=TAB, pick=PICK, choices=st.lists(st.integers(0, 1), max_size=3))
    def receive(self, at, pick, choices):
        tab = self.tabs[at]
        match = gloaming.open_link(self.links[pick % len(self.links)]) if self.links else None
        match = match or after(1).match
        for choice in choices:
            match.play(match.legal_actions()[-choice])
        tab.open, tab.unheard = tab.saves.receive(from_link(match)).saved, []
        assert covers([line_of(tab.open.session.match)], line_of(match))
        self.keep(tab)

    @rule(at=TAB, misses=st.booleans())
    def hear_of_the_other_tab(self, at, misses):
        tab = self.tabs[at]
        events, tab.unheard = tab.unheard, []
        for key, text in () if misses else events:
            is_news = tab.open and tab.open.key == key and not tab.open.wrote_last()
            if is_news and not tab.open.follow(text):
                self.keep(tab)

    @rule(at=TAB)
    def reload(self, at):
        old, tab = self.tabs[at], Tab(self.store)
        tab.saves.tab.update(old.saves.tab)
        self.tabs[at] = tab
        tab.saves.retry()

    @rule(at=TAB)
    def export(self, at):
        saves = self.tabs[at].saves
        self.exports.append(write_backup(saves))
        file = json.loads(self.exports[-1])
        lines = [line_of(gloaming.open_link(game["link"])) for game in file["games"]]
        assert Counter(lines) == Counter(lines_in(self.store.texts | saves.tab))
        assert Counter(file["damaged"]) == self.damaged
        fresh = device()
        assert import_games(fresh, self.exports[-1].encode()).added == len(set(lines))
        assert set(lines_in(fresh.store.texts)) == set(lines)

    @rule(at=TAB, pick=PICK)
    def import_(self, at, pick):
        if not self.exports:
            return
        tab, file = self.tabs[at], self.exports[pick % len(self.exports)]
        tab.open, before, waiting = None, dict(self.store.texts), tab.saves.unsaved()
        report = import_games(tab.saves, file.encode())
        games = {key: line_in(self.store.get(key)) for key in self.store.keys(GAME_KEYS)}
        assert report.added == len(games.keys() - before.keys())
        changed = [key for key in games if key in before and line_in(before[key]) != games[key]]
        # A copy that was waiting in the tab may be brought up to just what the store had.
        assert len(changed) <= report.updated <= len({*changed, *waiting})
        lines = [line_of(gloaming.open_link(game["link"])) for game in json.loads(file)["games"]]
        assert sum(report[:4]) == len(lines)
        missing = [line for line in lines if not covers(self.kept(), line)]
        assert len(missing) <= report.refused
        self.bring_in(set(lines) - set(missing))

    @rule(at=TAB, pick=PICK)
    def delete(self, at, pick):
        tab = self.tabs[at]
        keys = [key for key in tab.saves.newest_first() if line_in(tab.saves.text(key))]
        if not keys:
            return
        key, trash = keys[pick % len(keys)], Trash(tab.saves)
        lines = lines_in({key: self.store.get(key) or "damaged"})
        lines += lines_in({key: tab.saves.text(key)})
        for other in self.tabs:
            if other is tab or (other.open and other.open.key == key):
                other.open = None
        trash.delete([key])
        self.trashed[at].append(lines)
        self.give_up(*lines)
        assert trash.was_deleted(key) or tab.saves.text(key)  # A refused game may take the key.
        assert len(trash) == len(self.trashed[at])

    @rule(at=TAB)
    def undelete(self, at):
        if self.trashed[at]:
            self.tabs[at].open = None
            Trash(self.tabs[at].saves).undo()
            self.bring_in(self.trashed[at].pop())

    @rule(at=TAB)
    def find_damage(self, at):
        saves, text = self.tabs[at].saves, f"damaged {self.damaged.total()}"
        self.store.texts[f"{GAME_KEYS}x.{self.damaged.total()}"] = text
        self.damaged[text] += 1
        for key in saves.newest_first():
            saves.load(key)
        assert len(saves.damaged()) == self.damaged.total()

    @rule(room=st.sampled_from([0, 150, 400, 10**9]), failures=st.lists(st.booleans(), max_size=6))
    def fill_or_fail(self, room, failures):
        self.store.room, self.store.failures = self.store.used() + room, failures

    @invariant()
    def nothing_is_lost(self):
        kept = self.kept()
        assert [line for line in self.had if not covers(kept, line)] == []
        keys = self.store.keys(GAME_KEYS) + self.store.keys(DAMAGED_KEYS)
        texts = Counter(text for text in map(self.store.get, keys) if not line_in(text))
        assert texts == self.damaged

    @invariant()
    def tell_the_other_tab(self):
        """As storage events do. They wait until `hear_of_the_other_tab`."""
        for key in self.store.keys(GAME_KEYS):
            if (text := self.store.get(key)) != self.written.get(key):
                for tab in self.tabs:
                    if tab.open and tab.open.key == key and not tab.open.wrote_last():
                        tab.unheard.append((key, text))
        self.written = dict(self.store.texts)


TestDevice = Device.TestCase
TestDevice.settings = settings(
    derandomize=True, deadline=None, database=None, max_examples=120, stateful_step_count=40
)
