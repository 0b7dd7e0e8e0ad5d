"""What the people at one device have said about disks, and when the game has to wait for them.

No clock is involved. A moment goes by in silence only while the match can be wound back to it, or
after a tap that said "go on". Where the match cannot be wound back, as in live play, that tap also
covers the moments that could be foreseen, since a disk could have been armed for any of them.
"""

from collections.abc import Collection, Iterable
from itertools import product
from typing import NamedTuple, Protocol

from gloaming.core.match import Match
from gloaming.core.state import PASS, State
from gloaming.session import moments


class Device(Protocol):
    """What is needed of a session."""

    match: Match
    floor: int
    winds_back: bool
    stop_at_every_moment: bool

    @property
    def local(self) -> list[int]: ...


class Armed(NamedTuple):
    """A confirmed disk, which waits for its moment."""

    seat: int
    action: str
    moment: str | None
    question: State  # As it stood, or was foreseen, when the disk was confirmed.


class Interruptions:
    def __init__(self, device: Device) -> None:
        self._device, self._policy = device, device.match.record.game.policy
        self.armed: list[Armed] = []
        self.overtaken: list[int] = []  # The seats to tell that their disk was not played.
        self._waived: set[tuple[int, str | None]] = set()  # Each a seat and a moment.
        self._foreseen: set[tuple[int, str | None]] = set()  # These stop only if they are tense.

    @property
    def _state(self) -> State:
        return self._device.match.state

    @property
    def _floor(self) -> int:
        device = self._device
        return device.floor if device.winds_back else len(device.match.history)

    @property
    def _is_watched(self) -> bool:
        """If so, no stop may depend on what a disk is."""
        return len(self._device.local) > 1 or not self._device.winds_back

    def chances(self, seat: int) -> list[moments.Chance]:
        return moments.chances(self._device.match, seat, self._floor)

    def chance_meant(self, seat: int, ply: int, disk: str) -> moments.Chance | None:
        """By a seat that taps its disks, or one `disk`, perhaps during the act of a `ply`."""
        chances = self.chances(seat)
        chances = [c for c in chances if any(disk in a.split() for a in c.actions)] or chances
        armed = {(each.seat, each.moment) for each in self.armed}
        ready = [chance for chance in chances if armed.intersection(map(self._key, chance.states))]
        missed = [chance for chance in chances if chance.when == "past" and chance.ply < ply]
        return moments.nearest(ready or missed or chances)

    # Who has not had their say

    def _key(self, question: State) -> tuple[int, str | None]:
        return question.to_move, self._policy.question(question)

    def _gone_by(self) -> list[State]:
        match = self._device.match
        return [match.history[ply].state for ply in moments.open_plies(match, self._floor)]

    def is_settled(self, question: State) -> bool:
        """Whether a tap has answered it already."""
        key = self._key(question)
        is_let_go = key in self._foreseen and not self._policy.is_tense(question)
        return (
            is_let_go or key in self._waived or any(key == (d.seat, d.moment) for d in self.armed)
        )

    def _unheard(self, questions: Iterable[State]) -> list[State]:
        all_count = self._is_watched or self._device.stop_at_every_moment
        return [
            question
            for question in questions
            if question.to_move in self._device.local
            and not self.is_settled(question)
            and (all_count or tuple(question.legal_actions()) != PASS)
        ]

    def at_hand(self) -> list[State]:
        """The questions of this window that someone here has yet to answer."""
        return self._unheard(moments.questions(self._policy, self._state))

    def lost_by(self, action: str | None) -> list[State]:
        """The unanswered questions that an action, or else a link, would put out of reach."""
        state = self._state
        is_asked = self._policy.question(state) and state.to_move in self._device.local
        unheard = self._unheard(self._gone_by()) + (self.at_hand() if is_asked else [])
        is_final = unheard and (not action or moments.would_be_final(self._policy, state, action))
        return unheard if is_final else []

    def calls_for_a_stop(self, question: State) -> bool:
        """Whether the game waits here, even though it could be wound back."""
        policy, last = self._policy, moments.window(self._policy, self._state)[-1]
        if self._is_a_moment_apart(question) or self.due(self._state):
            return True
        if not self._is_watched and policy.is_fleeting(question):
            return True
        is_own_card = not policy.question(last) and last.to_move == question.to_move
        return policy.is_tense(question) and not is_own_card

    def _is_a_moment_apart(self, question: State) -> bool:
        """Going on from an answer to a disk, or with the setting, gives up no later moment."""
        history = self._device.match.history
        ply = moments.last_event(self._device.match, len(history) - 1)
        seat, moment = self._key(history[max(ply - 1, 0)].state)
        is_an_answer = moment == self._policy.question(question) and seat != question.to_move
        follows_a_disk = ply > 0 and history[ply].action != "pass"
        return self._device.stop_at_every_moment or (follows_a_disk and is_an_answer)

    # What a tap says

    def go_on(self) -> None:
        """From a stop."""
        at_hand = self.at_hand()
        if at_hand and self._is_a_moment_apart(at_hand[0]):
            moment = self._policy.question(at_hand[0])
            self._waive([each for each in at_hand if self._policy.question(each) == moment])
        else:
            self.let_go()

    def let_go(self) -> None:
        """Nobody here wants to interrupt before the next thing happens."""
        device, policy, state = self._device, self._policy, self._state
        looks_ahead = not (device.winds_back or device.stop_at_every_moment)
        seats = device.local if looks_ahead else []
        ahead = [each for seat in seats for each in moments.foreseen(policy, state, seat)]
        self._foreseen.update(map(self._key, ahead))
        self._waive(moments.questions(policy, state))

    def _waive(self, questions: list[State]) -> None:
        self._waived.update(map(self._key, self._gone_by() + questions))
        self.overtaken = []

    def confirm(self, chance: moments.Chance, action: str) -> None:
        question = next(state for state in chance.states if action in state.legal_actions())
        disk = Armed(question.to_move, action, self._policy.question(question), question)
        self.overtaken = [seat for seat in self.overtaken if seat != disk.seat]
        self.armed = [other for other in self.armed if other[:3] != disk[:3]] + [disk]
        if chance.when != "later":
            self._wind_back()
            own = self._gone_by() + moments.questions(self._policy, self._state)
            self._waived.update(self._key(each) for each in own if each.to_move == disk.seat)

    def take_back(self, seat: int) -> None:
        self.armed = [disk for disk in self.armed if disk.seat != seat]
        self._waived = {key for key in self._waived if key[0] != seat}
        self._wind_back()  # Another disk may have let this one go first.

    def _wind_back(self) -> None:
        """To the first question that an armed disk answers, if that has gone by."""
        match = self._device.match
        for ply in moments.open_plies(match, self._floor):
            if any(self._fits(disk, match.history[ply].state) for disk in self.armed):
                while len(match.history) > ply + 1:
                    match.undo()
                break
        self.review()

    # Armed disks

    def _fits(self, disk: Armed, state: State) -> bool:
        return self._key(state) == (disk.seat, disk.moment) and disk.action in state.legal_actions()

    def due(self, state: State) -> list[Armed]:
        """Those that would be played before anything else happens."""
        questions = moments.questions(self._policy, state) if self.armed else []
        return [disk for disk in self.armed if any(self._fits(disk, each) for each in questions)]

    def next_to_be_played(self) -> list[Armed]:
        """By the next *Go on*, which may end only the first moment of the window."""
        due, at_hand = self.due(self._state), self.at_hand()
        if at_hand and self._is_a_moment_apart(at_hand[0]):
            return [disk for disk in due if disk.moment == self._policy.question(at_hand[0])]
        return due

    def answer(self) -> str:
        """For the seat that is asked. Whoever spoke last goes first, if that spoils no disk."""
        state = self._state
        rivals = [disk for disk in self.due(state) if disk.moment == self._policy.question(state)]
        first = next((disk for disk in reversed(rivals) if self._spares(disk, rivals)), None)
        own = [disk for disk in ([first] if first else rivals) if self._fits(disk, state)]
        return own[-1].action if own else "pass"

    def _spares(self, disk: Armed, rivals: Collection[Armed]) -> bool:
        window = moments.window(self._policy, self._state)
        after = next(state for state in window if self._fits(disk, state)).copy()
        after.apply(disk.action)
        return {disk, *self.due(after)} >= set(rivals)

    def follow(self, before: State, action: str) -> None:
        """Call it after each action."""
        after = self._state
        self.armed = [d for d in self.armed if d.action != action or not self._fits(d, before)]
        if moments.is_final(self._policy, after):
            self.reopen()
        # A disk that lets another go first is asked for again, within the same moment.
        if after.events or self._policy.question(after) != self._policy.question(before):
            self.review()

    def as_text(self) -> str:
        """The armed disks, a line each, to outlast a reload."""
        return "\n".join(self._line(disk.question, disk.action) for disk in self.armed)

    def _line(self, question: State, action: str) -> str:
        seat, moment = self._key(question)
        return f"{seat}, {len(self._device.match.history)}, {moment}, {action}"

    def restore(self, text: str) -> None:
        """The owner of a disk that no longer fits the match is told so."""
        for line, seat in product(text.splitlines(), self._device.local):
            if line.startswith(f"{seat},") and not self._confirm_again(seat, line):
                self.overtaken = sorted({*self.overtaken, seat})

    def _confirm_again(self, seat: int, line: str) -> bool:
        for chance in self.chances(seat):
            for question in chance.states:
                for action in question.legal_actions():
                    if action != "pass" and self._line(question, action) == line:
                        self.confirm(chance, action)
                        return True
        return False

    def reopen(self) -> None:
        self._waived.clear()
        self._foreseen.clear()

    def review(self) -> None:
        """Gives up each disk that the rules no longer allow at its moment."""
        state, due = self._state, self.due(self._state)
        for disk in [disk for disk in self.armed if disk not in due]:
            if not any(self._fits(disk, each) for each in self._policy.coming(state, disk.seat)):
                self.give_up(disk)

    def give_up(self, disk: Armed) -> None:
        self.armed.remove(disk)
        self.overtaken = sorted({*self.overtaken, disk.seat})
