"""A puzzle on the real board, with its goal in place of the seats."""

from datetime import date
from typing import Any

from gloaming.core.goal import SOLVER, Refutation
from gloaming.core.i18n import _, ngettext
from gloaming.core.state import State, Transition
from gloaming.presenters import young
from gloaming.presenters.play import GRACE_SECONDS, Play
from gloaming.presenters.presenter import Commands, Device, Work
from gloaming.presenters.table import Button, Goal, Hint, Picking, Place, Pointing, Table
from gloaming.puzzles import Puzzle
from gloaming.session.acts import Act
from gloaming.session.attempt import Attempt, belongs_to_puzzle
from gloaming.session.players.entries import PuzzleName

_SECONDS_TO_READ, _SECONDS_BEFORE_THE_PRAISE = 0.9, 0.3


class PuzzlePlay(Play[Attempt]):
    kind = "puzzle"

    def __init__(
        self, device: Device, name: PuzzleName, puzzle: Puzzle, today: date, is_young: bool
    ) -> None:
        super().__init__(device, Attempt(puzzle))
        self.name, self._puzzle, self.place = name, puzzle, Place("puzzle", link=str(name))
        self._today, self._is_young = today, is_young
        self._failures = self._hints = 0
        self._is_solved = False
        self._tip = ""  # A hint in words.
        # As the last act left it: the match itself has gone on to the next roll or plan.
        self._last_view: State = puzzle.aim.start
        self._sequel: list[Transition[Any]] = []  # What was acted out after a failed try.

    def commands(self) -> Commands:
        return {
            **super().commands(),
            "try-again": self._start_again,
            "show-solution": lambda: self._start_again(is_demonstration=True),
        }

    def present(self, table: Table, picking: Picking) -> Table:
        aim, session = self._puzzle.aim, self.session
        goal = Goal(self.name.level, self.name.day, aim.sentence(self.names), aim.picture)
        table = table._replace(panel=goal, tools=table.tools - {"hint"})
        if table.act:
            return table
        table = self._with_outcome(table.with_scene(recent=self._sequel))
        if self._tip and not table.note.remark:
            table = table._replace(note=table.note._replace(remark=(self._tip, "lantern")))
        if not (session.is_demonstration or session.outcome):
            table = table._replace(tools=table.tools | {"hint"})
        if self._is_young and table.turn in ("choose", "over"):
            aims = [goal.sentence] if table.turn == "choose" and not session.count else []
            pointing = Pointing("hand", self.hint and self.hint.action)
            table = table._replace(speech=(*aims, *young.as_written(table)), pointing=pointing)
        return table

    def _with_outcome(self, table: Table) -> Table:
        session = self.session
        solution = (Button("show-solution", _("Solution"), "play"),) * bool(self._hints)
        again = Button("try-again", _("Try again"), "replay", "primary")
        if session.outcome is None:
            prompt = (_("Watch how it is done."), "lantern") if session.is_demonstration else None
            buttons = solution if table.turn == "choose" else ()
            return table._replace(prompt=prompt or table.prompt, buttons=buttons)
        table = table.with_scene(view=self._last_view, key=self._last_view)
        if session.is_demonstration:
            prompt = _("That is how it is done. Now you!"), "lantern"
            return table._replace(prompt=prompt, buttons=(again,))
        if session.outcome:
            onward = Button("result", _("Next"), "next", "primary")
            return table._replace(prompt=(_("Solved!"), "trophy"), buttons=(onward,))
        return table._replace(prompt=self._refutation()[:2], buttons=(*solution, again))

    def _refutation(self) -> Refutation[Any]:
        return self._puzzle.aim.refute(self.session.match.state, self.names)

    def acts(self, plies: range) -> list[Act]:
        acts = list(filter(belongs_to_puzzle, super().acts(plies)))
        if self.session.is_demonstration:
            acts = [act._replace(chosen=False) for act in acts]
        if self.session.outcome is None:
            self._sequel = []
        if acts:
            self._last_view, self._tip = acts[-1].transition.after, ""
        return acts

    def advance(self) -> None:
        super().advance()
        if self.session.outcome and not (self.session.is_demonstration or self._is_solved):
            self._is_solved = True
            self.device.book.solve(self.name, self._today)

    def finish(self) -> Work:
        if self.session.is_demonstration:
            self.is_finished = True
        elif self.session.outcome:
            yield _SECONDS_BEFORE_THE_PRAISE
            if not self.device.is_covered:
                self.is_finished = True
                self.device.sound("win")
                self.device.run("result")
        else:
            self.is_finished = True
            self._failures += not self._is_solved
            self.device.sound("no")
            yield from self._show_what_could_follow(self._refutation())

    def _show_what_could_follow(self, refutation: Refutation[Any]) -> Work:
        if refutation.sequel:
            self._last_view, action = refutation.sequel
            yield _SECONDS_TO_READ / self.device.speed
            self._sequel = self._last_view.trace(action)
            self._last_view, ply = self._sequel[-1].after, self.session.count
            self.playback.add(
                Act(step, refutation[:2], ply, SOLVER, False) for step in self._sequel
            )

    # What the solver does

    def _start_again(self, is_demonstration: bool = False) -> None:
        self.session = Attempt(self._puzzle, is_demonstration)
        self.grace, self.is_finished, self.remark, self._tip = GRACE_SECONDS, False, None, ""
        self.jump()

    def help(self) -> None:
        """At the start first in words. Otherwise by pointing at the next move."""
        self._hints += 1
        is_astray = self.session.next_good_action() is None
        if is_astray:
            self._start_again()
        first, self.remark = _("Let’s start again.") + " " if is_astray else "", None
        if (self._hints > 1 or self.session.count) and (action := self.session.next_good_action()):
            doing = self.game.narrator().describe(action, self.session.match.state, self.names)
            self.hint, self._tip = Hint(action, first + _("Try this move."), doing), ""
        else:
            self._tip = first + self._puzzle.aim.hint(self._puzzle.solutions[0])

    def how_it_went(self) -> str:
        if not self._is_solved:
            return _("Can you solve it?")
        if self._hints:
            return _("I solved it with a hint.")
        return ngettext("I solved it in {n} try.", "I solved it in {n} tries.", self._failures + 1)
