"""A game being played live: the room changes the match, and the screen follows."""

import asyncio
from collections.abc import Callable
from typing import Any

import js

from gloaming.core.i18n import _
from gloaming.session.acts import Act
from gloaming.session.live.room import News, Room
from gloaming.session.live.session import LiveSession
from gloaming.session.saving.saves import SavedGame
from gloaming.session.saving.store import LIVE_KEYS
from gloaming.session.scene import Scene
from gloaming.session.session import NextStep, Session
from gloaming.web.browser import dom, sound
from gloaming.web.browser.storage import saves
from gloaming.web.live import presence
from gloaming.web.live.transport import transport
from gloaming.web.screens import navigation
from gloaming.web.screens.saved_play import SavedPlay
from gloaming.web.widgets import notices
from gloaming.web.widgets.note import note

_TICK_SECONDS = 0.5
_MOST_ACTED_OUT = 80  # Plies. Someone who has missed more is shown how the game stands.
_OWN_GO = ("choose", "curtain", "ask")


class LivePlay(SavedPlay):
    is_live = True
    session: LiveSession

    def __init__(self, saved: SavedGame, room: Room, wanted: int = 0) -> None:
        """It takes a seat by itself if at most `wanted` are free, and otherwise asks which."""
        saved.session = room.session
        super().__init__(saved)
        self.room, self.secret = room, room.session.delivery.room or ""
        self._wanted = wanted
        self._shown = room.session.match, room.session.local
        self._standing: object = None
        self._has_waited = False
        self._presence = presence.Display(room)
        self._timer: asyncio.TimerHandle | None = None

    def open(self) -> None:
        super().open()
        transport.on_message = lambda address, text: self.follow(self.room.hear, address, text)
        transport.on_leave = lambda address: self.follow(self.room.part, address)
        transport.on_join = lambda: self.room.publish(again=True)
        self._tick()

    def close(self) -> None:
        super().close()
        if self._timer:
            self._timer.cancel()
        self._presence.close()
        asyncio.get_event_loop().call_soon(dom.guarded(self._linger))

    def _linger(self) -> None:
        """Someone who looks at the review stays in the room, and hears of a rematch."""
        screen, room = navigation.current(), self.room
        if getattr(screen, "mode", "") == "review":
            transport.on_message, transport.on_leave = room.hear, room.part
            room.settle()
            if room.session.match.record.seed != self.session.match.record.seed:
                self.session = room.session
                join = dom.button("primary", "to-result", _("Join"))
                notices.notify("live", _("A rematch has begun."), join)
            asyncio.get_event_loop().call_later(_TICK_SECONDS, dom.guarded(self._linger))
        elif not live_play():
            transport.leave()

    def _tick(self) -> None:
        self._timer = asyncio.get_event_loop().call_later(_TICK_SECONDS, dom.guarded(self._tick))
        dom.spawn(transport.join(self.secret))  # Again, if its module could not be fetched.
        self.follow(self.room.settle)

    # Following the room

    def follow(self, change: Callable[..., object], *arguments: object) -> None:
        """Calls a method of the room, and brings the screen in line with the outcome."""
        if live_play() is not self:
            return
        room, session = self.room, self.session
        change(*arguments)
        self._find_a_seat()
        news, room.news = room.news, []
        if room.session is not session:
            navigation.switch(LivePlay(saves.receive(room.session).saved, room, self._wanted))
            note.remark(_("A rematch has begun."), "lantern")
            return
        for item in news:
            self._tell(item)
        self._presence.show()
        was_shown, self._shown = self._shown, (session.match, session.local)
        presences = [room.presence(seat) for seat in session.people]
        standing = presences, room.state, session.runs_bots, self._awaited()
        was_standing, self._standing = self._standing, standing
        if was_shown != self._shown or session.count - self._queued > _MOST_ACTED_OUT:
            self.jump()
        elif session.count != self._queued or standing != was_standing:
            self.advance()
        self._keep_ticket()

    def _find_a_seat(self) -> None:
        room = self.room
        if self._wanted and room.peers.present and not room.session.local:
            free = room.seats("free")
            if 0 < len(free) <= self._wanted:
                room.take(free[0])
                presence.seated(room)
            else:
                self._wanted = 0

    def _tell(self, news: News) -> None:
        if news.replaced:
            old = Session(news.replaced, self.session.me)
            old.set_room(None)
            SavedGame(saves, old).save()
        presence.tell(news)

    def _keep_ticket(self) -> None:
        ticket = self.room.ticket
        text = ticket._replace(time=ticket.time // 600 * 600).text()  # Not a write at each tick.
        if saves.text(LIVE_KEYS + self.secret) != text:
            saves.note(LIVE_KEYS + self.secret, text)

    def keep(self) -> None:
        self.room.publish()
        super().keep()

    def hear(self, text: str) -> None:
        """News comes from the room, and not from other tabs."""

    def pass_on(self, rematch: Session) -> bool:
        self.follow(self.room.rematch, rematch.match)
        return True

    # The screen

    def _awaited(self) -> list[int]:
        """The people elsewhere whom the game waits for, if it waits for nobody here."""
        next_step = self.session.next_step()
        if next_step.kind != "send":
            return []
        is_missing = next_step.seat in self.room.seats("gone", "free")
        return [next_step.seat] if is_missing else self.room.thinking()

    def scene(self, next_step: NextStep) -> Scene[Any]:
        return super().scene(next_step)._replace(seats=self._kinds())

    def scene_for(self, act: Act) -> Scene[Any]:
        return super().scene_for(act)._replace(seats=self._kinds())

    def _kinds(self) -> list[str]:
        """Nobody plays by link here, and a stand-in looks like the computer that it is."""
        seats = range(len(self.names))
        return ["normal" if self.session.is_computer(seat) else "here" for seat in seats]

    def present(self, next_step: NextStep, scene: Scene[Any]) -> None:
        super().present(next_step, scene)
        if next_step.kind == "send":
            remark, buttons = presence.waiting(self.room, scene, self._awaited())
            self.prompt(*remark)
            self.offer(*buttons)
        elif next_step.kind == "choose" and self.session.policy.is_decided(scene.view):
            self.offer()  # Nobody may finish the game for the others.
        self._show_draft(scene)
        is_own_go = next_step.kind in _OWN_GO
        if is_own_go and self._has_waited:
            sound.play("yours")
            self._has_waited = False
        dom.document.title = _own_go() * is_own_go + dom.document.title.removeprefix(_own_go())

    def _show_draft(self, scene: Scene[Any]) -> None:
        drafts = self.session.drafts
        if drafts:
            dom.by_id("undo").disabled = False
        if plan := drafts.get(self.session.reader):
            note.legend((self.narration.describe(plan, scene.view, self.names), "card-back"))

    def advance(self) -> None:
        super().advance()
        self._has_waited |= self.session.next_step().kind == "send"

    # What people do

    def play(self, action: str, by_script: bool) -> None:
        """A script plays only for the seats here. With none, it takes a free one in its turn."""
        seat, room = self.session.match.to_move, self.room
        if by_script and not self.session.local and seat in room.seats("free"):
            self.follow(room.take, seat)
        super().play(action, by_script and seat in self.session.local)
        self.follow(room.move_on)
        self.follow(room.settle)

    def undo(self) -> None:
        if self.session.drafts:  # Nobody else has seen it yet.
            self.session.drafts.popitem()
            self.advance()
        elif not self.room.is_whole:
            note.remark(_("Undo needs everyone to agree, and not everyone is here."))
        else:
            self.follow(self.room.ask_to_undo)

    def stop_looking(self) -> None:
        self._wanted = 0


def _own_go() -> str:
    return "● " + _("Your turn") + " · "


def live_play() -> LivePlay | None:
    screen = navigation.current()
    return screen if isinstance(screen, LivePlay) else None


def _on_waking(_event: Any) -> None:
    if (play := live_play()) and not (dom.document.hidden or play.room.peers.present):
        transport.wake()


def _on_other_tab(event: Any) -> None:
    """A tab that joins removes the ticket first. Two tabs would be two devices with one name."""
    if (play := live_play()) and event.key == LIVE_KEYS + play.secret and not event.newValue:
        dom.commands["home"]()
        notices.notify("link", _("This game is going on in another tab."))


dom.listen(dom.document, "visibilitychange", _on_waking)
dom.listen(js.window, "online", _on_waking)
dom.listen(js.window, "storage", _on_other_tab)
