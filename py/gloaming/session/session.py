"""What happens next at this device: a person chooses, the page plays, or a link must be sent.

The rules ask every holder of a disk, again and again, whether it wants to interrupt. A session
does not: `interruptions.py` says when it waits for them, and keeps the disks that they confirm.
"""

from binascii import crc32
from typing import Literal, NamedTuple

from gloaming.core.link.delivery import Delivery
from gloaming.core.match import Match
from gloaming.core.record import BOT_LEVELS
from gloaming.core.state import ONLOOKER, Event, Json, State
from gloaming.games import random_seed
from gloaming.session import moments
from gloaming.session.interruptions import Interruptions

Kind = Literal[
    "choose",  # The seat picks one of the actions.
    "speak",  # The seat looks at its disks, and may pick one of the actions.
    "ask",  # Does anyone here want to interrupt? Wait for `go_on`.
    "curtain",  # Wait until the seat has the device, then `lift_curtain`.
    "forced",  # Play the one action, at a pace that can be followed.
    "now",  # Play the one action at once: there is nothing to see, or it was picked already.
    "think",  # The computer chooses for the seat: `propose` its answer.
    "send",  # The seat is elsewhere, and needs the link.
    "over",
]

# Kept among a seat's standing orders, so they are saved, sent and rematched with the game.
YOUNG, CHORES = "young", "chores"

_PICKS = ("choose", "speak", "ask")


class NextStep(NamedTuple):
    kind: Kind
    seat: int
    actions: tuple[str, ...] = ()


class Session:
    winds_back = True  # Not where other devices see each action as it is played.

    def __init__(self, match: Match, me: int | None = None, floor: int = 0) -> None:
        self.match = match
        self.me = me  # In a game by link, a seat of this device; ONLOOKER for one who watches.
        self.floor = floor  # Undo never goes back past this many actions.
        self.sent: int | None = None  # How many actions the other devices are known to have.
        self.policy = match.record.game.policy
        self.skipped_from: int | None = None  # The ply from which the computer played to the end.
        self.stop_at_every_moment = False
        self.disks = Interruptions(self)
        self.reset()

    def reset(self) -> None:
        """For a match that has gone back: forgets who was looking, and who had passed."""
        self._look_away()
        self._picked: dict[int, str] = {}  # By seat. It waits until others have had their say.
        self.disks.reopen()
        self.disks.review()

    def _look_away(self) -> None:
        self._unveiled: int | None = None
        self.speaker: int | None = None  # The seat that looks at its disks.
        self.has_found = False  # It looks because it has just picked one up.
        self._looks_at: str | None = None  # The first moment of the chance that it has turned to.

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
        """The seat whose disk waits until the others here have had their say."""
        due = self.disks.next_to_be_played() if len(self.local) > 1 else []
        return due[-1].seat if due else None

    @property
    def delivery(self) -> Delivery:
        """What goes with a link that is made here."""
        came = self.match.delivery
        return came._replace(sender=self.local[0]) if self.by_link and self.local else came

    @property
    def private_part(self) -> Json:
        """What a sealed game keeps beside its link. Empty for any other."""
        return {}

    @property
    def resigned(self) -> list[int]:
        return []

    @property
    def is_whole(self) -> bool:
        """Whether its match has every secret, as the review needs."""
        return True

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
            actions = self.chance.actions if self.chance else ()
            return self._in_private(NextStep("speak", self.speaker, actions))
        step = self._interruption() or self._step_of(seat)
        goes_ahead = step.kind in ("now", "forced", "send")
        lost = goes_ahead and self.disks.lost_by(step.actions[0] if step.actions else None)
        return self._ask(lost[0].to_move) if lost else step

    def _interruption(self) -> NextStep | None:
        """What a moment for disks asks of the people here, if anything."""
        state, at_hand = self.match.state, self.disks.at_hand()
        is_asked = bool(self.policy.question(state)) and state.to_move in self.local
        # Live, everyone answers at once. Otherwise those who come first in the order do.
        if at_hand and (not self.disks.is_settled(state) if is_asked else not self.winds_back):
            if any(map(self.disks.calls_for_a_stop, at_hand)):
                return self._ask(at_hand[0].to_move)
            *asked, last = moments.window(self.policy, state)
            if self.is_choice(last) and not any(map(self._needs_link, asked)):
                return NextStep("choose", last.to_move, tuple(last.legal_actions()))
            if not self.winds_back:
                return self._ask(at_hand[0].to_move)
            return NextStep("forced", state.to_move, ("pass",))  # It can still be wound back.
        return NextStep("now", state.to_move, (self.disks.answer(),)) if is_asked else None

    def _step_of(self, seat: int) -> NextStep:
        state, legal = self.match.state, tuple(self.match.legal_actions())
        if self._picked.get(seat) in legal:
            return NextStep("now", seat, (self._picked[seat],))
        if len(legal) == 1 and not self.policy.question(state):
            return NextStep("forced", seat, legal)
        if seat not in self.local:
            return self._step_of_absent(seat, legal)
        if self._is_done_for_them(state):
            return NextStep("think", seat)
        step = NextStep("choose", seat, legal)
        return self._in_private(step) if self.policy.is_secret(state) else step

    def _step_of_absent(self, seat: int, legal: tuple[str, ...]) -> NextStep:
        state, orders = self.match.state, self.orders(seat)
        if self.match.seats[seat] in BOT_LEVELS:
            return NextStep("now", seat, legal) if len(legal) == 1 else NextStep("think", seat)
        if action := self.policy.ordered_action(state, orders):
            return NextStep("now" if action == "pass" else "forced", seat, (action,))
        return NextStep("think" if self.policy.is_delegated(state, orders) else "send", seat)

    def _in_private(self, step: NextStep) -> NextStep:
        return step if self.viewer == step.seat else NextStep("curtain", step.seat)

    def _ask(self, seat: int) -> NextStep:
        return NextStep("ask", seat, self.chance.actions if self.chance else ())

    def _needs_link(self, state: State) -> bool:
        seat = state.to_move
        away = seat not in self.local and self.match.seats[seat] not in BOT_LEVELS
        return away and not self.policy.ordered_action(state, self.orders(seat))

    def is_choice(self, state: State) -> bool:
        """Whether a person here has to pick one of several actions."""
        is_theirs = state.to_move in self.local and not self._is_done_for_them(state)
        return is_theirs and not self.policy.question(state) and len(state.legal_actions()) > 1

    def _is_done_for_them(self, state: State) -> bool:
        wants_to = self.orders(state.to_move).get(CHORES)
        return bool(wants_to) and self.policy.is_delegated(state, {CHORES: True})

    @property
    def chance(self) -> moments.Chance | None:
        """The one that the speaker looks at; for someone alone who is not looking, the present."""
        if self.speaker is None or self.has_found:
            own = self.disks.chances(self.reader if self.speaker is None else self.speaker)
            return next((chance for chance in own if chance.when == "now"), None)
        chances = self.disks.chances(self.speaker)
        turned_to = [c for c in chances if self.policy.question(c.states[0]) == self._looks_at]
        return moments.nearest(turned_to or chances)

    def shown(self) -> Match:
        """The match as the screen shows it: where the person's pick would take effect."""
        step = self.next_step()
        return self.decision() if step.actions and step.kind in _PICKS else self.match

    def decision(self) -> Match:
        """The match at the decision that a person here is asked to make, for a hint."""
        if self.next_step().kind == "choose" or not (chance := self.chance):
            passes = len(moments.window(self.policy, self.match.state)) - 1
            return moments.match_at(self.match, self.count + passes)
        return moments.match_for(self.match, chance)

    # What people and the computer do

    def choose(self, action: str) -> None:
        """A pick on the board, which may wait for others. A disk may wind the match back."""
        step, action = self.next_step(), self.match.record.game.respell(action)
        if step.kind in _PICKS and step.actions and action not in step.actions:
            self.shown().copy().play(action)  # Raises, with the reason.
        if step.kind == "choose":
            self.disks.let_go()
        if step.kind == "choose" and self.policy.question(self.match.state):
            self._picked[step.seat] = action
        elif step.kind in ("speak", "ask") and action in step.actions and (chance := self.chance):
            count = self.count
            self._look_away()
            self.disks.confirm(chance, action)
            self._picked = self._picked if self.count == count else {}
        else:
            self.play(action)

    def propose(self, action: str) -> None:
        """The computer's answer to `think`. It waits if it would cost someone here a chance."""
        if self.disks.lost_by(action):
            self._picked[self.match.state.to_move] = action
        else:
            self.play(action)

    def play(self, action: str) -> None:
        """Plays for whoever is to move."""
        before = self.match.state
        self.match.play(action)
        self._follow(before)

    def scripted_actions(self) -> list[str]:
        return self.match.legal_actions()

    def _follow(self, before: State) -> None:
        """The match has gone on by one action."""
        self.disks.follow(before, self.match.history.actions[-1])
        if events := self.match.state.events:
            self._look_away()
            self._picked = {}
        for event in events if len(self.local) > 1 and not self.policy.is_secret(before) else ():
            if event.redacted() is not event and event.seat in self.local:  # Theirs alone to see.
                self.speaker, self.has_found = event.seat, True

    def speak(self, seat: int, ply: int = 0, disk: str = "") -> None:
        """The seat looks at its disks."""
        if seat not in self.local:
            return
        if seat != self.speaker:
            self._hand_over(seat)
            self.speaker = seat
        if chance := self.disks.chance_meant(seat, ply, disk):
            self.look_at(chance)

    def look_at(self, chance: moments.Chance) -> None:
        self._looks_at, self.has_found = self.policy.question(chance.states[0]), False

    def take_back(self) -> None:
        """The disks that the speaker has armed."""
        if self.speaker is not None:
            self.disks.take_back(self.speaker)

    def go_on(self) -> None:
        """The one who looked at their disks has finished; or else nobody here wants to."""
        if self.speaker is None:
            self.disks.go_on()
        else:
            self._hand_over(self.speaker)

    def _hand_over(self, seat: int) -> None:
        """A seat that has the device for its secret choice keeps it."""
        is_secret = self.policy.is_secret(self.match.state)
        keeps = is_secret and seat == self._unveiled == self.match.to_move
        self._look_away()
        self._unveiled = seat if keeps else None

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
                # The chance to interrupt comes back too.
                return max(self.floor, moments.last_event(self.match, ply))
        return None

    def _was_choice(self, ply: int) -> bool:
        state, action = self.match.history[ply].state, self.match.history[ply + 1].action
        if self.policy.question(state):
            return state.to_move in self.local and action != "pass"
        return self.is_choice(state)

    def undo_would_unsee(self) -> tuple[int, Event] | None:
        """The first thing that undo would cross, and that cannot be unseen; and its ply."""
        point = None if self.skipped_from is not None else self.undo_point()
        undone = range(point + 1, self.count + 1) if point is not None else ()
        events = (
            (ply, event) for ply in undone for event in self.match.events_at(ply, self.reader)
        )
        return next((pair for pair in events if self.policy.reveals(pair[1])), None)

    def undo(self) -> None:
        point = self.undo_point()
        while point is not None and self.count > point:
            self.match.undo()
        self.skipped_from = None
        for disk in self.disks.armed.copy():
            self.disks.give_up(disk)
        self.reset()
