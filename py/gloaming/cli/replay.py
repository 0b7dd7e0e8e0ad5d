"""A match as text: its log, then its board."""

from gloaming.cli.terminal import harmless
from gloaming.core.errors import BadOptions
from gloaming.core.game import ONLOOKER
from gloaming.core.match import Match
from gloaming.core.validation import Field
from gloaming.games import part_of


def lines(match: Match, seat: int | None = None) -> list[str]:
    """As an onlooker knows it, or as `seat` does."""
    game, names = match.record.game.name, match.names
    narration = part_of(game, "story")
    knower = ONLOOKER if seat is None else Field(seat, BadOptions, "seat").number(0, len(names) - 1)
    told = [
        narration.tell(event, names)
        for ply in range(len(match.history))
        for event in match.events_at(ply, knower)
    ]
    text = [f"{game}: {', '.join(names)}", "", *filter(None, told), ""]
    text += narration.board_text(match.view_at(-1, knower), names)
    if match.to_move is not None:
        text += ["", f"To move: {names[match.to_move]}"]
    else:
        text += ["", "Won by: " + ", ".join(names[winner] for winner in match.state.winners)]
    return [harmless(line) for line in text]
