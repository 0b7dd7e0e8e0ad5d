"""Whose go it is at one device of a sealed game. `send` means: wait for another device."""

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.core.link.delivery import Delivery
from gloaming.core.match import Match
from gloaming.core.script import ARMED
from gloaming.core.state import ONLOOKER, Json, State
from gloaming.sealed import joining
from gloaming.sealed.copy import Copy
from gloaming.sealed.player import Player, resume
from gloaming.session import moments
from gloaming.session.remote.drafts import Drafts
from gloaming.session.remote.party import Party
from gloaming.session.saving.shelved import Kept, Shelved
from gloaming.session.session import NextStep, Session


class SealedSession(Session):
    """Its match is only a view of the party's copy: call `catch_up` after changing that."""

    winds_back = False

    def __init__(self, players: list[Player], kept: Kept | None = None) -> None:
        self.party = Party(players)
        self.party.lapsed = kept.lapsed if kept else ""
        super().__init__(self.party.match(), ONLOOKER)
        self.floor = self.end_of_set_up()
        self.present: set[int] = set()  # The seats elsewhere that have the game open.
        self.drafts = Drafts(self)
        self.previous = kept.previous if kept else ""
        self.sent = self.party.said if kept and not kept.owes_link else None
        self.basis: object = None  # When it changes, the match is not what it was plus some plies.
        self._followed = 0  # The last ply whose events were all known.
        self._unsent: list[Copy] = []  # Before each choice that can be taken back without asking.
        self.catch_up()
        self.drafts.restore(kept.drafts if kept else ())

    @classmethod
    def wake(cls, shelved: Shelved) -> "SealedSession":
        text = shelved.link()
        players = [resume(text, private, shelved.copy) for private in shelved.kept.players]
        return cls(players or joining.arrive(text), shelved.kept)

    @property
    def copy(self) -> Copy:
        return self.party.copy

    @property
    def private_part(self) -> Json:
        party, step = self.party, self.next_step()
        return Kept(
            tuple(player.private_text() for player in party.players if party.has_a_stake),
            tuple(self.local),
            step.seat if step.kind == "send" and not party.question else None,
            self.owes_link(),
            self.drafts.dated(),
            "" if self.copy.is_firm else self.previous,
            party.lapsed,
        )._asdict()

    # Who is here

    @property
    def local(self) -> list[int]:
        return self.party.local

    @property
    def free_seats(self) -> list[int]:
        return [self.copy.terms.person_at(d) for d, key in enumerate(self.copy.keys) if not key]

    @property
    def stand_ins(self) -> list[int]:
        terms = self.copy.terms
        return [seat for device in terms.stand_ins for seat in terms.seats_of(device)]

    def take(self, seat: int, is_stand_in: bool = False) -> None:
        self.party.take(seat, is_stand_in)
        self.catch_up()

    def orders(self, seat: int) -> Json:
        return self.copy.orders(seat)

    def leave_orders(self, seat: int, orders: Json) -> None:
        player = next(player for player in self.party.players if seat in player.seats)
        every = dict.fromkeys(self.orders(seat), False) | {k: v or False for k, v in orders.items()}
        self.party.do(lambda one: one.leave_orders(every, seat), player)
        self._unsent.clear()
        self.catch_up()

    # Links

    @property
    def delivery(self) -> Delivery:
        return Delivery(room=self.copy.room)

    def set_room(self, room: str | None) -> None:
        for player in self.party.players:
            player.set_room(room)
        self._unsent.clear()

    def link(self) -> str:
        return self.party.link()

    @property
    def said(self) -> int:
        return self.party.said

    def mark_sent(self) -> None:
        self.sent = self.said
        self.mark_posted()

    def mark_posted(self) -> None:
        self._unsent.clear()

    def owes_link(self) -> bool:
        is_waiting = self.next_step().kind in ("send", "over")
        return self.party.has_a_stake and self.sent != self.said and is_waiting

    def addressee(self) -> int:
        terms = self.copy.terms
        others = (seat for seat in map(terms.person_at, terms.devices) if seat not in self.local)
        return next(iter((*self.party.awaited, *others, 0)))

    def receive(self, text: str) -> None:
        before = self.link()
        self._tell_who_is_present()
        self.party.receive(text)
        if self.link() != before:
            self._unsent.clear()
            self.catch_up()

    def _tell_who_is_present(self) -> None:
        for player in self.party.players:
            player.device.present = {*self.present, *self.local}

    # Following the copy

    @property
    def is_replanning(self) -> bool:
        """Whether a seat that has changed hands has to plan its unplayed cards anew."""
        step, state = self.copy.log.step, self.copy.log.script.state
        is_due = self.policy.is_secret(state) and state.to_move == step.seat
        return step.kind == "plan" and not is_due

    @property
    def is_at_a_decision(self) -> bool:
        return self.copy.log.step.kind in ("act", "plan", "over") and not self.is_replanning

    @property
    def resigned(self) -> list[int]:
        return self.party.resigned

    @property
    def is_whole(self) -> bool:
        return self.copy.is_open and not self.party.players[0].cheats

    def catch_up(self) -> None:
        local, log, old, new = self.local, self.copy.log, self.match, self.party.match()
        self.me = local[0] if local else ONLOOKER
        old.record = new.record  # A friend's own name shows even while the match is held back.
        basis = log.terms.era, local, log.is_dealing, self.is_replanning and log.step.seat
        settled = max(len(new.history) - 1 - (not self.is_at_a_decision), 0)
        if basis != self.basis or len(new.history) < len(old.history):
            drafts, self.basis, self.match = self.drafts.dated(), basis, new
            self._followed = settled
            self.drafts.restore(drafts if self.is_at_a_decision else ())
            self.reset()
        elif new.result or not (self.policy.is_secret(new.state) and self._is_laying_cards):
            # Otherwise the others' plans can wait: they would disturb the cards being laid here.
            for ply in range(self._followed + 1, settled + 1):
                self.match = new.until(ply)
                self._follow(new.history[ply - 1].state)
            if len(new.history) - 1 > max(settled, len(old.history) - 1):
                self._look_away()
                self._picked = {}
            self.match, self._followed = new, max(settled, self._followed)

    @property
    def _is_laying_cards(self) -> bool:
        seat = self.match.state.to_move
        return seat not in self.local and self.drafts.unplanned() is not None

    def next_step(self) -> NextStep:
        party, seat = self.party, self.match.to_move
        if seat is None:
            return NextStep("over", ONLOOKER)
        actor, waiting = party.actor, NextStep("send", next(iter(party.awaited), seat))
        if self.speaker is not None:
            return super().next_step()
        if actor and self.is_replanning:
            return self._step_of(seat)
        if not self.is_at_a_decision or party.is_asking or not all(self.copy.keys):
            return waiting
        if (step := self.drafts.next_step()) and (actor or step.kind == "choose"):
            return self._in_private(step) if step.kind == "choose" else step
        step = super().next_step()
        is_held_up = step.kind in ("now", "forced", "think", "send") or seat in self.local
        return waiting if is_held_up and not actor else step

    def _step_of_absent(self, seat: int, legal: tuple[str, ...]) -> NextStep:
        return NextStep("now", seat, legal) if len(legal) == 1 else NextStep("think", seat)

    def _needs_link(self, state: State) -> bool:
        is_near = state.to_move in self.present or state.to_move in self.local
        return not is_near and self.policy.is_tense(state)

    @property
    def chance(self) -> moments.Chance | None:
        return super().chance if self.is_at_a_decision else None

    def scripted_actions(self) -> list[str]:
        step = self.next_step()
        if step.kind == "choose" and self.policy.is_secret(self.match.state):
            return list(step.actions)
        return self.match.legal_actions() if self.party.actor else []

    def shown(self) -> Match:
        is_choosing = self.next_step().kind in ("choose", "curtain")
        return (is_choosing and self.drafts.unplanned()) or super().shown()

    def decision(self) -> Match:
        return self.drafts.unplanned() or super().decision()

    # What people and the computer do

    def choose(self, action: str) -> None:
        self.party.lapsed = ""
        if self.next_step().kind == "choose" and self.is_at_a_decision and self.drafts.lay(action):
            self._look_away()
            self.catch_up()
        else:
            super().choose(action)
            self._say_what_is_armed(clears=False)

    def play(self, action: str) -> None:
        if (actor := self.party.actor) is None:
            if self.match.result:
                raise IllegalAction("game-over", _("The game is over."))
            name = self.match.names[self.addressee()]
            raise IllegalAction("not-your-seat", _("It is the turn of {name}.", name=name))
        before, seat = self.copy, self.copy.log.step.seat
        self._tell_who_is_present()
        self.party.do(lambda player: player.play(action), actor)
        added = self.copy.log.entries[len(before.log) :]
        if len(self.party.players) > 1 or any(e.step.kind not in ("act", "plan") for e in added):
            self._unsent.clear()
        elif added[0].is_choice and seat in self.local:
            self._unsent.append(before)
        self.drafts.plans.pop(seat, None)
        self.catch_up()
        self._say_what_is_armed(clears=True)

    def _say_what_is_armed(self, clears: bool) -> None:
        """Or another device might pass for a seat whose disk is waiting for its moment."""
        for seat in self.local:
            is_armed, orders = any(d.seat == seat for d in self.disks.armed), self.orders(seat)
            if is_armed != bool(orders.get(ARMED)) and (is_armed or clears):
                self.leave_orders(seat, orders | {ARMED: is_armed})

    # Undo

    def undo_point(self) -> int | None:
        """Any ply will do: `undo` finds its own way back."""
        may_ask = any(player.undo_point() is not None for player in self.party.people)
        can_undo = (self.drafts.plans or self._unsent or may_ask) and not self.match.result
        return self.count if can_undo else None

    def undo_would_unsee(self) -> None:
        """What has been seen is taken back only if the others agree."""

    def undo(self) -> None:
        """At once if no other device can know of the move; or else it asks them."""
        self.party.lapsed = ""
        if self.drafts.plans:
            self.drafts.plans.popitem()
        elif self._unsent:
            self.party.players[0].go_back(self._unsent.pop())
            self.basis = None
        elif askers := [one for one in self.party.people if one.undo_point() is not None]:
            self.party.do(Player.ask_to_undo, max(askers, key=lambda one: one.undo_point() or 0))
        for disk in self.disks.armed.copy():
            self.disks.give_up(disk)
        self.catch_up()
