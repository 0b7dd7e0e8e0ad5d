"""A child who cannot read: with all text blanked out, it only ever taps where the hand points."""

import json

import pytest
from playwright.sync_api import expect

import gloaming
from gloaming.session.family.table import Seat, SetUp
from gloaming.session.players.results import stickers_in
from tests.browser.support.steps import (
    FAST,
    GAMES,
    VIOLATIONS,
    click,
    match_on,
    turn_on,
)

PHONE = (360, 640)
# Stands in for the browser's speech, and notes what the page showed at each sentence.
VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    const voices = [
        {name: "in the cloud", lang: "en-GB", localService: false, default: true},
        {name: "Dutch in the cloud", lang: "nl-NL", localService: false},
        {name: "Hungarian", lang: "hu-HU", localService: true},
        {name: "English", lang: "en_US", localService: true},
    ].map(voice => ({default: false, ...voice}));
    Object.defineProperty(window, "speechSynthesis", {value: {
        getVoices: () => voices,
        cancel() {},
        speak: ({text, voice}) => text.trim() && spoken.push({
            text,
            voice: voice.name,
            turn: document.getElementById("game").dataset.turn,
            prompt: document.getElementById("prompt").textContent,
        }),
    }});
"""
NO_TEXT = "document.styleSheets[0].insertRule('* { -webkit-text-fill-color: transparent }')"
NEXT_TAP = """() => {
    const hand = document.getElementById("pointing-hand");
    if (document.querySelector("[data-topic=result][open]")) return [];
    return !hand.hidden && [parseFloat(hand.style.left), parseFloat(hand.style.top)];
}"""
SHORT_GAMES = {"nachtwacht": 8, "haunting-house": 1, "second-story": 13}  # By their seeds.


def young_game(game):
    seats = [Seat("Mia", young=True, helped=True), Seat("Robot", "easy")]
    return SetUp(game, seats, {}, quick=True).session(SHORT_GAMES[game])


def follow_the_hand(page, most=250):
    for _tap in range(most):
        if not (spot := page.wait_for_function(NEXT_TAP).json_value()):
            return
        page.touchscreen.tap(*spot)
    raise AssertionError("the hand leads nowhere")


@pytest.mark.ci_only
@pytest.mark.parametrize("game", GAMES)
def test_a_young_player_finishes_the_game_without_reading(visit, game):
    session = young_game(game)
    page = visit(session.link(), size=PHONE, touch=True, init_scripts=[FAST, VOICES])
    page.evaluate(NO_TEXT)
    follow_the_hand(page)
    match, spoken = match_on(page), page.evaluate("spoken")
    assert match.result.winners == (0,)
    assert spoken.pop()["text"] == "Hooray, Mia, you won!"
    expect(page.locator(".confetti")).to_be_attached()
    assert {said["voice"] for said in spoken} == {"English"}

    events = [event for ply in match.history for event in ply.state.events]
    by_hand = [e for e in events if e.kind == "slot" or (e.kind, e.seat) == ("roll", 0)]
    taps = [said for said in spoken if said["turn"] == "tap"]
    assert len(taps) == len(by_hand)
    assert all(said["text"] == said["prompt"] and "Mia, tap" in said["text"] for said in taps)
    cheers = [said["text"] for said in spoken if said["turn"] == "acting"]
    assert cheers == ["Well done, Mia!" for e in events if (e.kind, e.seat) == ("capture", 0)]
    prompts = [
        said for said in spoken if said["turn"] == "choose" and "a plan." not in said["text"]
    ]
    assert all(said["text"] == said["prompt"] for said in prompts)
    choices = [ply.state for ply in match.history][session.count : -1]
    own = [s for s in choices if s.to_move == 0 and len(s.legal_actions()) > 1]
    assert len(prompts) >= len([state for state in own if not session.policy.question(state)])

    earned = stickers_in(match)[0]
    expect(page.locator(".stickers img")).to_have_count(len(earned))
    page.tap(".stickers")
    expect(page.locator(".album .earned")).to_have_count(len(earned))


def test_the_form_seats_a_child_who_rolls_hears_it_again_and_has_its_chores_done(visit, axe_source):
    page = visit(size=PHONE, touch=True, init_scripts=[FAST, VOICES], locale="nl")
    page.tap("[data-setup=nachtwacht]")
    page.check("[name=young0]")
    expect(page.locator("#no-voice")).to_be_visible()  # The one Dutch voice is a server's.
    page.evaluate("gloamingWords.setLanguage('en')")
    page.check("[name=helped0]")
    expect(page.locator("#no-voice")).to_be_hidden()
    click(page, "Start the game")
    turn_on(page, "tap")
    expect(page.locator(".nw-dice")).to_be_hidden()
    before = page.evaluate("gloaming.link()")
    page.evaluate(axe_source)
    assert page.evaluate(VIOLATIONS) == []
    board = page.locator("#stage").bounding_box()
    assert page.locator(".by-hand").bounding_box()["y"] >= board["y"] + board["height"]
    page.locator(".by-hand").press("Enter")
    turn_on(page, "choose")
    assert page.evaluate("gloaming.link()") == before  # The roll was the seed's all along.
    page.evaluate("spoken.length = 0")
    page.tap("#prompt")
    page.wait_for_function("() => spoken.length")
    assert page.evaluate("spoken.map(said => said.text)") == [page.inner_text("#prompt")]

    page.tap("#tools [data-do=menu]")
    page.get_by_label("Sound").uncheck()
    click(page, "Young players")
    page.locator("#dialog [name=chores]").first.check()
    click(page, "Close")
    page.evaluate("spoken.length = 0")
    click(page, "Do it for me")
    page.wait_for_selector("#game:not([data-turn=choose])")
    turn_on(page, "choose")
    done = [action.split()[0] for action in match_on(page).actions[14:]]
    assert done[:2] == ["hero", "monster"]
    assert page.evaluate("spoken") == []


def test_a_lesson_is_read_aloud(visit):
    page = visit(size=PHONE, init_scripts=[VOICES], locale="hu")
    page.click("[data-do=learn][data-with=nachtwacht]")
    turn_on(page, "choose")
    assert page.evaluate("spoken") == []
    page.click("#read-aloud")
    (said,) = page.evaluate("spoken")
    assert (said["text"], said["voice"]) == (page.inner_text("#prompt"), "Hungarian")


def test_losing_is_kind_and_the_third_time_the_rematch_offers_a_helping_hand(visit):
    def lost(seed):
        session = SetUp("haunting-house", [Seat("Mia", young=True), Seat("Dad")], {}).session(seed)
        match, bots = session.match, [gloaming.bot(level, 1) for level in ("easy", "normal")]
        while match.result is None:
            match.play(bots[match.to_move].choose(match))
        return [match.link()] * (match.result.winners == (1,))

    first, *later = [link for seed in range(4) for link in lost(seed)][:3]
    page = visit(first, size=PHONE, init_scripts=[VOICES])
    for link in later:
        expect(page.locator(".kind-words")).to_contain_text("Well played, Mia!")
        expect(page.locator(".offer")).to_have_count(0)
        click(page, "Close")
        page.evaluate(f"location.hash = {json.dumps(link)}")
    click(page, "Rematch with a helping hand for Mia")
    turn_on(page, "tap")
    assert match_on(page).position()["helped"] == [0]
