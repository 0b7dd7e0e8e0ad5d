"""The tutorials, played to their ends as a person would, and the rules page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gloaming
from gloaming.core.teaching import LEARNER
from gloaming.games import GAMES
from tests.browser.support import cube_player
from tests.browser.support.house_player import HousePlayer
from tests.browser.support.steps import (
    FAST,
    VIOLATIONS,
    click,
    match_on,
    one_here_and_all_in_ci,
    saved_matches,
)

PHONE = {"size": (360, 640), "touch": True}
LOOKS = """kind => {
    const frame = getComputedStyle(kind), tag = kind.querySelector(".rule-tag");
    const sign = getComputedStyle(tag, "::before");
    const outline = [frame.borderTopStyle, frame.borderLeftStyle].join();
    return [tag.textContent, outline, sign.clipPath, sign.backgroundColor];
}"""


def lessons_of(game):
    return GAMES[game].lessons()


def take(player, game, lesson):
    page = player.page
    expect(page.locator("#panel h2")).to_have_text(lesson.title)
    for cue in (cue for cue in lesson.cues if cue.sentence):
        expect(page.locator("#prompt")).to_have_text(cue.sentence, timeout=20_000)
        if game == "nachtwacht":
            expect(page.locator("#note")).not_to_contain_text("again")  # Nothing is tapped yet.
            getattr(cube_player, f"by_{player.how}")(page, cue.action)
        elif match_on(page).to_move != LEARNER:
            player.press("[data-do=go-on]")
        else:
            if cue.action.startswith("disk"):
                player.speak(LEARNER)
            player.perform(cue.action)
    expect(page.locator("#prompt")).to_have_text(lesson.praise, timeout=20_000)
    player.press("[data-do=next-lesson]")


@pytest.mark.parametrize(
    ("game", "how"),
    one_here_and_all_in_ci(
        ("nachtwacht", "mouse"),
        ("haunting-house", "keyboard"),
        ("second-story", "touch"),
        spread=True,
    ),
)
def test_the_tutorials_are_played_to_their_ends_and_lead_to_a_game(visit, axe_source, game, how):
    page = visit(init_scripts=[FAST], **PHONE)
    page.locator(f"[data-do=learn][data-with={game}]").last.click()
    for lesson in lessons_of(game):
        take(HousePlayer(page, how), game, lesson)
    assert match_on(page).result.winners == (LEARNER,)
    expect(page.locator("#dialog-title")).to_have_text("You did it!")
    page.evaluate(axe_source)
    assert page.evaluate(VIOLATIONS) == []
    assert "#" not in page.url
    assert saved_matches(page) == []
    click(page, "Play against the computer")
    expect(page.locator("#game")).to_have_attribute("data-mode", "play")
    assert [match.record.game.name for match in saved_matches(page)] == [game]


def test_a_move_that_does_not_help_gets_a_kind_word_and_another_try(visit):
    page = visit(size=(844, 390))
    player, first = HousePlayer(page), lessons_of("haunting-house")[0]
    page.click("[data-do=learn][data-with=haunting-house]")
    player.pick("entrance")
    expect(page.locator("#note .remark")).to_contain_text("Have another go")
    assert match_on(page).actions == []
    take(player, "haunting-house", first)
    expect(page.get_by_role("img", name="Step 2 of 8")).to_be_visible()
    click(page, "Home")
    expect(page.locator("#home")).to_be_visible()


def test_the_rules_keep_the_three_kinds_apart_and_offer_the_edition(visit):
    page = visit(**PHONE)
    page.click("#more [data-do=rules]")
    for game in GAMES:
        page.click(f".rule-games [data-with={game}]")
        state = gloaming.new_match(game).state
        chapters = GAMES[game].rulebook(state).chapters
        parts = [part for chapter in chapters for part in (chapter, *chapter.pieces)]
        looks = []
        for kind, field in ("sourced",) * 2, ("ruling", "rulings"), ("reconstructed",) * 2:
            frames = page.locator(f".rule-chapter .{kind}")
            written = [sentence for part in parts for sentence in getattr(part, field)]
            assert frames.locator("li").all_text_contents() == written
            looks.append(frames.first.evaluate(LOOKS))
        assert [len(set(aspect)) for aspect in zip(*looks, strict=True)] == [3] * 4
        assert page.locator(".rulebook").evaluate("book => book.scrollWidth == book.clientWidth")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download the edition file").click()
        edition = json.loads(Path(download.value.path()).read_text())
        assert edition == GAMES[game].options.default["edition"]
