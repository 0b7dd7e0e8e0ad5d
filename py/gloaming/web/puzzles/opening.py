"""The way into a puzzle, which takes a moment to make."""

from gloaming.core.i18n import _
from gloaming.presenters.presenter import Commands
from gloaming.presenters.puzzle import PuzzlePlay
from gloaming.presenters.table import Place
from gloaming.puzzles import make
from gloaming.session.players.entries import PuzzleName, puzzle_in
from gloaming.web.browser import dates, dom
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.page import Page
from gloaming.web.widgets import frame, today


class _Making:
    """A screen that takes the puzzle's place in the history at once."""

    section, presenter = "game", None

    def __init__(self, page: Page, name: PuzzleName) -> None:
        self._page, self._name, self.place = page, name, Place("puzzle", link=str(name))
        self.commands: Commands = {}

    def open(self) -> None:
        dom.by_id("game").dataset.mode = "making"
        frame.turn("making")
        frame.prompt((_("Let me think…"), "lantern"))
        self._task = dom.spawn(self._make())

    async def _make(self) -> None:
        page, puzzle = self._page, await in_slices(make(*self._name))
        page.show(PuzzlePlay(page, self._name, puzzle, dates.today(), page.book.solver().young))

    def update(self) -> None: ...

    def refresh(self) -> None: ...

    def close(self) -> None:
        self._task.cancel()


def open_puzzle(page: Page, text: str) -> None:
    name = puzzle_in(text)
    if name and name.game in today.GAMES_WITH_PUZZLES:
        page.switch(_Making(page, name))
    else:
        page.notify("link", _("That link names no puzzle. Ask for it again."))
