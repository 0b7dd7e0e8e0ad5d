"""The end screen."""

from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.state import ONLOOKER
from gloaming.session.acts import shown_names
from gloaming.session.computer import stronger_level
from gloaming.session.session import Session
from gloaming.web.browser import dom
from gloaming.web.dialogs import dialog


def verdict(match: Match) -> str:
    *others, last = [shown_names(match)[seat] for seat in match.state.winners]
    if not others:
        return _("{name} wins!", name=last)
    return _("{names} and {name} share the win!", names=", ".join(others), name=last)


def show(session: Session) -> None:
    from gloaming.web.family.celebration import for_the_result  # Imported late.

    match = session.match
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
    standings, extras = dom.h("ol", "standings", *rows), for_the_result(session)
    dialog.show("result", verdict(match), standings, *extras, choices, picture="trophy")
