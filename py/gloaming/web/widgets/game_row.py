"""A saved game in the home screen's lists: whose turn, which game, who plays, and when."""

import js

from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.state import ONLOOKER
from gloaming.presenters.steps import verdict
from gloaming.session.saving.listing import Listed
from gloaming.session.session import Session
from gloaming.web.browser import dom


def draw(game: Listed, session: Session, is_saved: bool) -> dom.Element:
    match, spec = session.match, session.match.record.game
    seat = match.state.winners[0] if match.result else _awaited(session)
    avatar = spec.narrator().avatar(match.view_at(-1, ONLOOKER), seat)
    facts = [_night(match) or _(spec.looks.title), _when(game.time) if is_saved else _("not saved")]
    names = [part for name in match.names for part in (", ", dom.h("bdi", "", name))][1:]
    summary = dom.h(
        "span",
        "summary",
        dom.h("strong", game.standing, _status(game, session, match.names[seat])),
        dom.h("span", "", *names),
        dom.h("span", "small", " · ".join(filter(None, facts))),
    )
    label = _("Delete the game of {names}", names=", ".join(match.names))
    return dom.h(
        "li",
        "",
        dom.button("saved-game", "resume", dom.art(avatar), summary, argument=game.key),
        dom.button("round", "delete", dom.icon("delete"), argument=game.key, aria_label=label),
    )


def shortcut(game: Listed, session: Session) -> dom.Element:
    """For the top of the home screen. A friend's game says whose turn it is."""
    match, spec = session.match, session.match.record.game
    seat = _awaited(session)
    title, shown = _("Continue"), list(range(len(match.names)))
    if game.by_link:
        is_mine = game.standing == "here"
        title = _("Your turn") if is_mine else _status(game, session, match.names[seat])
        shown = [other for other in shown if other not in session.local]
    names = [part for n in shown for part in (", ", dom.h("bdi", "", match.names[n]))][1:]
    if game.by_link:  # Or "Your turn" would seem to be said to them.
        names = [_("Against {names}", names=", ".join(match.names[n] for n in shown))]
    night = _night(match)
    about = dom.h("span", "", *([night] if night else [*names, " · ", _(spec.looks.title)]))
    summary = dom.h("span", "summary", dom.h("strong", "", title), about)
    style = "shortcut" if game.standing == "elsewhere" else "shortcut primary"
    return dom.button(style, "resume", dom.art(spec.looks.emblem), summary, argument=game.key)


def _night(match: Match) -> str | None:
    if not match.record.night:
        return None
    from gloaming.presenters import journey  # Imported late: most games are no night of it.

    return journey.title_of(match)


def _awaited(session: Session) -> int:
    """A friend may have to join, or to answer, though the move is not theirs."""
    step = session.next_step()
    return step.seat if step.kind == "send" else session.shown().state.to_move


def _status(game: Listed, session: Session, name: str) -> str:
    match game.standing:
        case "unsent":
            return _("Moved, not yet sent")
        case "finished":
            return verdict(session.match)
        case "elsewhere":
            return _("Waiting for {name}", name=name)
    return _("{name} to play", name=name)


def _when(time: int) -> str:
    if not time:
        return ""
    date = js.Date.new(time * 1000.0)
    parts = {"day": "numeric", "month": "short", "hour": "numeric", "minute": "2-digit"}
    if date.getFullYear() != js.Date.new().getFullYear():
        parts["year"] = "numeric"
    return str(date.toLocaleString(js.gloamingWords.language, dom.options(**parts))).replace(
        " ", "\xa0"
    )
