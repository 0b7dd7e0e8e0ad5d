"""The end screen."""

from typing import Any

from gloaming.core.i18n import _
from gloaming.core.state import ONLOOKER
from gloaming.presenters.play import Play
from gloaming.presenters.steps import verdict
from gloaming.session.acts import shown_names
from gloaming.session.computer import stronger_level
from gloaming.web.browser import dom
from gloaming.web.dialogs import for_the_family
from gloaming.web.page import Page
from gloaming.web.widgets import dialog


def show(page: Page, play: Play[Any]) -> None:
    session, match = play.session, play.session.match
    narration, view = match.record.game.narrator(), match.view_at(-1, ONLOOKER)
    winners, seats = match.state.winners, range(match.record.players)
    progress = [narration.progress(view, seat) for seat in seats]
    rows = [
        dom.h(
            "li",
            "winner" if seat in winners else "",
            dom.h("b", "", str(1 + sum(other > progress[seat] for other in progress))),
            dom.art(narration.avatar(view, seat)),
            dom.h("bdi", "", shown_names(match)[seat]),
            dom.h("span", "", narration.standing(view, seat)),
        )
        for seat in sorted(seats, key=lambda seat: -progress[seat])
    ]
    owed, level = session.owes_link(), stronger_level(session)
    choices = dialog.buttons(
        dom.labelled("primary", "share", "share", _("Send the last link")) if owed else None,
        dom.labelled("" if owed else "primary", "rematch", "play", _("Rematch")),
        dom.labelled("", "rematch", "fast", _("Stronger opponent"), level) if level else None,
        dom.labelled("", "review", "chart", _("Review")),
        dom.labelled("", "home", "home", _("Home")),
    )
    dialog.show(
        "result",
        verdict(match),
        dom.h("ol", "standings", *rows),
        *for_the_family.parts(session),
        choices,
        picture="trophy",
        commands={"rematch-helped": lambda seat: page.run("rematch", "", int(seat))},
    )
