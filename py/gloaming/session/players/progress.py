"""How far a player has come on the journey. Like all else in a record, it follows from results."""

from collections import Counter
from collections.abc import Iterable

from gloaming.core.rivals import RIVALS
from gloaming.journey import NIGHTS
from gloaming.journey.goals import PERSON
from gloaming.journey.night import STARS, Night
from gloaming.session.players.book import Book
from gloaming.session.players.entries import GUEST, Player
from gloaming.session.players.results import Result
from gloaming.session.session import YOUNG, Session

TRIES = 3  # After so many losses a helping hand is offered, and the next night opens anyway.


class Progress:
    def __init__(self, name: str, results: Iterable[Result]) -> None:
        self._stars: dict[str | None, set[int]] = {night.key: set() for night in NIGHTS}
        self._losses: Counter[str | None] = Counter()
        self.beaten: set[str] = set()  # Rivals, in any game.
        for result in results:
            own = [seat for seat in result.seats if seat.is_of(name)]
            if any(seat.won for seat in own):
                self.beaten |= {seat.kind for seat in result.seats if seat.kind in RIVALS}
            if own and result.is_finished and result.night in self._stars:
                self._stars[result.night].update(star for star in result.stars if star < STARS)
                self._losses[result.night] += not result.stars
        passed = [
            number
            for number, night in enumerate(NIGHTS, 1)
            if self._stars[night.key] or self.needs_help(night)
        ]
        self.open = NIGHTS[: max(passed, default=0) + 1]
        self.total = sum(map(len, self._stars.values()))

    def stars(self, night: Night) -> set[int]:
        """Which of its goals were met, in any attempt."""
        return self._stars[night.key]

    def needs_help(self, night: Night) -> bool:
        return not self.stars(night) and self._losses[night.key] >= TRIES


def traveller(book: Book) -> Player:
    """Whoever played the last night here, or else whoever Play now is for."""
    tried = [r for r in book.results() if r.night and r.seats[PERSON].name is not None]
    last = max(tried, key=lambda result: (result.order, result.id), default=None)
    return book.player(last.seats[PERSON].name or GUEST) if last else book.regular()


def begin(
    night: Night, player: Player, book: Book, helped: bool = False, seed: int | None = None
) -> Session:
    """A new attempt, which will count for that player."""
    match = night.match(seed, helped=helped or player.helped)
    own, *rivals = match.record.names or match.names
    session = Session(match.relabelled(names=[player.name or own, *rivals]))
    session.leave_orders(PERSON, {YOUNG: player.young})
    book.count(session, [player.name, *[GUEST] * len(rivals)])
    return session
