"""What happens next at this device: a person chooses, the page plays, or a link must be sent.

The rules ask every holder of a disk, again and again, whether it wants to interrupt. A table does
not: going on means that nobody spoke up. So the match waits at the first such question, while the
screen shows the *window*: the run of passes up to the next thing that really happens.
"""

from binascii import crc32
from typing import Literal, NamedTuple

from gloaming.core.game import ONLOOKER, Json
from gloaming.core.match import Match
from gloaming.core.record import BOT_LEVELS
from gloaming.games import part_of, random_seed
from gloaming.table.customs import Customs

Kind = Literal[
    "choose",  # The seat picks one of the actions.
    "speak",  # The seat looks at its disks, and may pick one of the actions.
    "ask",  # Does anyone here want to interrupt? Wait for `go_on`.
    "beat",  # The same, but go on after a moment.
    "curtain",  # Wait until the seat has the device, then `lift_curtain`.
    "forced",  # Play the one action, at a pace that can be followed.
    "now",  # Play the one action at once: there is nothing to see, or it was picked already.
    "think",  # The computer chooses for the seat.
    "send",  # The seat is elsewhere, and needs the link.
    "over",
]


class Turn(NamedTuple):
    kind: Kind
    seat: int
    actions: tuple[str, ...] = ()


class Table:
    def __init__(self, match: Match, me: int | None = None, floor: int = 0) -> None:
        self.match = match
        self.me = me  # In a game by link, a seat of this device; ONLOOKER for one who watches.
        self.floor = floor  # Undo never goes back past this many actions.
        self.sent: int | None = None  # How many actions the other devices are known to have.
        self.customs: Customs = part_of(match.record.game.name, "customs")
        self.stop_at_every_moment = False
        self.reset()

    def reset(self) -> None:
        """Forgets who was looking, and what anyone was about to do."""
        self._unveiled: int | None = None
        self._speaker: int | None = None
        self._going_on = False
        self._intention: tuple[int, str] | None = None

    # Who is here

    @property
    def count(self) -> int:
        return len(self.match.history) - 1

    @property
    def by_link(self) -> bool:
        return "link" in self.match.seats

    @property
    def local(self) -> list[int]:
        """The people at this screen. All `here` seats share a device; a `link` seat has its own."""
        seats = self.match.seats
        if self.me == ONLOOKER:
            return []
        if self.me is not None and seats[self.me] == "link":
            return [self.me]
        return [seat for seat, kind in enumerate(seats) if kind == "here"]

    @property
    def viewer(self) -> int:
        """The seat whose secrets may be on the screen."""
        if len(self.local) == 1 or self._unveiled is None:
            return self.reader
        return self._unveiled

    @property
    def reader(self) -> int:
        """Whose log it is. One that several people share never holds a secret."""
        return self.local[0] if len(self.local) == 1 else ONLOOKER

    def orders(self, seat: int) -> Json:
        return self.match.record.orders[seat] if self.match.record.orders else {}

    def leave_orders(self, seat: int, orders: Json) -> None:
        everyone = [self.orders(other) for other in range(self.match.record.players)]
        everyone[seat] = {key: value for key, value in orders.items() if value}
        self.match.record = self.match.record._replace(orders=everyone if any(everyone) else None)

    def link(self) -> str:
        if self.by_link and self.local:
            self.match.record = self.match.record._replace(sender=self.local[0])
        return self.match.link()

    def mark_sent(self) -> None:
        self.sent = self.floor = self.count

    def owes_link(self) -> bool:
        return self.by_link and self.sent != self.count and self.turn().kind in ("send", "over")

    def addressee(self) -> int:
        """The person whom a link made now is for."""
        seats, sender = self.match.seats, self.match.record.sender
        people = [seat for seat, kind in enumerate(seats) if kind not in BOT_LEVELS]
        if self.match.to_move in people:
            return self.match.state.to_move
        senders = Table(self.match, sender).local
        return next((seat for seat in people if seat not in senders), people[0])

    def last_seen(self) -> int:
        """The step after the last choice made at this device."""
        for step in range(self.count, 0, -1):
            state = self.match.history[step - 1].state
            delegated = self.customs.is_delegated(state, self.orders(state.to_move))
            if self._was_choice(step - 1) and not delegated:
                return step
        return self.end_of_set_up()

    def end_of_set_up(self) -> int:
        """The first step of the game proper; 0 while the pieces are still being placed."""
        steps = enumerate(self.match.history)
        return next((at for at, step in steps if not self.customs.is_setting_up(step.state)), 0)

    def branch(self, step: int) -> "Table":
        """A new match that plays on from a step. The computer stands in for friends elsewhere."""
        match = self.match.until(step)
        seats = [kind if kind in BOT_LEVELS else "here" for kind in match.seats]
        for seat, kind in enumerate(seats):
            if kind == "here" and self.local and seat not in self.local:
                seats[seat] = "normal"
        match.record = match.record._replace(
            branch=random_seed() % 2**32,
            seats=seats if set(seats) != {"here"} else None,
            orders=None,
            sender=None,
        )
        return Table(match, floor=step)

    # What happens next

    def turn(self) -> Turn:
        seat = self.match.to_move
        if seat is None:
            return Turn("over", ONLOOKER)
        if self.me == ONLOOKER:
            return Turn("send", seat)
        if self._speaker is not None:
            return self._in_private(Turn("speak", self._speaker, self.offers(self._speaker)))
        state, legal = self.match.state, tuple(self.match.legal_actions())
        if self._intention and self._intention[0] == seat and self._intention[1] in legal:
            return Turn("now", seat, (self._intention[1],))
        asked = self.customs.question(state)
        if len(legal) == 1 and not asked:
            return Turn("forced", seat, legal)
        if seat in self.local:
            if asked:
                return self._question(seat)
            turn = Turn("choose", seat, legal)
            return self._in_private(turn) if self.customs.is_secret(state) else turn
        if self.match.seats[seat] in BOT_LEVELS:
            return Turn("now", seat, legal) if len(legal) == 1 else Turn("think", seat)
        if action := self.customs.ordered_action(state, self.orders(seat)):
            return Turn("now" if action == "pass" else "forced", seat, (action,))
        return Turn(
            "think" if self.customs.is_delegated(state, self.orders(seat)) else "send", seat
        )

    def _in_private(self, turn: Turn) -> Turn:
        return turn if self.viewer == turn.seat else Turn("curtain", turn.seat)

    def _question(self, seat: int) -> Turn:
        alone, window = len(self.local) == 1, self._window()
        if self._going_on:
            return Turn("now", seat, ("pass",))
        if self.stop_at_every_moment:
            return self._ask(seat)
        # With nobody watching, a seat that could not interrupt gives nothing away by its haste.
        if alone and not self.offers(seat):
            return Turn("now", seat, ("pass",))
        last = window[-1]
        if self.customs.question(last.state):
            return self._ask(seat) if self.customs.is_tense(last.state) else Turn("beat", seat)
        actor, legal = last.state.to_move, tuple(last.legal_actions())
        asked = {match.state.to_move for match in window[:-1]}
        if self.customs.is_tense(self.match.state) and asked.intersection(self.local) - {actor}:
            return self._ask(seat)
        nobody_is_waited_for = not any(self._needs_link(match) for match in window[:-1])
        if actor in self.local and len(legal) > 1 and nobody_is_waited_for:
            return Turn("choose", actor, legal)
        return Turn("beat", seat)

    def _ask(self, seat: int) -> Turn:
        return Turn("ask", seat, self.offers(seat) if len(self.local) == 1 else ())

    def _needs_link(self, match: Match) -> bool:
        seat = match.state.to_move
        away = seat not in self.local and match.seats[seat] not in BOT_LEVELS
        return away and not self.customs.ordered_action(match.state, self.orders(seat))

    def _window(self) -> list[Match]:
        """The match now, and after each pass that would change nothing."""
        window = [self.match]
        while self.customs.question(window[-1].state):
            ahead = window[-1].copy()
            ahead.play("pass")
            if ahead.state.events:
                break
            window.append(ahead)
        return window

    def offers(self, seat: int) -> tuple[str, ...]:
        """How `seat` could interrupt before the next thing happens."""
        return tuple(
            action
            for match in self._window()
            if match.to_move == seat and self.customs.question(match.state)
            for action in match.legal_actions()
            if action != "pass"
        )

    def shown(self) -> Match:
        """The match as the screen shows it: at the end of the window, for one who chooses."""
        return self._window()[-1] if self.turn().kind == "choose" else self.match

    # What people do

    def choose(self, action: str) -> None:
        """A pick on the board. Those who are asked first get their say before it is played."""
        turn = self.turn()
        action = self.match.record.game.respell(action)
        at_once = turn.seat == self.match.to_move and action in self.match.legal_actions()
        if action in turn.actions and not at_once:
            self.reset()
            self._going_on, self._intention = True, (turn.seat, action)
        elif turn.kind == "choose" and action not in turn.actions:
            self.shown().copy().play(action)  # Raises, with the reason.
        else:
            self.play(action)

    def play(self, action: str) -> None:
        """Plays for whoever is to move."""
        moment = self.customs.question(self.match.state)
        self.match.play(action)
        new_moment = self.customs.question(self.match.state) != moment
        if self.match.state.events or (
            new_moment and self.stop_at_every_moment and not self._intention
        ):
            self.reset()

    def speak(self, seat: int) -> None:
        if seat in self.local and seat != self._speaker:
            self.reset()
            self._speaker = seat

    def go_on(self) -> None:
        """Nobody here wants to interrupt; or the one who looked at their disks has finished."""
        others_may_speak = self._speaker is not None and len(self.local) > 1
        self.reset()
        self._going_on = not others_may_speak and bool(self.customs.question(self.match.state))

    def bot_seed(self) -> int:
        """The same in every tab and on every device, so that they all see one game."""
        return crc32(f"{self.match.record.identity()} {self.count}".encode())

    def lift_curtain(self) -> None:
        self._unveiled = self.turn().seat

    # Undo

    def undo_point(self) -> int | None:
        """The step of the last real choice of a person here."""
        for step in range(self.count - 1, self.floor - 1, -1) if self.local else ():
            if self._was_choice(step):
                while step > self.floor and not self.match.history[step].state.events:
                    step -= 1  # The chance to interrupt comes back too.
                return step
        return None

    def _was_choice(self, step: int) -> bool:
        state, action = self.match.history[step].state, self.match.history[step + 1].action
        kept_silent = action == "pass" and self.customs.question(state)
        return state.to_move in self.local and not kept_silent and len(state.legal_actions()) > 1

    def undo_would_unsee(self) -> bool:
        point = self.undo_point()
        undone = self.match.history[point + 1 :] if point is not None else []
        return any(e.kind in self.customs.REVEALING for step in undone for e in step.state.events)

    def undo(self) -> None:
        point = self.undo_point()
        while point is not None and self.count > point:
            self.match.undo()
        self.reset()
