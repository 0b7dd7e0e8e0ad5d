"""What happens next at this device: a person chooses, the page plays, or a link must be sent.

The rules ask every holder of a disk, again and again, whether it wants to interrupt. A session does
not: going on means that nobody spoke up. So the match waits at the first such question, while the
screen shows the *window*: the run of passes up to the next thing that really happens.
"""

from binascii import crc32
from typing import Literal, NamedTuple

from gloaming.core.link.delivery import Delivery
from gloaming.core.match import Match
from gloaming.core.record import BOT_LEVELS
from gloaming.core.state import ONLOOKER, Event, Json, State
from gloaming.games import random_seed

Kind = Literal[
    "choose",  # The seat picks one of the actions.
    "speak",  # The seat looks at its disks, and may pick one of the actions.
    "ask",  # Does anyone here want to interrupt? Wait for `go_on`.
    "pause",  # The same, but go on after a moment.
    "curtain",  # Wait until the seat has the device, then `lift_curtain`.
    "forced",  # Play the one action, at a pace that can be followed.
    "now",  # Play the one action at once: there is nothing to see, or it was picked already.
    "think",  # The computer chooses for the seat.
    "send",  # The seat is elsewhere, and needs the link.
    "over",
]

# Kept among a seat's standing orders, so they are saved, sent and rematched with the game.
YOUNG, CHORES = "young", "chores"

_MOST_RECENT = 60  # Plies. Most are passes at a moment for disks.


class NextStep(NamedTuple):
    kind: Kind
    seat: int
    actions: tuple[str, ...] = ()


class Session:
    def __init__(self, match: Match, me: int | None = None, floor: int = 0) -> None:
        self.match = match
        self.me = me  # In a game by link, a seat of this device; ONLOOKER for one who watches.
        self.floor = floor  # Undo never goes back past this many actions.
        self.sent: int | None = None  # How many actions the other devices are known to have.
        self.policy = match.record.game.policy
        self.skipped_from: int | None = None  # The ply from which the computer played to the end.
        self.stop_at_every_moment = False
        self.reset()

    def reset(self) -> None:
        """Forgets who was looking, and what anyone was about to do."""
        self._unveiled: int | None = None
        self.speaker: int | None = None  # The seat that looks at its disks.
        self.has_found = False  # It looks because it has just picked one up.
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

    @property
    def announcer(self) -> int | None:
        """The seat whose pick waits until those who are asked first have had their say."""
        return self._intention[0] if self._intention else None

    @property
    def delivery(self) -> Delivery:
        """What goes with a link that is made here."""
        came = self.match.delivery
        return came._replace(sender=self.local[0]) if self.by_link and self.local else came

    def orders(self, seat: int) -> Json:
        return self.match.delivery.orders[seat] if self.match.delivery.orders else {}

    def leave_orders(self, seat: int, orders: Json) -> None:
        everyone = [self.orders(other) for other in range(self.match.record.players)]
        everyone[seat] = {key: value for key, value in orders.items() if value}
        left = everyone if any(everyone) else None
        self.match.delivery = self.match.delivery._replace(orders=left)

    def set_room(self, room: str | None) -> None:
        self.match.delivery = self.match.delivery._replace(room=room)

    def link(self) -> str:
        return self.match.link(self.delivery)

    def mark_sent(self) -> None:
        self.sent = self.floor = self.count

    def owes_link(self) -> bool:
        return (
            self.by_link and self.sent != self.count and self.next_step().kind in ("send", "over")
        )

    def addressee(self) -> int:
        """The person whom a link made now is for."""
        seats, sender = self.match.seats, self.delivery.sender
        people = [seat for seat, kind in enumerate(seats) if kind not in BOT_LEVELS]
        if self.match.to_move in people:
            return self.match.state.to_move
        senders = Session(self.match, sender).local
        return next((seat for seat in people if seat not in senders), people[0])

    def last_seen(self) -> int:
        """The ply after the last choice made at this device."""
        for ply in range(self.count, 0, -1):
            state = self.match.history[ply - 1].state
            delegated = self.policy.is_delegated(state, self.orders(state.to_move))
            if self._was_choice(ply - 1) and not delegated:
                return ply
        return self.end_of_set_up()

    def recent_plies(self, seat: int | None) -> range:
        """From the last choice of that seat here, or else of anyone here, up to now."""
        seats = [seat] if seat in self.local else self.local
        first = max(self.count - _MOST_RECENT, min(self.floor, self.end_of_set_up())) + 1
        for ply in range(self.count, first, -1):
            if self.match.history[ply - 1].state.to_move in seats and self._was_choice(ply - 1):
                return range(ply, self.count + 1)
        return range(first, self.count + 1)

    def end_of_set_up(self) -> int:
        """The first ply of the game proper; 0 while the pieces are still being placed."""
        plies = enumerate(self.match.history)
        return next((at for at, ply in plies if not self.policy.is_setting_up(ply.state)), 0)

    def branch(self, ply: int) -> "Session":
        """A new match that plays on from a ply. The computer stands in for friends elsewhere."""
        seats = [kind if kind in BOT_LEVELS else "here" for kind in self.match.seats]
        for seat, kind in enumerate(seats):
            if kind == "here" and self.local and seat not in self.local:
                seats[seat] = "normal"
        match = self.match.until(ply).relabelled(
            branch=random_seed() % 2**32, seats=seats if set(seats) != {"here"} else None
        )
        match.delivery = Delivery()
        branch = Session(match, floor=min(self.floor, ply))
        for seat in self.local:
            branch.leave_orders(seat, {key: self.orders(seat).get(key) for key in (YOUNG, CHORES)})
        return branch

    # What happens next

    def next_step(self) -> NextStep:
        seat = self.match.to_move
        if seat is None:
            return NextStep("over", ONLOOKER)
        if self.me == ONLOOKER:
            return NextStep("send", seat)
        if self.speaker is not None:
            return self._in_private(NextStep("speak", self.speaker, self.offers(self.speaker)))
        state, legal = self.match.state, tuple(self.match.legal_actions())
        if self._intention and self._intention[0] == seat and self._intention[1] in legal:
            return NextStep("now", seat, (self._intention[1],))
        asked = self.policy.question(state)
        if len(legal) == 1 and not asked:
            return NextStep("forced", seat, legal)
        if seat in self.local:
            if asked:
                return self._question(seat)
            if self._is_done_for_them(state):
                return NextStep("think", seat)
            next_step = NextStep("choose", seat, legal)
            return self._in_private(next_step) if self.policy.is_secret(state) else next_step
        if self.match.seats[seat] in BOT_LEVELS:
            return NextStep("now", seat, legal) if len(legal) == 1 else NextStep("think", seat)
        if action := self.policy.ordered_action(state, self.orders(seat)):
            return NextStep("now" if action == "pass" else "forced", seat, (action,))
        return NextStep(
            "think" if self.policy.is_delegated(state, self.orders(seat)) else "send", seat
        )

    def _in_private(self, next_step: NextStep) -> NextStep:
        return next_step if self.viewer == next_step.seat else NextStep("curtain", next_step.seat)

    def _question(self, seat: int) -> NextStep:
        alone, window = len(self.local) == 1, self._window()
        if self._going_on:
            return NextStep("now", seat, ("pass",))
        if self.stop_at_every_moment:
            return self._ask(seat)
        # With nobody watching, a seat that could not interrupt gives nothing away by its haste.
        if alone and not self.offers(seat):
            return NextStep("now", seat, ("pass",))
        if self._intention or self._may_answer(window):
            return self._ask(seat)
        last = window[-1]
        if self.policy.question(last.state):
            return self._ask(seat) if self.policy.is_tense(last.state) else self._pause(seat)
        actor, legal = last.state.to_move, tuple(last.legal_actions())
        asked = {match.state.to_move for match in window[:-1]}
        if self.policy.is_tense(self.match.state) and asked.intersection(self.local) - {actor}:
            return self._ask(seat)
        nobody_is_waited_for = not any(self._needs_link(match) for match in window[:-1])
        chooses = actor in self.local and not self._is_done_for_them(last.state)
        if chooses and len(legal) > 1 and nobody_is_waited_for:
            return NextStep("choose", actor, legal)
        return self._pause(seat)

    def _pause(self, seat: int) -> NextStep:
        """With others watching, it may not depend on what the disks are."""
        state = self.match.state
        if len(self.local) == 1 and not any(
            self.policy.is_of_use(state, a) for a in self.offers(seat)
        ):
            return NextStep("now", seat, ("pass",))
        return NextStep("pause", seat)

    def _may_answer(self, window: list[Match]) -> bool:
        """Whether a disk has just been played in this moment, and someone else here is asked."""
        ply = self.count
        while ply and not self.match.history[ply].state.events:
            ply -= 1
        before = self.match.history[max(ply - 1, 0)].state
        moment = self.policy.question(before) if self.match.history[ply].action != "pass" else None
        asked = {m.to_move for m in window if moment and self.policy.question(m.state) == moment}
        return bool(ply and asked.intersection(self.local) - {before.to_move})

    def _ask(self, seat: int) -> NextStep:
        return NextStep("ask", seat, self.offers(seat) if len(self.local) == 1 else ())

    def _needs_link(self, match: Match) -> bool:
        seat = match.state.to_move
        away = seat not in self.local and match.seats[seat] not in BOT_LEVELS
        return away and not self.policy.ordered_action(match.state, self.orders(seat))

    def _window(self) -> list[Match]:
        """The match now, and after each pass that would change nothing."""
        window = [self.match]
        while self.policy.question(window[-1].state):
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
            if match.to_move == seat and self.policy.question(match.state)
            for action in match.legal_actions()
            if action != "pass"
        )

    def shown(self) -> Match:
        """The match as the screen shows it: at the end of the window, for one who chooses."""
        return self._window()[-1] if self.next_step().kind == "choose" else self.match

    def decision(self) -> Match:
        """The match at the decision that a person here is asked to make, for a hint."""
        next_step, window = self.next_step(), self._window()
        if next_step.kind == "choose":
            return window[-1]
        return next(m for m in window if set(m.legal_actions()).intersection(next_step.actions))

    def pause_seconds(self) -> float:
        """Someone alone can tap their disks while the board is still moving, and needs less."""
        return 0.5 if len(self.local) == 1 else 1.3

    # What people do

    def choose(self, action: str) -> None:
        """A pick on the board. Those who are asked first get their say before it is played."""
        next_step = self.next_step()
        action = self.match.record.game.respell(action)
        at_once = next_step.seat == self.match.to_move and action in self.match.legal_actions()
        if action in next_step.actions and not at_once:
            self.reset()
            self._intention = next_step.seat, action
            self._going_on = next_step.kind == "choose" or not self._closes_a_moment(action)
        elif next_step.kind == "choose" and action not in next_step.actions:
            self.shown().copy().play(action)  # Raises, with the reason.
        else:
            self.play(action)

    def _closes_a_moment(self, action: str) -> bool:
        """Whether a disk for a later moment would cost someone else here their say in this one."""
        window = self._window()
        own = next(match for match in window if action in match.legal_actions())
        earlier = [
            m for m in window if self.policy.question(m.state) != self.policy.question(own.state)
        ]
        passed_over = [m.to_move for m in earlier if len(m.history) < len(own.history)]
        return any(seat in self.local and seat != self.announcer for seat in passed_over)

    def play(self, action: str) -> None:
        """Plays for whoever is to move."""
        moment = self.policy.question(self.match.state)
        was_secret = self.policy.is_secret(self.match.state)
        self.match.play(action)
        new_moment = self.policy.question(self.match.state) != moment
        if self.match.state.events or (
            new_moment and self.stop_at_every_moment and not self._intention
        ):
            self.reset()
        for event in self.match.state.events if len(self.local) > 1 and not was_secret else ():
            if event.redacted() is not event and event.seat in self.local:  # Theirs alone to see.
                self.speaker, self.has_found = event.seat, True

    def speak(self, seat: int) -> None:
        if seat in self.local and seat != self.speaker:
            self._forget_all_but(seat)
            self.speaker = seat

    def _forget_all_but(self, seat: int | None) -> None:
        """A seat that has the device for its secret choice keeps it."""
        keeps = seat == self._unveiled == self.match.to_move and self.policy.is_secret(
            self.match.state
        )
        self.reset()
        self._unveiled = seat if keeps else None

    def go_on(self) -> None:
        """Nobody here wants to interrupt; or the one who looked at their disks has finished."""
        others_may_speak = self.speaker is not None and len(self.local) > 1
        intention = self._intention
        self._forget_all_but(self.speaker)
        self._intention = intention
        self._going_on = not others_may_speak and bool(self.policy.question(self.match.state))

    def bot_seed(self) -> int:
        """The same in every tab and on every device, so that they all see one game."""
        return crc32(f"{self.match.record.identity()} {self.count}".encode())

    def lift_curtain(self) -> None:
        self._unveiled = self.next_step().seat

    # Undo

    def undo_point(self) -> int | None:
        """The ply of the last real choice of a person here."""
        if self.skipped_from is not None and self.skipped_from >= self.floor:
            return self.skipped_from
        for ply in range(self.count - 1, self.floor - 1, -1) if self.local else ():
            if self._was_choice(ply):
                while ply > self.floor and not self.match.history[ply].state.events:
                    ply -= 1  # The chance to interrupt comes back too.
                return ply
        return None

    def _was_choice(self, ply: int) -> bool:
        state, action = self.match.history[ply].state, self.match.history[ply + 1].action
        kept_silent = action == "pass" and self.policy.question(state)
        is_theirs = state.to_move in self.local and not self._is_done_for_them(state)
        return is_theirs and not kept_silent and len(state.legal_actions()) > 1

    def _is_done_for_them(self, state: State) -> bool:
        wants_to = self.orders(state.to_move).get(CHORES)
        return bool(wants_to) and self.policy.is_delegated(state, {CHORES: True})

    def undo_would_unsee(self) -> Event | None:
        """The first thing that undo would cross, and that cannot be unseen."""
        point = None if self.skipped_from is not None else self.undo_point()
        undone = range(point + 1, self.count + 1) if point is not None else ()
        events = (event for ply in undone for event in self.match.events_at(ply, self.reader))
        return next(filter(self.policy.reveals, events), None)

    def undo(self) -> None:
        point = self.undo_point()
        while point is not None and self.count > point:
            self.match.undo()
        self.skipped_from = None
        self.reset()
