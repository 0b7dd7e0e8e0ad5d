"""The end screen."""

from typing import Any

import js
from pyodide.ffi import JsException, to_js

from gloaming.core.i18n import _
from gloaming.presenters import ending, journey, rivals
from gloaming.presenters.play import Play
from gloaming.presenters.steps import verdict
from gloaming.presenters.table import Button, Picking
from gloaming.web.browser import dom, downloads
from gloaming.web.canvas.stage import stage
from gloaming.web.page import Page
from gloaming.web.widgets import buttons, dialog, night_parts
from gloaming.web.widgets.finale import Painting

_CONFETTI = 28


def show(page: Page, play: Play[Any]) -> None:
    end, looks = ending.of(play.session, page), play.game.looks
    end, stars = journey.ending(end, play.session, page.book)
    rival = rivals.next_rival(play.session, page.book)
    pieces = [(one.avatar, looks.avatars[one.avatar]) for one in end.standings]
    painting = Painting(end.finale, pieces)

    async def share() -> None:
        title, moment = verdict(play.session.match), end.best_moment[0] if end.best_moment else ""
        await _share(await painting.as_picture(title, moment, "Gloaming · " + _(looks.title)))

    as_picture = Button(
        "share-picture", _("Share as a picture"), "share", "round", is_wordless=True
    )
    news = dom.h("p", "news", role="status")

    choices = dialog.buttons(news, *map(buttons.draw, end.buttons))
    offered = list(ending.buttons(play.session))  # A night has its own, and these never change.

    def update() -> None:
        """A friend's last cards, or the receipt for the last move, may come after the end."""
        nonlocal offered
        if (now := list(ending.buttons(play.session))) != offered:
            offered = now
            dom.fill(choices, [news, *map(buttons.draw, now)])
        if (sentence := ending.news(play.table(Picking()))) != news.textContent:
            news.textContent = sentence

    update()
    rows = map(_row, sorted(end.standings, key=lambda standing: standing.place))
    dialog.show(
        "result",
        end.title,
        dom.h("div", "finale", painting.canvas),
        dom.h(
            "div",
            "outcome",
            night_parts.goals(stars),
            *[dom.h("p", "kind-words", dom.art(art), text) for text, art in end.kind_words],
            buttons.draw(rival.button) if rival else None,
            night_parts.offer(*end.helping_hand) if end.helping_hand else None,
            *map(buttons.draw, end.stickers),
            dom.h("ol", "standings", *rows),
            night_parts.spoken(rivals.last_word(play.session.match)),
            _moment(*end.best_moment) if end.best_moment else None,
        ),
        choices,
        buttons.draw(as_picture),
        _confetti() if end.has_confetti else None,
        update=update,
        commands={
            "rematch-helped": lambda seat: page.run("rematch", "", int(seat)),
            "next-rival": lambda game: page.run("play-now", game, rival and rival.player),
            "share-picture": share,
            "album": lambda name: page.run("players", name, play.game.name),
        },
    )
    dialog.element.querySelector(".buttons .primary").focus(dom.options(preventScroll=True))
    dom.spawn(painting.play(is_still=stage.timeline.still))
    if end.kind_words:
        from gloaming.web.widgets.speech import speech  # Imported late: most games are silent.

        speech.cheer(" ".join(text for text, _art in end.kind_words), play.session.match)


def _row(standing: ending.Standing) -> dom.Element:
    place, name, avatar, in_words, has_won = standing
    parts = dom.art(avatar), dom.h("bdi", "", name), dom.h("span", "", in_words)
    return dom.h("li", "winner" * has_won, dom.h("b", "", str(place)), *parts)


def _moment(sentence: str, picture: str) -> dom.Element:
    words = dom.h("span", "", dom.h("b", "", _("Best moment")), sentence)
    return dom.h("p", "best-moment", dom.art(picture), words)


def _confetti() -> dom.Element:
    scraps = [dom.h("i") for _scrap in range(_CONFETTI)]
    for number, scrap in enumerate(scraps):
        scrap.style.cssText = f"left:{100 * number / _CONFETTI}%;--late:{number * 11 % 17 / 10}s"
    return dom.h("div", "confetti", *scraps)


async def _share(picture: Any) -> None:
    """Where the browser cannot share a file, it saves it."""
    file = js.File.new(to_js([picture]), "gloaming.png", dom.options(type="image/png"))
    try:
        await js.navigator.share(dom.options(files=[file]))
    except (JsException, AttributeError) as error:
        if getattr(error, "name", "") != "AbortError":  # That one is a cancel.
            downloads.save(file, file.name)
