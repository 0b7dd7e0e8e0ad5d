"""The house when nobody deals. `core.script.Script` explains each name.

The tiles lie open from the start. A random card is drawn when it is turned up.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Self

from gloaming.core.i18n import N_
from gloaming.core.rng import Rng
from gloaming.core.script import ARMED, Cards, FalseClaim, Need, Script
from gloaming.core.state import HIDDEN, Json
from gloaming.house import policy
from gloaming.house.disk_ledger import DiskLedger, outcomes_for
from gloaming.house.rules import events
from gloaming.house.rules.second_story import MOMENTS, SecondStory
from gloaming.house.rules.state import CARDS, CHOOSABLE, SLOTS, House

_ANY_PLAN = " ".join(("plan", *CHOOSABLE[:SLOTS]))


class _Pile(NamedTuple):
    """A seat's four cards of one phase."""

    seat: int
    ply: int | None  # Of the action that planned them; None if they are dealt.
    shown: Cards = ()


class HouseScript(Script[House]):
    cards = CHOOSABLE
    usual_orders = {"disks": True}  # noqa: RUF012 (never changed)
    labels: Mapping[str, str] = {
        "disks": N_("While I am away, pass for my disks unless a Ghost shows or a card could win"),
        "steps": N_("Walk for me with the cards that I plan. This hands over my plan."),
    }

    def __init__(self, state: House, seed: int) -> None:
        super().__init__(state, seed)
        rng = Rng(seed)
        while state.phase == "lay":
            self.outcomes.append(rng.below(state.chances()))
            state.resolve(self.outcomes[-1])
        while state.phase == "hide":
            state.resolve(0)
        # A disk's stand-in is the place where it first lay.
        places = tuple(place for place, tile in state.tiles.items() if tile.disk)
        state.tiles = state.tiles | {at: state.tiles[at]._replace(disk=at) for at in places}
        self._disks = DiskLedger(state.edition.disks if places else (), places)
        self.deck = self._disks.playable()
        self._piles: list[_Pile] = []
        self._to_replan: tuple[int, ...] = ()
        self._is_turning = False  # The slot's cards are stand-ins.
        self._uncovered: str | None = None  # The last action waits to learn if this is a Ghost.
        self._is_answer = False  # A disk has been played, and its moment goes on.
        self._go_on()

    def copy(self) -> Self:
        twin = super().copy()
        twin._piles = self._piles.copy()
        return twin

    # Going on

    def need(self) -> Need:
        state = self.state
        if state.winners:
            return super().need()
        if self._to_replan:
            return Need("plan", self._to_replan[0], SLOTS - len(self._seen(self._to_replan[0])))
        if self._uncovered:
            return Need("draw", state.actor, self._disks.unseen)
        if self._is_turning and state.phase == "random":
            return Need("draw", state.first, len(self.unopened(0)) ** state.players)
        if self._is_turning:
            return Need("open", state.first)
        return Need("plan", state.actor, SLOTS) if state.phase == "plan" else super().need()

    def possible_actions(self) -> Sequence[str]:
        state = self.state
        if not (state.moment and isinstance(state, SecondStory)):
            return state.legal_actions()
        disks = [disk for disk in MOMENTS[state.moment] if disk in self._disks.playable()]
        return [*(use for disk in disks for use in state.disk_uses(disk, state.asked)), "pass"]

    def act(self, action: str) -> None:
        state, (verb, *words) = self.state, action.split()
        self.actions.append(action)
        if verb == "disk":
            seat = state.to_move
            state.hands[seat] = (words[0], *state.hands[seat][1:])
            self._disks = self._disks.after_playing(seat, words[0])
        if verb == "step" or (verb == "disk" and state.moment == "ghost"):
            tiles = [state.tiles[word] for word in words if word in state.tiles]
            self._uncovered = next((t.disk for t in tiles if t.disk and not t.disk_known), None)
        if not self._uncovered:
            self._apply()

    def _apply(self) -> None:
        state, action, moment = self.state, self.actions[-1], self.state.moment
        state.apply(action)
        goes_on = moment is not None and state.moment == moment
        self._is_answer = goes_on and (
            action.startswith("disk") or (self._is_answer and not state.events)
        )
        self._go_on()

    def _go_on(self) -> None:
        state = self.state
        if state.phase == "deal":
            seats = ((state.first + further) % state.players for further in range(state.players))
            self._piles += [_Pile(seat, None) for seat in seats]
        while state.chances():
            state.resolve(0)
        self._is_turning = any(isinstance(one, events.CardsTurnedUp) for one in state.events)
        state.events.clear()

    def draw(self, outcome: int) -> None:
        state, disk = self.state, self._uncovered
        if disk is None:
            cards = []
            for seat in range(state.players):
                outcome, index = divmod(outcome, len(self.unopened(seat)))
                cards.append(self.unopened(seat)[index])
            self.open(tuple(cards))
            return
        if outcome < self._disks.unseen_ghosts:
            self._disks = self._disks.after_a_ghost(disk)
            haunted = {
                at: t._replace(disk="ghost") for at, t in state.tiles.items() if t.disk == disk
            }
            state.tiles = state.tiles | haunted
        else:
            self._disks = self._disks.after_picking(state.actor, disk)
            self.holders += (state.actor,)
        self._uncovered = None
        self._apply()

    # Plans

    def plan(self) -> None:
        if self._to_replan:
            self._to_replan = self._to_replan[1:]
        else:
            self._piles.append(_Pile(self.state.actor, len(self.actions)))
            self.act(_ANY_PLAN)

    def cards_of(self, action: str) -> Cards:
        """A seat that plans anew names a whole plan, and its first unplayed cards count."""
        _kind, seat, size = self.need()
        return tuple(card for card in action.split()[1:] if card not in self._seen(seat))[:size]

    def _seen(self, seat: int) -> Cards:
        return self.state.shown[seat][:-1] if self._is_turning else self.state.shown[seat]

    def unopened(self, seat: int) -> Cards:
        deck = CARDS if self.state.phase == "random" else CHOOSABLE
        return tuple(card for card in deck if card not in self._seen(seat))

    def open(self, cards: Cards) -> None:
        state = self.state
        state.slot = cards
        state.shown = [(*self._seen(seat), card) for seat, card in enumerate(cards)]
        latest = self._piles[-state.players :]
        self._piles[-state.players :] = [p._replace(shown=state.shown[p.seat]) for p in latest]
        self._is_turning = False

    def deal_anew(self, seats: Collection[int]) -> None:
        planned = {p.seat for p in self._piles if p.ply is not None and len(p.shown) < SLOTS}
        self._to_replan = tuple(sorted(planned.intersection([*seats, *self._to_replan])))
        self._disks = self._disks.dealt_anew()
        self.deck = self._disks.playable()
        self.holders = tuple(seat for seat, _disk in self._disks.picked)

    # Standing orders

    def lets_pass(self, orders: Json) -> bool:
        is_ordered = orders.get("disks") and not orders.get(ARMED)
        return bool(is_ordered) and not (self._is_answer or policy.is_tense(self.state))

    def hands_over_plan(self, orders: Json) -> bool:
        return bool(orders.get("steps"))

    # The game as the plain rules play it

    def filled(
        self, plans: Mapping[int, Cards], drawn: Mapping[int, str], rng: Rng
    ) -> tuple[list[str], list[int]]:
        actions, outcomes = self.actions.copy(), self.outcomes.copy()
        outcomes += outcomes_for(self._disks.laid(drawn, Rng(rng.next_seed())), self._disks.box)
        for seat, ply, cards in self._piles:
            deck = CARDS if ply is None else CHOOSABLE
            if len(cards) < SLOTS:
                cards += () if ply is None else plans.get(seat, ())
                if len(set(cards)) < len(cards):
                    raise FalseClaim([seat])
                rest = [card for card in deck if card not in cards]
                cards += tuple(rng.take(rest) for _slot in range(SLOTS - len(cards)))
            if ply is None:
                outcomes += outcomes_for(cards, deck)
            else:
                actions[ply] = " ".join(("plan", *cards))
        return actions, outcomes

    def told(self, actions: list[str], seats: Collection[int]) -> list[str]:
        actions = actions.copy()
        for seat, ply, shown in self._piles:
            if ply is not None and seat not in seats:
                actions[ply] = " ".join(("plan", *shown, *[HIDDEN] * (SLOTS - len(shown))))
        return actions

    def paused(
        self, before: House | None, after: House, is_looking: bool, seats: Collection[int]
    ) -> House:
        plans_anew = self._to_replan and self._to_replan[0] in seats and not after.winners
        if before and (self._uncovered or is_looking):
            first = before.trace(self.actions[-1])[0]
            state = first.after
            state.moment, state.events = None, [first.event]
        elif self._is_turning or plans_anew:
            state = _turned_down(after) if self._is_turning else after.copy()
            state.events = after.events[: -1 if self._is_turning else None]
        else:
            return after
        if plans_anew:
            _back_to_planning(state, self._to_replan[0])
        return state


def _turned_down(state: House) -> House:
    earlier = state.copy()
    earlier.cards = [(state.shown[seat][-1], *cards) for seat, cards in enumerate(state.cards)]
    earlier.shown = [shown[:-1] for shown in state.shown]
    earlier.slot, earlier.moment = (), None
    return earlier


def _back_to_planning(state: House, seat: int) -> None:
    """Shows the board as it would be if the seat's turn to plan had just come."""
    order = [(state.first + further) % state.players for further in range(state.players)]
    done = order[: order.index(seat)]
    state.cards = [CHOOSABLE[:SLOTS] if other in done else () for other in range(state.players)]
    state.phase, state.actor, state.slot, state.moment = "plan", seat, (), None
    state.shown, state.steps, state.behind = [()] * state.players, 0, None
