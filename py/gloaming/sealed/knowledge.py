"""What one device knows of a copy: its own secrets, the match as it sees it, and who cheated."""

from collections.abc import Sequence

from gloaming.core.match import Match
from gloaming.core.script import FalseClaim
from gloaming.sealed import deck
from gloaming.sealed.copy import Copy
from gloaming.sealed.device import Device
from gloaming.sealed.match import PartlyKnown, drawn_openly, filling, played, whole


class Knowledge:
    def __init__(self, copy: Copy, device: Device, earlier: "Knowledge | None" = None) -> None:
        """Raises `FalseClaim` if the copy does not fit the device's own secrets."""
        knows = device.is_seated(copy) and not copy.log.is_dealing
        self._copy, self._seats = copy, copy.terms.seats_of(device.number) if knows else []
        self._plans, self._drawn = (device.plans(copy), device.drawn(copy)) if knows else ({}, {})
        self._filled = filling(copy, self._plans, self._drawn)
        self._guess: Match | None = earlier._guess if earlier else None
        self._match: Match | None = None
        self.cheats: list[int] = []
        try:
            if copy.can_be_audited:
                deck.audit(copy)
                filling(copy, {}, drawn_openly(copy))
            self._match = whole(copy) if copy.is_open else None
        except FalseClaim as claim:
            self.cheats = claim.seats

    @property
    def match(self) -> Match:
        if self._match is None:
            self._guess = played(self._copy, self._filled, self._guess)
            self._match = PartlyKnown(self._copy, self._guess, self._seats)
        return self._match

    def pooled_with(self, others: Sequence["Knowledge"]) -> Match:
        """They are of the same copy."""
        copy, knowers = self._copy, [one for one in (self, *others) if one._seats]
        if knowers in ([], [self]) or copy.is_open:
            return self.match
        plans = {seat: cards for one in knowers for seat, cards in one._plans.items()}
        drawn = {place: kind for one in knowers for place, kind in one._drawn.items()}
        self._guess = played(copy, filling(copy, plans, drawn), self._guess)
        return PartlyKnown(copy, self._guess, [seat for one in knowers for seat in one._seats])
