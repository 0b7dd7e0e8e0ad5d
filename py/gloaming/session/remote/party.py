"""The players of a sealed game at one device: its people's, and any stand-ins that it runs."""

from collections.abc import Callable

from gloaming.core.errors import BadLink
from gloaming.core.match import Match
from gloaming.sealed import joining
from gloaming.sealed.copy import Copy, fingerprint
from gloaming.sealed.player import Player, Question


class Party:
    """They always have the same copy. With no seat, there is one who watches."""

    def __init__(self, players: list[Player]) -> None:
        self.players = players
        self.split: str | None = None  # A link that has gone on in another way.
        self.given_up: list[str] = []  # Links that the device should keep as games of their own.
        self.lapsed = ""  # The kind of its last request, if that has come to nothing.
        self._declined: str | None = None
        self._local: tuple[Copy | None, list[int]] = None, []
        self._share()

    @property
    def copy(self) -> Copy:
        return self.players[0].copy

    def link(self) -> str:
        return self.players[0].link()

    def match(self) -> Match:
        return self.players[0].match_with(self.players[1:])

    @property
    def people(self) -> list[Player]:
        resigned = () if self.copy.conceded_to else self.copy.resigned
        own = (one for one in self.players if not one.is_stand_in)
        return [player for player in own if player.seats and player.device.number not in resigned]

    @property
    def local(self) -> list[int]:
        """Worked out once for each copy: a screen asks many times."""
        if (copy := self.copy) is not self._local[0]:
            seats = (seat for player in self.people for seat in player.seats)
            self._local = copy, sorted(seat for seat in seats if not copy.terms.is_bot(seat))
        return self._local[1]

    @property
    def actor(self) -> Player | None:
        players = [*self.people, *(one for one in self.players if one.is_stand_in)]
        return next((player for player in players if player.is_to_act), None)

    @property
    def awaited(self) -> list[int]:
        """The seats elsewhere that need the link."""
        own = {seat for player in self.players for seat in player.seats}
        asking = next((one for one in self.players if one.has_voted), self.players[0])
        return [seat for seat in asking.waiting_for if seat not in own]

    @property
    def is_asking(self) -> bool:
        """Whether it has said yes to something that waits for others."""
        return any(player.has_voted for player in self.players)

    @property
    def said(self) -> int:
        """Changes whenever this device has signed something."""
        return sum(player.device.serial for player in self.players)

    @property
    def lost_seat(self) -> int | None:
        """One that it had, and that has been taken over."""
        player, terms = self.players[0], self.copy.terms
        retired = {takeover.old_key for takeover in terms.takeovers}
        is_lost = fingerprint(player.device.key) in retired and not player.is_stand_in
        return terms.person_at(player.device.number) if is_lost else None

    @property
    def has_a_stake(self) -> bool:
        first = self.players[0]
        return bool(first.seats) or first.is_newcomer or self.lost_seat is not None

    # Changes

    def receive(self, text: str) -> None:
        try:
            self._each(lambda player: player.receive(text, asks_first=True), self.players[:1])
        except BadLink as error:
            if error.code != "split":
                raise
            self.split = None if text == self._declined else text

    def give_way(self) -> None:
        if text := self.split:
            self._each(lambda player: player.give_way(text), self.players)
            self.split = None

    def keep_own(self) -> None:
        self._declined, self.split = self.split, None

    def resign(self) -> None:
        self._each(Player.resign, self.people)

    def take(self, seat: int, is_stand_in: bool = False) -> None:
        newcomer, self.lapsed = joining.join(self.link(), seat, is_stand_in), ""
        others = [player for player in self.players if player.seats or player.is_newcomer]
        self.players = sorted([*others, newcomer], key=lambda player: player.is_stand_in)
        self._share()

    @property
    def question(self) -> Question | None:
        return next(filter(None, (player.question for player in self._askable)), None)

    @property
    def _askable(self) -> list[Player]:
        return self.people or [player for player in self.players[:1] if player.is_newcomer]

    def answer(self, agrees: bool) -> None:
        """With no question, a no takes back what this device has asked or agreed to."""
        is_cancel = not (agrees or self.question)
        self._each(Player.agree if agrees else Player.refuse, self._askable)
        self.lapsed = "" if is_cancel else self.lapsed

    def do(self, change: Callable[[Player], object], player: Player) -> None:
        self._each(change, [player])

    def _each(self, change: Callable[[Player], object], players: list[Player]) -> None:
        asking = [(one, one.is_newcomer) for one in self.players if one.request]
        undos = self.copy.terms.undos
        for player in players:
            change(player)
        self._share()
        for player, wanted_a_seat in asking:
            is_granted = player.seats if wanted_a_seat else self.copy.terms.undos > undos
            if not (is_granted or player.request or player.is_over):
                self.lapsed = "seat" if wanted_a_seat else "undo"

    def _share(self) -> None:
        """Until they all have the same link, and none has anything to do without being asked."""
        while True:
            links = [player.link() for player in self.players]
            for player in self.players:
                for other in self.players:
                    player.receive(other.link(), asks_first=True)
            is_busy = self._answer_unasked() or self._stand_in_for_the_resigned()
            self.given_up += self.players[0].given_up
            self.players[0].given_up = []
            first, *others = self.players
            self.players = [first, *(one for one in others if one.seats or one.is_newcomer)]
            if not is_busy and links == [player.link() for player in self.players]:
                return

    def _answer_unasked(self) -> bool:
        """Yes to what this device asks itself. Until the table is full, a taken seat stays so."""
        copy, own = self.copy, {player.request for player in self.players}
        for player in self.players:
            for wish, question in player.unanswered().items():
                is_due = question.kind == "stand-in" and question.seat in self.resigned
                if wish in own or is_due or self._leaves_it_to_others(player, wish):
                    player.agree(wish)
                    return True
            if player.question and player.seats and not all(copy.keys):
                player.refuse()
                return True
        return False

    @property
    def resigned(self) -> list[int]:
        return [self.copy.terms.person_at(device) for device in self.copy.resigned]

    def _leaves_it_to_others(self, player: Player, wish: bytes) -> bool:
        """A stand-in says what the people here say, or its yes alone could give their seat away."""
        if player.is_stand_in:
            return all(one.has_granted(wish) for one in self.people)
        return player.device.number in self.copy.resigned

    def _stand_in_for_the_resigned(self) -> bool:
        copy = self.copy
        others = set(copy.terms.devices) - copy.terms.stand_ins - set(copy.resigned)
        is_first = any(player.device.number == min(others, default=-1) for player in self.people)
        asked = {player.device.number for player in self.players if player.is_stand_in}
        left = [device for device in copy.resigned if device not in asked]
        if not (left and is_first and copy.is_firm) or self.players[0].match.result:
            return False
        self.players.append(joining.join(self.link(), copy.terms.person_at(left[0]), True))
        return True
