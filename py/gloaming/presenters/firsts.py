"""The first time that someone at this device meets a thing, one line explains it."""

from collections.abc import Sequence

from gloaming.core.spec import Remark
from gloaming.presenters.table import Table
from gloaming.session.acts import Act
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import PREFIX
from gloaming.session.session import Session

_KEY = PREFIX + "explained"


class Firsts:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._known = set((saves.text(_KEY) or "").split())
        self._shown: str | None = None

    def line(self, table: Table, session: Session, recent: Sequence[Act]) -> Remark | None:
        """It comes with a choice, so that it stays for as long as the reader likes."""
        guide = session.match.record.game.guide
        if not (guide and table.scene and table.turn == "choose"):
            return None
        events = [act.transition.event for act in recent]
        for topic, sentence, picture in guide().firsts(table.scene.view, events):
            if topic not in self._known:
                self._shown = topic
                return sentence, picture
        return None

    def move_on(self) -> None:
        """The choice has been made, so its line has been seen."""
        if self._shown:
            self._known |= {self._shown, *(self._saves.text(_KEY) or "").split()}
            self._saves.note(_KEY, " ".join(sorted(self._known)))
        self._shown = None
