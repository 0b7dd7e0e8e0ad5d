"""A saved game at this device. Friends elsewhere get it by link; other tabs follow it."""

from gloaming.core.i18n import _
from gloaming.presenters import keeping, steps
from gloaming.presenters.play import Play
from gloaming.presenters.presenter import Commands, Device, Work
from gloaming.presenters.table import Button, Notice, Picking, Table
from gloaming.session import computer
from gloaming.session.saving.saves import SavedGame
from gloaming.session.session import Session

_SECONDS_OF_SILENCE = 4  # Then the tab that has the focus stops waiting for the other one.


class LocalPlay(Play[Session]):
    kind = "local"

    def __init__(
        self, device: Device, saved: SavedGame, shown: int | None = None, is_saved: bool = True
    ) -> None:
        """It is not saved while whoever opened the link has not said who they are."""
        super().__init__(device, saved.session, shown)
        self.saved, self._is_saved = saved, is_saved
        keeping.restore_armed_disks(device, saved)
        self._missed = range(self.queued + 1, self.session.count + 1)
        self._note_place()

    def commands(self) -> Commands:
        return {
            **super().commands(),
            "skip-to-end": self._offer_to_finish,
            "stored": self._follow,
            "play-here": self._take_over,
        }

    def present(self, table: Table, picking: Picking) -> Table:
        table, session = steps.present(table, self, picking), self.session
        if self.is_paused:
            here = Button("play-here", _("Play here"))
            sentence = _("This game is going on in another tab.")
            table = table._replace(notices=(Notice("following", sentence, (here,)),))
        if table.act and table.act.ply in self._missed:
            away = _("This is what happened while you were away."), "letter"
            note = table.note._replace(remark=table.note.remark or away)
            return table._replace(note=note, buttons=(Button("hurry", _("Skip"), "skip"),))
        if table.turn == "send":
            return self._sending(table)
        if table.turn == "choose" and session.policy.is_decided(session.match.state):
            return table._replace(buttons=(Button("skip-to-end", _("Finish…"), "last"),))
        return table

    def _sending(self, table: Table) -> Table:
        session, name = self.session, self.names[self.step.seat]
        is_owed = bool(session.local) and session.owes_link()
        if is_owed:
            sentence = _("Moved, not yet sent: {name} needs the link.", name=name)
        else:
            sentence = _("Waiting for a link from {name}.", name=name)
        buttons = [Button("share", _("Send"), "share", "primary" * is_owed)]
        if not session.local:
            buttons = [Button("who", _("Join"), "people")]
        elif session.delivery.room or session.sent is None:
            buttons[:0] = live_offer(self.device, session)
        return table._replace(prompt=(sentence, "letter"), buttons=tuple(buttons))

    def finish(self) -> Work:
        return steps.celebrate(self)

    def close(self) -> None:
        super().close()
        self.device.book.count(self.session)

    def settle(self) -> None:
        super().settle()
        if not self.playback.act:
            self._missed = range(0)

    # Saving

    def advance(self) -> None:
        super().advance()
        self.keep()

    def keep(self) -> None:
        if self._is_saved and keeping.keep(self.device, self.saved) == "behind":
            self._follow(self.saved.key, self.device.saves.store.get(self.saved.key))
        self._note_place()

    def _note_place(self) -> None:
        place = keeping.place_of(self.saved)
        self.place = place if self._is_saved else place._replace(key="")

    def _follow(self, key: str, text: str | None) -> None:
        """Another tab has written to storage."""
        if key != self.saved.key or not (text and self._is_saved) or self.saved.wrote_last():
            return
        if not self.saved.follow(text):
            self.keep()
            return
        # Two tabs that both played the bots and the forced moves would race each other.
        self.session, self.is_paused = self.saved.session, True
        self.jump()
        self.work = self.work or self._wait_for_silence()

    def _wait_for_silence(self) -> Work:
        yield _SECONDS_OF_SILENCE
        if self.device.has_focus:
            self._take_over()

    def _take_over(self) -> None:
        if self.is_paused:
            self.is_paused, self.work = False, None
            self.advance()

    # A game that is decided

    def _offer_to_finish(self) -> None:
        sentence = _(
            "The leader cannot be caught any more. The computer can play the rest for everyone,"
            " and one Undo brings you back here."
        )
        title, yes = _("Skip to the end?"), _("Skip to the end")
        self.device.confirm(title, sentence, yes, lambda: self.start(self._play_out()))

    def _play_out(self) -> Work:
        ply, ahead = self.session.count, Session(self.session.match.copy())
        yield from computer.play_out(ahead)
        self.session.match, self.session.skipped_from = ahead.match, ply
        self.jump()


def live_offer(device: Device, session: Session) -> list[Button]:
    is_possible = session.by_link and not session.match.result and device.offers_live
    return [Button("live", _("Play live"), "people")] * is_possible
