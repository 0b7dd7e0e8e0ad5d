"""The one screen of a game: it carries taps to a presenter, and its table to the renderer."""

import asyncio
from collections.abc import Callable, Generator
from functools import partial

from gloaming.core.spec import Remark
from gloaming.presenters.presenter import Commands, Presenter, Work
from gloaming.presenters.table import Picking, Place
from gloaming.web.browser import dom, history
from gloaming.web.browser.scheduler import after_next_frame, in_slices
from gloaming.web.canvas.board import make_board
from gloaming.web.canvas.pointer import pointer
from gloaming.web.canvas.selection import Selection
from gloaming.web.screens.renderer import Renderer
from gloaming.web.widgets import dialog


class GameScreen:
    section = "game"

    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter
        self.commands: Commands = {}
        self._question: Remark | None = None
        self._legend: Remark | None = None
        self._is_open = self._is_drawing = False
        self._is_leading = False  # A tap's motion is waiting for its first frame.
        self._work: Work | None = None
        self._task: asyncio.Task[None] | None = None
        self._remark: Remark | None = None
        self._fading: asyncio.TimerHandle | None = None

    @property
    def place(self) -> Place:
        return self.presenter.place

    def open(self) -> None:
        presenter, match = self.presenter, self.presenter.session.match
        self._board = make_board(match.record.game, self)
        self._renderer = Renderer(presenter.kind, match, self._board, self._after_act)
        self.commands = {
            **self._board.commands,
            **presenter.commands(),
            "hurry": self._hurry,
            "prompt": lambda: None if self._hurry() else self._renderer.say_again(),
            "escape": lambda: None if self._hurry() else self._board.cancel(),
            "say-again": self._renderer.say_again,
            "visibility": self._renderer.keep_awake,
        }
        if lift := self.commands.get("lift-curtain"):
            self.commands = {**self.commands, "lift-curtain": partial(self._lead, lift)}
        pointer.hurry = self._hurry
        presenter.open()
        self._is_open = True
        self.update()

    def refresh(self) -> None:
        self._renderer.follow_settings()
        self.presenter.refresh()
        self.update()

    def close(self) -> None:
        self._is_open = False
        self.presenter.close()
        self._run_work()
        self._fade(None)
        self._renderer.close()

    def update(self) -> None:
        """Asks the presenter for its table, and has it drawn."""
        if self._is_drawing or not self._is_open:
            return
        if dom.document.hidden:  # It gets no frames, so the board would stand still.
            self.presenter.hurry(is_watched=False)
        elif self._is_leading:
            self._run_work()
            return
        self._is_drawing = True
        try:
            picking = self._picking()
            table = self.presenter.table(picking)
            self._renderer.show_board(table)
            if self._picking() != picking:  # The board has a new question.
                table = self.presenter.table(self._picking())
            self._renderer.show(table)
        finally:
            self._is_drawing = False
        if self.place != history.entry.place:
            history.amend(self.place)
        dialog.update()
        self._fade(self.presenter.remark)
        self._run_work()

    def _lead(self, command: Callable[..., object], *arguments: object) -> None:
        """What the command sets moving gets a frame to itself. The rest of the update follows."""

        def follow() -> None:
            self._is_leading = False
            self.update()

        command(*arguments)
        self._is_leading = self._is_open and self._renderer.lead(self.presenter.table(Picking()))
        if self._is_leading:
            after_next_frame(follow)
        self.update()

    def _picking(self) -> Picking:
        if not self._board.is_shown or self._board.scene.chooser is None:
            return Picking(legend=self._legend)
        choice = self._board.choice
        is_begun, is_armed = choice.can_go_back, bool(choice.armed)
        return Picking(
            self._question, self._legend, is_begun, is_armed, choice.is_suggested, choice.ticked
        )

    def _after_act(self) -> None:
        if self._is_leading:  # That act took no time, as a plan's does.
            self._lead(self.presenter.next_act)
        else:
            self.presenter.next_act()
            self.update()

    def _hurry(self) -> bool:
        """True if there was any acting to cut short."""
        was_acting = self._renderer.turn in ("acting", "tap")
        if was_acting:
            self.presenter.hurry()
            self.update()
        return was_acting

    # Time

    def _run_work(self) -> None:
        if self.presenter.work is self._work:
            return
        if self._task and self._task is not asyncio.current_task(asyncio.get_event_loop()):
            self._task.cancel()
        self._work = work = self.presenter.work
        self._task = dom.spawn(self._carry_out(work)) if work else None

    async def _carry_out(self, work: Work) -> None:
        while work is self._work:
            can_wait = self._renderer.is_far_behind
            seconds = await in_slices(_until_it_waits(work), can_wait=can_wait)
            if seconds is None and self.presenter.work is work:
                self.presenter.work = None
            self.update()
            await asyncio.sleep(seconds or 0)

    def _fade(self, remark: Remark | None) -> None:
        def forget() -> None:
            self.presenter.remark = None
            self.update()

        if remark is not self._remark:
            if self._fading:
                self._fading.cancel()
            later = asyncio.get_event_loop().call_later
            self._fading = later(3 + len(remark[0]) / 14, dom.guarded(forget)) if remark else None
            self._remark = remark

    # The board's `Host`

    def pick(self, action: str) -> None:
        self._lead(self.presenter.pick, action)

    def speak(self, seat: int, disk: str = "") -> None:
        self.presenter.speak(seat, disk)
        self.update()

    def ask(self, question: Remark, selection: Selection) -> None:
        self._question = question
        if not self._is_drawing:
            self.presenter.touch(self._picking())
            self.update()

    def explain(self, sentence: str, picture: str) -> None:
        self.presenter.remark = sentence, picture
        self.update()

    def legend(self, remark: Remark | None) -> None:
        was, self._legend = self._legend, remark
        if remark != was:
            self.update()


def _until_it_waits(work: Work) -> Generator[None, None, float | None]:
    """Gives the seconds to wait, or None when the work has ended."""
    for seconds in work:
        if seconds is not None:
            return seconds
        yield
    return None
