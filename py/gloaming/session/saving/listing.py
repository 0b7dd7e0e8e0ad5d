"""The saved games in the order of the home screen: those that wait for someone here come first."""

from collections.abc import Generator
from typing import Literal, NamedTuple

from gloaming.session.saving.entry import order_in, parse, says_done, time_in
from gloaming.session.saving.saves import Saves
from gloaming.session.session import Session

Standing = Literal["unsent", "here", "elsewhere", "finished"]
_ORDER = ("unsent", "here", "elsewhere", "finished")


class Listed(NamedTuple):
    key: str
    standing: Standing
    time: int
    order: int
    by_link: bool


def standing_of(session: Session) -> Standing:
    if session.local and session.owes_link():
        return "unsent"
    if session.match.result:
        return "finished"
    return "elsewhere" if session.next_step().kind == "send" else "here"


class Listing:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._known: dict[str, tuple[str, Listed]] = {}  # By key, with the text that it was for.

    def scan(self) -> Generator[list[Listed], None, list[Listed]]:
        """Every game that opens, in order. Meanwhile it yields those found so far, newest first."""
        found: list[Listed] = []
        for key in self._saves.newest_first():
            if listed := self._look_up(key):
                found.append(listed)
            yield found
        return in_order(found)

    def _look_up(self, key: str) -> Listed | None:
        text = self._saves.text(key) or ""
        if key not in self._known or self._known[key][0] != text:
            entry = parse(text)
            standing: Standing = "finished"
            by_link = False
            if not says_done(entry):
                if (saved := self._saves.load(key)) is None:
                    return None
                standing, by_link = standing_of(saved.session), saved.session.by_link
            self._known[key] = text, Listed(key, standing, time_in(entry), order_in(entry), by_link)
        return self._known[key][1]


def in_order(games: list[Listed]) -> list[Listed]:
    return sorted(games, key=lambda game: (_ORDER.index(game.standing), -game.order))


def on_top(games: list[Listed]) -> list[Listed]:
    """What someone comes back for: the last game at this screen, and those with friends."""
    under_way = [game for game in in_order(games) if game.standing != "finished"]
    last = [game for game in under_way if not game.by_link][:1]
    return last + [game for game in under_way if game.by_link]
