"""A table at which the game follows a lesson's cues, and waits for the learner."""

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.core.teaching import LEARNER, Cue, Lesson
from gloaming.games import from_position
from gloaming.session.session import NextStep, Session

_SEED = 7


class Tutorial(Session):
    winds_back = False

    def __init__(self, lesson: Lesson, names: list[str] | None = None) -> None:
        match = from_position(lesson.position, _SEED)
        super().__init__(match.relabelled(names=names, seats=["here", "easy"]))
        self._cues = list(lesson.cues)
        self._going_on = False

    @property
    def cue(self) -> Cue | None:
        """None once the lesson is done."""
        return self._cues[0] if self._cues else None

    def next_step(self) -> NextStep:
        """At `ask` the learner taps a disk, or has read what comes next. `over` ends the lesson."""
        cue, seat, legal = self.cue, self.match.state.to_move, tuple(self.match.legal_actions())
        if self.policy.question(self.match.state):
            if cue is None or cue.action == "pass" or cue.action not in legal:
                return NextStep("now", seat, ("pass",))
            disks = tuple(action for action in legal if action != "pass")
            return NextStep("ask" if self.speaker is None else "speak", seat, disks)
        if cue is None:
            return NextStep("over", seat)
        if not cue.sentence:
            return NextStep("forced", seat, (cue.action,))
        if seat == LEARNER:
            return NextStep("choose", seat, legal)
        return NextStep("now", seat, (cue.action,)) if self._going_on else NextStep("ask", seat)

    def choose(self, action: str) -> None:
        """Refuses a legal action that the lesson has no use for, with the code `unhelpful`."""
        action = self.match.record.game.respell(action)
        self.match.copy().play(action)  # Raises, with the reason.
        cue = self.cue
        if cue is None or not answers(cue, action):
            sentence = _("That is allowed, but it does not help here. Have another go!")
            raise IllegalAction("unhelpful", sentence)
        self.play(action)

    def play(self, action: str) -> None:
        kept_silent = action == "pass" and self.policy.question(self.match.state)
        self.match.play(action)
        self.reset()
        self._going_on = False
        if not kept_silent:
            del self._cues[0]

    def go_on(self) -> None:
        self.reset()
        self._going_on = True

    def undo_point(self) -> None:
        """A move that does not help is never played, so there is nothing to take back."""


def answers(cue: Cue, action: str) -> bool:
    return action == cue.action or (cue.any_will_do and action.split()[0] == cue.action.split()[0])
