"""The parts round the board. Each function draws one field of a `Table`."""

import asyncio

from gloaming.core.i18n import _
from gloaming.core.spec import Remark
from gloaming.presenters.table import Attendee, Button, Curtain, Note, Presence
from gloaming.web.browser import dom, settings
from gloaming.web.widgets import buttons
from gloaming.web.widgets.seat_parts import name_tag

_LONG_PROMPT = 70  # Characters. Smaller type keeps the board from jumping on a phone.
_SPARKS, _CHEER_SECONDS = 14, 1.5
_game, _prompt, _choices, _note = map(dom.by_id, ("game", "prompt", "choices", "note"))


def turn(kind: str) -> None:
    _game.dataset.turn = kind  # For the style sheets.
    # While acting, the screen reader has the log's sentences, and would hear each one twice.
    _prompt.setAttribute("aria-live", "off" if kind == "acting" else "polite")


def prompt(remark: Remark) -> None:
    sentence, picture = remark
    text = dom.h("span", "long" if len(sentence) > _LONG_PROMPT else "", sentence)
    _prompt.replaceChildren(*([dom.art(picture), text] if sentence else []))


def choices(offered: tuple[Button, ...]) -> None:
    dom.fill(_choices, map(buttons.draw, offered))


def tools(enabled: frozenset[str]) -> None:
    for tool in ("undo", "hint"):
        dom.by_id(tool).disabled = tool not in enabled


def switches(aid: tuple[str, str]) -> None:
    """`aid` is the label and the icon of the game's own switch."""
    dom.fill(dom.by_id("aids"), [dom.icon(aid[1]), dom.h("span", "", _(aid[0]))])
    for button in dom.document.querySelectorAll("#tools [data-do=toggle]"):
        is_on = settings.get(dom.command_of(button)[1])
        button.setAttribute("aria-pressed", str(is_on).lower())


def note(shown: Note) -> None:
    remark, legend, recap, two_rows = shown
    _note.classList.toggle("two-rows", two_rows)
    parts = []
    if first := remark or (None if two_rows else legend):
        parts.append(_line("remark" if remark else "legend", first))
    if two_rows and legend:
        parts.append(_line("legend above", legend))
    if recap:
        text = dom.h("span", "unseen" if first else "", recap)
        again = dom.h("span", "unseen", _("Show it again"))
        parts.append(
            dom.button("recap", "replay", text, dom.icon("replay"), again, aria_live="off")
        )
    dom.fill(_note, parts)


def _line(style: str, remark: Remark) -> dom.Element:
    sentence, picture = remark
    return dom.h("p", style, dom.art(picture) if picture else None, dom.h("span", "", sentence))


def curtain(shown: Curtain | None) -> None:
    parts = []
    if shown:
        cloth = dom.h("div", "cloth", dom.art("curtain"), dom.h("p", "", shown.warning))
        parts = [cloth, buttons.draw(shown.button)]
    dom.by_id("curtain").replaceChildren(*parts)


def cheer(remark: Remark | None) -> None:
    """A burst of stars over the board, by itself or round a picture or a tick."""
    if remark:
        sparks = [dom.h("i") for _spark in range(_SPARKS)]
        for number, spark in enumerate(sparks):
            spark.style.setProperty("--way", f"{number / _SPARKS}turn")
        art = remark[1]
        centre = dom.icon(art) if art == "check" else dom.art(art) if art else None
        burst = dom.h("div", "cheer for-a-child", *sparks, centre)
        dom.by_id("stage").append(burst)
        asyncio.get_event_loop().call_later(_CHEER_SECONDS, burst.remove)


def read_aloud(is_on: bool | None) -> None:
    switch = dom.by_id("read-aloud")
    switch.hidden = is_on is None
    switch.setAttribute("aria-pressed", str(bool(is_on)).lower())


def presence(shown: Presence | None) -> None:
    bar, root = dom.by_id("live-bar"), dom.document.documentElement
    if shown is None:
        root.removeAttribute("data-live")
        bar.remove()
        return
    root.dataset.live = shown.state
    if not bar:
        bar = dom.button("", "live", id="live-bar", aria_live="off")
        dom.by_id("table").prepend(bar)
    people = [
        dom.h("span", "", dot(one), name_tag(one.name), dom.h("u", "unseen", one.in_words))
        for one in shown.people
    ]
    bar.replaceChildren(dom.h("b", "", shown.heading), *people)


def dot(attendee: Attendee) -> dom.Element:
    return dom.h("i", "dot", data_state=attendee.state)
