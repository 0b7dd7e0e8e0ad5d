"""Own boxes: the editor's drafts, the shelf and the link."""

import random
from pathlib import Path

import pytest

import gloaming
from gloaming.core.link import envelope
from gloaming.nachtwacht.rules.edition import CUBE_DIE, SQUARE_KEYS
from gloaming.nachtwacht.rules.geometry import cube_of
from gloaming.session.family.boxes import OwnBox, Shelf, read_box_link
from gloaming.session.family.drafts import CubeDraft, HouseDraft
from gloaming.session.family.work import Work, origin_of
from gloaming.session.saving.saves import Saves

BOX = OwnBox("nachtwacht", "Oma’s <b>doos</b>", {"size": 7, "scores": [10, 20]})


class Store(dict):
    is_full = False

    def write(self, key, text):
        if not self.is_full:
            self[key] = text
        return not self.is_full

    def remove(self, key):
        self.pop(key, None)

    def keys(self, prefix):
        return [key for key in self if key.startswith(prefix)]


def accepted(draft):
    try:
        return gloaming.new_match(draft.game, 3, 1, edition=draft.edition(), short=True)
    except gloaming.BadOptions:
        return None


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_tapped_a_cube_is_accepted_or_says_in_plain_words_what_is_missing(seed):
    rng, draft, verdicts = random.Random(seed), CubeDraft("nachtwacht", {}), set()
    for _tap in range(120):
        by, key = rng.choice([-1, 1]), rng.choice(["scores", "light_blue", "dark_red"])
        square = rng.choice([*cube_of(draft.values["size"]).squares, *draft.values["starts"] * 9])
        change, *arguments = rng.choice(
            [
                (draft.step, ("size",), by),
                (draft.step, (key, 0), by),
                (draft.lengthen, key, by),
                (draft.count, rng.choice(CUBE_DIE), by),
                *[(draft.mark, square, tool) for tool in SQUARE_KEYS],
            ]
        )
        change(*arguments)
        match, missing = accepted(draft), draft.missing()
        assert bool(match) != bool(missing)
        assert "edition" not in " ".join(missing)
        assert not match or match.state.edition.portals == draft.values["portals"]
        verdicts.add(bool(match))
    assert True in verdicts


def test_the_cube_keeps_its_squares_round_the_middle_and_its_starts_in_town():
    draft = CubeDraft("nachtwacht", {})
    for _step in range(9):
        draft.step(("size",), 1)
    assert (draft.values["size"], draft.values["portals"][0]) == (9, "Ne5")
    assert "Schemermeer" in draft.mark("Na1", "starts")
    for square in draft.values["starts"][:2]:
        draft.mark(square, "starts")
    assert draft.missing() == ["Add 1 more start square."]


def test_the_house_counts_its_tiles_and_disks():
    draft = HouseDraft("second-story", {})
    draft.step(("expansion", "left", "crossing"), 1)
    assert (draft.total("expansion"), draft.total("disks")) == ((26, 25), (12, 13))
    assert draft.missing() == [
        "The Second Story: take 1 tile away.",
        "Add 1 disk: each marked tile needs one.",
    ]
    draft.step(("expansion", "plain", "crossing"), -1)
    draft.step(("expansion", "plain", "crossing"), -1)  # There is none left.
    draft.step(("disks", "hold"), 1)
    assert draft.missing() == []
    assert len(accepted(draft).state.disk_places()) == 13


def test_a_box_travels_as_a_link_that_is_no_game():
    assert read_box_link(f"Look: https://example.org/#{BOX.link()}.") == BOX
    with pytest.raises(gloaming.BadLink, match="holds a box"):
        gloaming.open_link(BOX.link())
    cut_short = envelope.wrap(envelope.unwrap(BOX.link())[:12])
    for bad in (BOX._replace(edition={"size": 2}).link(), BOX._replace(game=[]).link(), cut_short):
        with pytest.raises(gloaming.BadLink):
            read_box_link(bad)


def test_a_released_box_link_opens_for_good():
    golden = Path(__file__).parents[2] / "golden" / "box-1.link"
    assert read_box_link(golden.read_text("utf-8")) == BOX


def test_a_shelf_keeps_boxes_by_name_and_both_houses_share_one():
    store = Store()
    shelf = Shelf(Saves(store, {}), "haunting-house")
    ours = OwnBox("haunting-house", "Ours", {"disks": {"ghost": 5}})
    assert shelf.put(ours)
    store["gloaming.1.own-box.haunting-house.1"] = '{"name": "Bad", "edition": {"disks": 3}}'
    later = Shelf(Saves(store, {}), "second-story")
    assert (later.names(), later.chosen().edition) == (["Ours"], ours.edition)
    assert Shelf(Saves(store, {}), "nachtwacht").chosen() is None
    assert [shelf.free_name(box) for box in (ours, ours._replace(edition={}))] == [
        "Ours",
        "Ours (2)",
    ]
    shelf.remove("Ours")
    assert later.chosen() is None
    store.is_full = True
    assert not shelf.put(ours)
    assert shelf.chosen() == ours


def test_a_smaller_cube_and_a_larger_one_again_has_all_its_marks():
    draft = CubeDraft("nachtwacht", {})
    draft.mark("Na1", "lairs")
    before = draft.edition()
    for by in (-1, -1, 1, 1):
        draft.step(("size",), by)
    assert all(sorted(draft.values[key]) == sorted(before[key]) for key in SQUARE_KEYS)


def test_the_standard_box_resets_only_what_the_editor_shows():
    draft = HouseDraft("haunting-house", {"disks": {"ghost": 5}})
    draft.shown = ["base"]
    draft.step(("base", "plain", "corner"), 1)
    draft.reset()
    assert (draft.missing(), draft.values["disks"]["ghost"]) == ([], 5)


def test_work_on_a_box_outlasts_the_page_until_it_is_used_or_discarded():
    saves, saved = Saves(Store(), {}), OwnBox("nachtwacht", "Ours", {"size": 6})
    Shelf(saves, "nachtwacht").put(saved)
    work = Work(saves, saved, CubeDraft("nachtwacht", saved.edition))
    assert not (work.is_changed or work.would_replace)
    work.draft.step(("size",), 1)
    work.keep()
    assert origin_of(saves, work.key) == saved
    later = Work(saves, saved, CubeDraft("nachtwacht", saved.edition))
    assert (later.is_changed, later.would_replace, later.draft.values["size"]) == (True, True, 7)
    later.use(replace=False)
    shelf = Shelf(saves, "nachtwacht")
    assert [shelf.get(name).edition["size"] for name in shelf.names()] == [6, 7]
    assert not saves.tab
