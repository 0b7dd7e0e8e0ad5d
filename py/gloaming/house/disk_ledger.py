"""What everyone knows of the disks when nobody has laid them out.

Whether a disk is a Ghost is drawn when a pawn steps on it, with the odds of what is left in the
box. Any other is the next of a shuffled deck. One unseen disk is as likely to be anything as the
next, so these are the odds of laying them all at the start.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from gloaming.core.rng import Rng
from gloaming.core.script import FalseClaim


class DiskLedger(NamedTuple):
    """A disk goes by the place where it first lay."""

    box: tuple[str, ...]
    places: tuple[str, ...]
    known: tuple[tuple[str, str], ...] = ()  # Ghosts, and what was played before the last deal.
    picked: tuple[tuple[int, str], ...] = ()  # By whom, in the order of the deck.
    played: tuple[tuple[int, str, int], ...] = ()  # By whom, the kind, and after how many picks.

    @property
    def unseen(self) -> int:
        return len(self.box) - len(self.known) - len(self.picked)

    @property
    def unseen_ghosts(self) -> int:
        return self.box.count("ghost") - sum(kind == "ghost" for _disk, kind in self.known)

    def playable(self) -> tuple[str, ...]:
        """The kinds that have not left the game, wherever they are."""
        gone = [*(kind for _disk, kind in self.known), *(play[1] for play in self.played)]
        return tuple(kind for kind in _without(self.box, gone) if kind != "ghost")

    def after_a_ghost(self, disk: str) -> Self:
        return self._replace(known=(*self.known, (disk, "ghost")))

    def after_picking(self, seat: int, disk: str) -> Self:
        return self._replace(picked=(*self.picked, (seat, disk)))

    def after_playing(self, seat: int, kind: str) -> Self:
        return self._replace(played=(*self.played, (seat, kind, len(self.picked))))

    def dealt_anew(self) -> Self:
        spent = self._spent({})
        held = tuple(pick for pick in self.picked if pick[1] not in spent)
        return self._replace(known=(*self.known, *spent.items()), picked=held, played=())

    def _spent(self, drawn: Mapping[int, str]) -> dict[str, str]:
        """Nobody says which disk they play, so each is the first of theirs that it can be."""
        spent: dict[str, str] = {}
        for seat, kind, picks in self.played:
            for index, (holder, disk) in enumerate(self.picked[:picks]):
                if holder == seat and disk not in spent and drawn.get(index, kind) == kind:
                    spent[disk] = kind
                    break
            else:
                raise FalseClaim([seat])
        return spent

    def laid(self, drawn: Mapping[int, str], rng: Rng) -> list[str]:
        """A kind for each of the places that fits all this, and the deck as far as `drawn`."""
        seen = {self.picked[index][1]: kind for index, kind in drawn.items()}
        kinds = dict(self.known) | self._spent(drawn) | seen
        for kind in set(kinds.values()):
            if list(kinds.values()).count(kind) > self.box.count(kind):
                honest = {self.picked[index][0] for index in drawn}
                raise FalseClaim({play[0] for play in self.played if play[1] == kind} - honest)
        left = _without(self.box, kinds.values())
        for _seat, disk in self.picked:
            if disk not in kinds:
                kinds[disk] = rng.pick([kind for kind in left if kind != "ghost"])
                left.remove(kinds[disk])
        return [kinds.get(disk) or rng.take(left) for disk in self.places]


def _without(things: Sequence[str], gone: Iterable[str]) -> list[str]:
    left = list(things)
    for thing in gone:
        left.remove(thing)
    return left


def outcomes_for(picks: Iterable[str], pool: Sequence[str]) -> list[int]:
    """The outcomes that deal these from the pool, one by one."""
    left, outcomes = list(pool), []
    for pick in picks:
        outcomes.append(left.index(pick))
        del left[outcomes[-1]]
    return outcomes
