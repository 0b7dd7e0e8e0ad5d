"""A match as text: its log, then its board."""

from gloaming.cli.terminal import harmless
from gloaming.core.errors import BadOptions
from gloaming.core.match import Match
from gloaming.core.state import ONLOOKER
from gloaming.core.validation import Field


def lines(match: Match, seat: int | None = None) -> list[str]:
    """As an onlooker knows it, or as `seat` does."""
    game, names = match.record.game, match.names
    knower = ONLOOKER if seat is None else Field(seat, BadOptions, "seat").number(0, len(names) - 1)
    narrator, view = game.narrator(), match.view_at(-1, knower)
    events = [event for ply in range(len(match.history)) for event in match.events_at(ply, knower)]
    told = [narrator.narrate(event, view, names)[0] for event in events]
    text = [f"{game.name}: {', '.join(names)}", "", *told, "", *narrator.board_text(view, names)]
    if match.to_move is not None:
        text += ["", f"To move: {names[match.to_move]}"]
    else:
        text += ["", "Won by: " + ", ".join(names[winner] for winner in match.state.winners)]
    return [harmless(line) for line in text]
