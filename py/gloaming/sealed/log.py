"""All that has happened in the open, entry by entry, and the step that is due next.

Only one entry can ever come next, or only one device may pick it. So the logs of honest devices
differ in nothing but their length.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, NamedTuple, Self

from gloaming.core.link.coder import Decoder, Encoder, Mark, not_a_game
from gloaming.core.link.contents import spell_record
from gloaming.core.link.envelope import too_long
from gloaming.core.script import FalseClaim, Script
from gloaming.sealed.hashes import CHAIN
from gloaming.sealed.terms import HOST, Change, Terms

SHUFFLE_MARKS = 2**24  # A choice has to fit the 32-bit sizes of Python in a browser.
DECK_WORK = ("shuffle", "unlock", "relock")


class Plan(NamedTuple):
    """A seat's cards, as far as they are face down."""

    seat: int
    at: int  # The entry that laid them.
    size: int
    opened: int = 0


class Step(NamedTuple):
    kind: str  # That of a `Need`, or deck work.
    seat: int
    devices: tuple[int, ...]  # Those that have a part in it.
    size: int = 0
    number: int = 0  # Of a draw, from 1; or the place in the deck.
    plans: tuple[Plan, ...] = ()  # Those that are opened.


class Entry(NamedTuple):
    step: Step
    value: Any  # The action, the outcome, the cards, or a shuffle's mark.
    is_choice: bool  # A seat decided something, beyond keeping silent.


class Log:
    """Changed only while it is new: extend a `copy`."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        record = terms.record
        self.game = game = record.game
        self.title = spell_record(record)
        state = game.set_up(record.players, record.options or {}, record.ruleset())
        self.script: Script[Any] = game.script()(state, record.seed)
        self.entries: list[Entry] = []
        self.plans: dict[int, Plan] = {}
        self.dealt_at = 0  # Since that entry the chains and the deck have been the same.
        self._owners, self._changes = terms.owners, terms.changes
        self._coder = Encoder()
        self._marks: list[Mark] = []
        self._deal()
        self._look_ahead()

    @classmethod
    def replayed(cls, terms: Terms, entries: Iterable[Entry]) -> Self:
        log = cls(terms)
        for entry in entries:
            log.add(entry.value)
        return log

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.script, twin._coder = self.script.copy(), copy(self._coder)
        twin.entries, twin._marks = self.entries.copy(), self._marks.copy()
        twin.plans = self.plans.copy()
        return twin

    def __len__(self) -> int:
        return len(self.entries)

    # What is due

    def _deal(self) -> None:
        self._draws = self._handed_out = 0
        self.last_handler: int | None = None  # Of the deck.
        devices = self.terms.devices if self.script.deck else ()
        self._deck_work = tuple(self._work("shuffle", device) for device in devices)

    def _work(self, kind: str, device: int, place: int = 0) -> Step:
        return Step(kind, self.terms.person_at(device), (device,), number=place)

    def _carry_out(self, change: Change) -> None:
        if change.takeovers:
            seats = [seat for one in change.takeovers for seat in self.terms.seats_of(one.device)]
            self.script.deal_anew(seats)
            self.plans = {seat: plan for seat, plan in self.plans.items() if seat not in seats}
            self.dealt_at = len(self)
            self._deal()
        if any(place >= len(self.script.deck) for place, _device in change.relocks):
            raise not_a_game()
        self._deck_work += tuple(self._work("relock", d, place) for place, d in change.relocks)

    def before(self, seat: int) -> list[int]:
        """Every device, going back round the table from the seat's own."""
        owners = self._owners
        return list(dict.fromkeys(owners[seat - back] for back in range(len(owners))))

    def _look_ahead(self) -> None:
        while self._changes and self._changes[0].at == len(self):
            self._carry_out(self._changes[0])
            self._changes = self._changes[1:]
        holders = self.script.holders
        for place in range(self._handed_out, len(holders)):
            others = self.before(holders[place])[1:]
            self._deck_work += tuple(self._work("unlock", device, place) for device in others)
        self._handed_out = len(holders)
        self.step = self._deck_work[0] if self._deck_work else self._next_step()
        self.possible: Sequence[str] = ()
        if self.step.kind == "act":
            self.possible = self.script.possible_actions()

    def _next_step(self) -> Step:
        kind, seat, size = self.script.need()
        if kind == "draw":
            if self._draws >= CHAIN:
                raise too_long()
            return Step(kind, seat, tuple(self.before(seat)[:2]), size, self._draws + 1)
        if kind in ("open", "over"):
            plans = tuple(sorted(self.plans.values()))
            return Step(kind, seat, tuple(self.before(seat)), plans=plans)
        return Step(kind, seat, (HOST if self.is_laying_out else self._owners[seat],), size)

    @property
    def is_laying_out(self) -> bool:
        return self.terms.is_laid_out and self.game.policy.is_setting_up(self.script.state)

    @property
    def has_deck(self) -> bool:
        return bool(self.script.deck) and self.step != self._work("shuffle", HOST)

    @property
    def is_looking(self) -> bool:
        """Whether the last action drew from the deck, and its seat cannot yet see what."""
        kinds = (entry.step.kind for entry in reversed(self.entries[self.dealt_at :]))
        return self.step.kind == "unlock" and next(k for k in kinds if k != "unlock") == "draw"

    @property
    def is_dealing(self) -> bool:
        """Whether the deck is being shuffled, or the hands dealt anew."""
        return self.step.kind == "shuffle" or (self.step.kind == "unlock" and not self.is_looking)

    def readable(self) -> Sequence[int]:
        """The holder of each place of the deck, as far as the others have unlocked them."""
        waiting = (work.number for work in self._deck_work if work.kind != "relock")
        return self.script.holders[: min(waiting, default=None)]

    # Writing and reading

    def add(self, value: Any) -> None:
        step, script, coder = self.step, self.script, self._coder
        self._marks.append(coder.mark())
        is_choice = step.kind == "plan"
        if step.kind == "act":
            if len(self.possible) > 1:
                self.game.codec.write_action(script.state, value, coder)
                is_silent = value == "pass" and self.game.policy.question(script.state)
                is_choice = not (is_silent or self.is_laying_out)
            script.act(value)
        elif step.kind == "plan":
            self.plans[step.seat] = Plan(step.seat, len(self), step.size)
            script.plan()
        elif step.kind == "draw":
            coder.number(value, step.size)
            self._draws += 1
            script.draw(value)
        elif step.kind == "open":
            for seat, card in enumerate(value):
                if card not in (unopened := script.unopened(seat)):
                    raise FalseClaim([seat])
                coder.choice(card, unopened)
            plans = (plan._replace(opened=plan.opened + 1) for plan in step.plans)
            self.plans = {plan.seat: plan for plan in plans if plan.opened < plan.size}
            script.open(value)
        else:
            if step.kind == "shuffle":
                coder.number(value, SHUFFLE_MARKS)
            self._deck_work, self.last_handler = self._deck_work[1:], step.devices[0]
        self.entries.append(Entry(step, value, is_choice))
        self._look_ahead()

    def read(self, coder: Decoder) -> Any:
        """The value of the next entry."""
        step, script = self.step, self.script
        match step.kind:
            case "act" if len(self.possible) == 1:
                return self.possible[0]
            case "act":
                if (action := self.game.codec.read_action(script.state, coder)) in self.possible:
                    return action
            case "draw":
                return coder.number(step.size)
            case "open":
                return tuple(coder.choice(script.unopened(plan.seat)) for plan in step.plans)
            case "shuffle":
                return coder.number(SHUFFLE_MARKS)
            case "plan" | "unlock" | "relock":
                return None
        raise not_a_game()

    def _coder_at(self, length: int) -> Encoder:
        if length >= len(self):
            return self._coder
        coder = copy(self._coder)
        coder.rewind(self._marks[length])
        return coder

    def text(self, length: int) -> str:
        """The first entries, as a link spells them."""
        return self._coder_at(length).text()

    def follow(self, text: str, length: int) -> Decoder | None:
        """A reader that stands after this log's first entries, if the text begins with them."""
        return self._coder_at(length).follow(text)

    def shared(self, other: "Log") -> int:
        """How many entries the two begin with alike."""
        length = min(len(self), len(other))
        if self.entries[:length] == other.entries[:length]:
            return length
        return next(at for at in range(length) if self.entries[at] != other.entries[at])

    def last_choice(self, device: int) -> int | None:
        """The entry in which a person at that device last decided something."""
        for at in reversed(range(len(self))):
            step, _value, is_choice = self.entries[at]
            if is_choice and device in step.devices and not self.terms.is_bot(step.seat):
                return at
        return None

    def choosers(self, since: int) -> set[int]:
        """The devices at which a person has decided something from that entry on."""
        steps = (entry.step for entry in self.entries[since:] if entry.is_choice)
        people = {step.devices[0] for step in steps if not self.terms.is_bot(step.seat)}
        return people - self.terms.stand_ins
