"""A puzzle on the real board, with its goal in place of the seats."""

import asyncio
from typing import Any

from gloaming.core.goal import SOLVER, Refutation
from gloaming.core.i18n import _, ngettext
from gloaming.core.state import State, Transition
from gloaming.puzzles import Puzzle, make
from gloaming.session.acts import Act
from gloaming.session.attempt import Attempt, belongs_to_puzzle
from gloaming.session.players.entries import PuzzleName, puzzle_in
from gloaming.session.scene import Scene
from gloaming.session.session import NextStep
from gloaming.web.browser import dom, sound, storage
from gloaming.web.browser.history import Place
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.canvas.stage import stage
from gloaming.web.dialogs import dialog
from gloaming.web.family.speech import speech
from gloaming.web.puzzles import days, dialogs
from gloaming.web.screens import navigation
from gloaming.web.screens.play import Play
from gloaming.web.widgets import notices
from gloaming.web.widgets.note import note

_SECONDS_TO_READ = 0.9


class _Making(navigation.Screen):
    """Takes the puzzle's place in the history at once, while the puzzle is being made."""

    section = "game"

    def __init__(self, name: PuzzleName) -> None:
        self._name, self.place = name, Place("puzzle", link=str(name))

    def open(self) -> None:
        dom.by_id("game").dataset.mode = dom.by_id("game").dataset.turn = "making"
        dom.fill(dom.by_id("prompt"), [dom.art("lantern"), dom.h("span", "", _("Let me think…"))])
        self._task = dom.spawn(self._make())

    async def _make(self) -> None:
        puzzle = await in_slices(make(*self._name))
        navigation.switch(PuzzlePlay(self._name, puzzle, self.place))

    def close(self) -> None:
        self._task.cancel()


class PuzzlePlay(Play):
    mode = "puzzle"
    session: Attempt

    def __init__(self, name: PuzzleName, puzzle: Puzzle, place: Place) -> None:
        super().__init__(Attempt(puzzle))
        self.place, self._name, self._puzzle = place, name, puzzle
        self._failures = self._hints = 0
        self._is_solved = False
        # As the last act left it: the match itself has gone on to the next roll or plan.
        self._last_view: State = puzzle.aim.start
        self._sequel: list[Transition[Any]] = []  # What was acted out after a failed try.

    def open(self) -> None:
        self._show_goal()  # First, so that the board is laid out for the room that is left.
        super().open()
        dom.commands.update(
            {
                "hint": self._help,
                "try-again": self._start_again,
                "show-solution": lambda: self._start_again(is_demonstration=True),
                "result": lambda: dialogs.congratulate(self._name),
                "share-puzzle": self._share,
                "say-goal": lambda: self._say(self._puzzle.aim.sentence(self.names)),
            }
        )
        dom.commands["say-goal"]()

    def close(self) -> None:
        super().close()
        speech.hush()

    def _say(self, sentence: str) -> None:
        if storage.book.solver().young:
            speech.say(sentence)

    def refresh(self) -> None:
        super().refresh()
        self._show_goal()

    # Showing

    def _show_goal(self) -> None:
        aim, name = self._puzzle.aim, self._name
        about = f"{dialogs.level_name(name.level)} · {days.in_words(name.day)}"
        words = dom.h(
            "p", "", dom.h("span", "small", about), dom.h("b", "", aim.sentence(self.names))
        )
        dom.fill(
            dom.by_id("panel"),
            [dom.h("div", "goal", dom.art(aim.picture), words, data_do="say-goal")],
        )
        dom.by_id("other-puzzles").setAttribute("data-with", str(name.day))

    def acts(self, plies: range) -> list[Act]:
        acts = list(filter(belongs_to_puzzle, super().acts(plies)))
        if self.session.is_demonstration:
            acts = [act._replace(chosen=False) for act in acts]
        if self.session.outcome is None:
            self._sequel = []
        self._last_view = acts[-1].transition.after if acts else self._last_view
        return acts

    def scene(self, next_step: NextStep) -> Scene[Any]:
        scene = super().scene(next_step)._replace(aids=False, recent=self._sequel)
        return (
            scene._replace(view=self._last_view, key=object())
            if next_step.kind == "over"
            else scene
        )

    def present(self, next_step: NextStep, scene: Scene[Any]) -> None:
        note.recap("")
        session = self.session
        solution = dom.labelled("", "show-solution", "play", _("Solution")) if self._hints else None
        again = dom.labelled("primary", "try-again", "replay", _("Try again"))
        dom.by_id("hint").disabled = session.is_demonstration or bool(session.outcome)
        if session.outcome is None:
            if session.is_demonstration:
                self.prompt(_("Watch how it is done."), "lantern")
            self.offer(solution if next_step.kind == "choose" else None)
        elif session.is_demonstration:
            self.prompt(_("That is how it is done. Now you!"), "lantern")
            self.offer(again)
        elif session.outcome:
            self.prompt(_("Solved!"), "trophy")
            self.offer(dom.labelled("primary", "result", "next", _("Next")))
        else:
            self.prompt(*self._refutation()[:2])
            self.offer(solution, again)

    def _refutation(self) -> Refutation[Any]:
        return self._puzzle.aim.refute(self.session.match.state, self.names)

    def keep(self) -> None:
        if self.session.outcome and not (self.session.is_demonstration or self._is_solved):
            self._is_solved = True
            storage.book.solve(self._name)
            dom.spawn(storage.ask_to_persist())

    async def _celebrate(self) -> None:
        if self.session.is_demonstration:
            self._celebrated = True
        elif self.session.outcome:
            await asyncio.sleep(0.3)
            if not dialog.is_open():
                self._celebrated = True
                sound.play("win")
                dialogs.congratulate(self._name)
        else:
            self._celebrated = True
            self._failures += not self._is_solved
            sound.play("no")
            self._say(self._refutation().sentence)
            await self._act_out(self._refutation())

    async def _act_out(self, refutation: Refutation[Any]) -> None:
        """What could happen next."""
        if refutation.sequel:
            state, action = refutation.sequel
            self._last_view = state
            self.rest()
            await asyncio.sleep(_SECONDS_TO_READ / stage.timeline.speed)
            steps = self._sequel = state.trace(action)
            self._last_view = steps[-1].after
            remark, ply = refutation[:2], self.session.count
            self.playback.add(Act(step, remark, ply, SOLVER, chosen=False) for step in steps)
            stage.redraw()

    # What the solver does

    def _start_again(self, is_demonstration: bool = False) -> None:
        self.session = Attempt(self._puzzle, is_demonstration)
        self._grace, self._celebrated = _SECONDS_TO_READ, False
        note.clear()
        self.jump()

    def _help(self) -> None:
        """At the start first in words. Otherwise by pointing at the next move."""
        self._hints += 1
        is_astray = self.session.next_good_action() is None
        if is_astray:
            self._start_again()
        sentence = self._puzzle.aim.hint(self._puzzle.solutions[0])
        self.hint = None  # The board points only at a hint that is new to it.
        self.board.cancel()
        self.rest()
        if (self._hints > 1 or self.session.count) and (action := self.session.next_good_action()):
            self.hint = action
            self.rest()
            sentence = self.narration.describe(action, self.session.match.state, self.names)
        self._say(sentence)
        if self.hint and self.board.choice.armed:  # The prompt says which.
            sentence = _("Try this move.")
        from_the_start = [_("Let’s start again.")] if is_astray else []
        note.remark(" ".join([*from_the_start, sentence]), "lantern", lasting=True)

    def _share(self) -> None:
        if not self._is_solved:
            how_it_went = _("Can you solve it?")
        elif self._hints:
            how_it_went = _("I solved it with a hint.")
        else:
            tries = self._failures + 1
            how_it_went = ngettext("I solved it in {n} try.", "I solved it in {n} tries.", tries)
        dialogs.share(self._name, how_it_went)


@dom.command("puzzle")
def open_puzzle(text: str) -> None:
    name = puzzle_in(text)
    if name and name.game in days.GAMES_WITH_PUZZLES:
        navigation.switch(_Making(name))
    else:
        notices.notify("link", _("That link names no puzzle. Ask for it again."))
