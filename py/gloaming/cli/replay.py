"""A match as text: its log, then its board."""

from gloaming.core.diagram.text import harmless
from gloaming.core.match import Match
from gloaming.core.state import ONLOOKER


def lines(match: Match, seat: int | None = None) -> list[str]:
    """As an onlooker knows it, or as `seat` does."""
    diagram = match.text(seat)
    title = harmless(f"{match.record.game.name}: {', '.join(match.names)}")
    return [title, "", *log(match, ONLOOKER if seat is None else seat), "", *diagram.split("\n")]


def log(match: Match, knower: int, since: int = 0) -> list[str]:
    """What happened on the way to each ply, from `since` on."""
    narrator, view = match.record.game.narrator(), match.view_at(-1, knower)
    plies = range(since, len(match.history))
    events = [event for ply in plies for event in match.events_at(ply, knower)]
    return [harmless(narrator.narrate(event, view, match.names)[0]) for event in events]
