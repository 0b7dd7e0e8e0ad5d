"""A game as a person at the screen sees it, frame by frame, without a browser."""

from typing import NamedTuple

from gloaming.bots import make_player
from gloaming.core.evaluation import run_to_end
from gloaming.session import computer
from gloaming.session.acts import Act, acts_of
from gloaming.web.boards.house import motion
from gloaming.web.boards.nachtwacht import animation
from gloaming.web.boards.nachtwacht.camera import Camera
from gloaming.web.canvas.timeline import Timeline

FRAME = 1 / 60


class Frame(NamedTuple):
    act: Act  # The last that the sentence, the seats and the log were told of.
    animation: object


class Screen:
    """Plays for the people as `normal` would. The match runs ahead of the acts, as on the page."""

    def __init__(self, session, on_frame=lambda frame: None, still=False):
        self.session, self._on_frame = session, on_frame
        self.seconds, self.choices, self.begun = 0.0, 0, []
        self.timeline = timeline = Timeline()
        timeline.still = still
        if session.match.record.game.name == "nachtwacht":
            self.animation = animation.Animation(timeline, camera := Camera(), len)
            camera.still = True
        else:
            self.animation = motion.Animation(timeline, len)
        self._shown = session.count

    def _begin(self, acts):
        if act := next(acts, None):
            self.begun.append(act)
            self.animation.act(act.transition, act.chosen)
            began = self.seconds
            self.timeline.then(lambda: self._linger(began + act.seconds - self.seconds, acts))

    def _linger(self, seconds, acts):
        self.timeline.add(max(seconds, 0))
        self.timeline.then(lambda: self._begin(acts))

    def catch_up(self):
        session = self.session
        plies, self._shown = range(self._shown + 1, session.count + 1), session.count
        self._begin(iter(acts_of(session.match, plies, session.reader, session.local)))
        while self.timeline.advance(self.seconds):
            self._on_frame(Frame(self.begun[-1], self.animation))
            self.seconds += FRAME

    def play(self, most=10**6):
        session, person = self.session, make_player("normal", 1)
        while (step := session.next_step()).kind != "over" and session.count < most:
            if step.kind in ("now", "forced"):
                session.play(step.actions[0])
            elif step.kind == "think":
                session.propose(run_to_end(computer.think(session)))
            else:
                self.catch_up()
                self._answer(step, person)
        self.catch_up()
        return self

    def _answer(self, step, person):
        session = self.session
        if step.kind == "curtain":
            session.lift_curtain()
        else:
            self.choices += 1
            action = person.choose(session.decision()) if step.actions else "pass"
            session.choose(action) if action in step.actions else session.go_on()
