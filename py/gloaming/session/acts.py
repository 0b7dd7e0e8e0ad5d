"""A match as people watch it: one act for each event, with the sentence that goes with it."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from gloaming.core.match import Match
from gloaming.core.spec import Remark
from gloaming.core.state import Transition
from gloaming.session.session import Session

_MOST_RECENT = 100  # Plies at which something happened.
_CHARACTERS_A_SECOND = 20  # About 240 words a minute.


class Act(NamedTuple):
    transition: Transition[Any]
    remark: Remark
    ply: int
    reader: int  # Whose view the positions are.
    chosen: bool  # Someone here picked just this, and so needs no time to find it on the board.
    is_replay: bool = False
    is_recapped: bool = False

    @property
    def seconds(self) -> float:
        """The least that it lasts: time to read its sentence, unless that can be read later."""
        is_known = self.chosen or (self.is_recapped and not self.is_replay)
        return 0 if is_known else len(self.remark[0]) / _CHARACTERS_A_SECOND


def shown_names(match: Match) -> list[str]:
    """Seats that share a name are told apart by their number."""
    names = match.names
    return [
        f"{name} ({seat + 1})" if names.count(name) > 1 else name for seat, name in enumerate(names)
    ]


def acts_of(match: Match, plies: range, reader: int, here: Collection[int] = ()) -> list[Act]:
    """What `reader` saw on the way to each of those plies. `here` are the people who watch."""
    narrator, names, acts = match.record.game.narrator(), shown_names(match), []
    policy = match.record.game.policy
    for ply in plies:
        if not match.history[ply].state.events:
            continue
        decision = match.history[ply - 1].state
        is_forced = len(decision.legal_actions()) == 1
        # A disk may have been confirmed long before it is played.
        was_picked = decision.to_move in here and not (is_forced or policy.question(decision))
        for number, transition in enumerate(match.transitions_to(ply, reader)):
            sentence, picture = narrator.narrate(transition.event, transition.after, names)
            # A pass says why by itself.
            is_the_move = not number and match.history[ply].action != "pass"
            if is_the_move and is_forced:
                sentence += " " + narrator.why_forced(transition.before)
            chosen = not number and was_picked
            told = bool(narrator.recap([transition], names, transition.event.seat))
            acts.append(Act(transition, (sentence, picture), ply, reader, chosen, is_recapped=told))
    return acts


def recent_acts(session: Session, seat: int) -> list[Act]:
    """What has happened since that seat's last choice here, beyond the choice itself."""
    history, seats = session.match.history, [seat] if seat in session.local else session.local
    first, ply, eventful = min(session.floor, session.end_of_set_up()) + 1, session.count, 0
    while ply > first and eventful < _MOST_RECENT:
        if history[ply - 1].state.to_move in seats and session.is_choice(history[ply - 1].state):
            break
        ply, eventful = ply - 1, eventful + bool(history[ply].state.events)
    plies = range(max(ply, first), session.count + 1)
    return [act for act in acts_of(session.match, plies, session.viewer, seats) if not act.chosen]


def acts_after(match: Match, action: str) -> list[Act]:
    """All that an action would bring about, if nobody interrupted, for the seat that plays it."""
    seat, policy, ahead = match.state.to_move, match.record.game.policy, match.copy()
    ahead.play(action)
    while policy.question(ahead.state):  # A Ghost or a turning tile may wait for these passes.
        ahead.play("pass")
    return acts_of(ahead, range(len(match.history), len(ahead.history)), seat)


def recap(match: Match, acts: Sequence[Act], seat: int) -> str:
    """Those acts, with what happened to that seat first. It may be empty."""
    transitions = [act.transition for act in acts]
    return match.record.game.narrator().recap(transitions, shown_names(match), seat)
