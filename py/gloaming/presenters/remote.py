"""A game being played live: the room changes the match, and the table follows."""

from collections.abc import Callable
from functools import partial

from gloaming.core.i18n import _
from gloaming.core.state import ONLOOKER
from gloaming.presenters import keeping, presence, steps
from gloaming.presenters.play import Play
from gloaming.presenters.presenter import Commands, Device, Work
from gloaming.presenters.table import Button, Picking, Table
from gloaming.session.live.room import News, Room
from gloaming.session.live.session import LiveSession
from gloaming.session.saving.saves import SavedGame
from gloaming.session.saving.store import LIVE_KEYS
from gloaming.session.session import Session

_MOST_ACTED_OUT = 80  # Plies. Someone who has missed more is shown how the game stands.
_OWN_TURN = ("choose", "curtain", "ask")


class RemotePlay(Play[LiveSession]):
    kind = "remote"
    waits_for_dialogs = False  # Friends are not kept waiting.

    def __init__(
        self,
        device: Device,
        saved: SavedGame,
        room: Room,
        obstacle: Callable[[], str],
        wanted: int = 0,
    ) -> None:
        """It takes a seat by itself if at most `wanted` are free, and otherwise asks which."""
        saved.session = room.session
        super().__init__(device, room.session)
        self.saved, self.room, self.obstacle, self.wanted = saved, room, obstacle, wanted
        self.place = keeping.place_of(saved)
        self.ticket_key = f"{LIVE_KEYS}{room.session.delivery.room}"
        self._shown = room.session.match, room.session.local
        self._standing: object = None
        self._has_waited = False

    def commands(self) -> Commands:
        room, follow = self.room, self.follow
        return {
            **super().commands(),
            "live-news": follow,
            "live-take": self._take,
            "live-give-up": self._give_up,
            "live-watch": self._watch,
            "live-stand-in": lambda seat: follow(room.stand_in, int(seat)),
            "live-agree": partial(follow, room.answer, True),
            "live-refuse": partial(follow, room.answer, False),
            "stored": self._on_stored,
        }

    def while_reviewed(self) -> Commands:
        """Someone who looks at the review stays in the room, and hears of a rematch."""

        def hear() -> None:
            if self.room.session is not self.session:
                self.session = self.room.session
                join = Button("to-result", _("Join"), style="primary")
                self.device.notify("live", _("A rematch has begun."), join)

        return {"live-news": hear}

    def present(self, table: Table, picking: Picking) -> Table:
        room, session = self.room, self.session
        table = steps.present(table, self, picking).with_scene(seats=presence.seat_kinds(session))
        table = table._replace(
            presence=presence.of(room),
            notices=presence.notices(room, self.obstacle),
            is_own_turn=table.turn in _OWN_TURN,
        )
        if table.turn == "send":
            prompt, buttons = presence.waiting(room, table.prompt, self._awaited())
            table = table._replace(prompt=prompt, buttons=buttons)
        if table.scene and (plan := session.drafts.get(session.reader)):
            laid = self.game.narrator().describe(plan, table.scene.view, self.names)
            table = table._replace(note=table.note._replace(legend=(laid, "card-back")))
        return table._replace(tools=table.tools | {"undo"}) if session.drafts else table

    def _awaited(self) -> list[int]:
        """The people elsewhere whom the game waits for, if it waits for nobody here."""
        step = self.session.next_step()
        if step.kind != "send":
            return []
        return [step.seat] if step.seat in self.room.seats("gone", "free") else self.room.thinking()

    def finish(self) -> Work:
        return steps.celebrate(self)

    def close(self) -> None:
        super().close()
        self.device.book.count(self.session)

    def advance(self) -> None:
        super().advance()
        self.keep()

    def keep(self) -> None:
        self.room.publish()
        keeping.keep(self.device, self.saved)
        self.place = keeping.place_of(self.saved)

    def settle(self) -> None:
        super().settle()
        self._has_waited |= self.step.kind == "send"
        if self._has_waited and self.step.kind in _OWN_TURN and not self.playback.act:
            self._has_waited = False
            self.device.sound("yours")

    # Following the room

    def follow(self, change: Callable[..., object] = object, *arguments: object) -> None:
        """Calls a method of the room, and brings the table in line with all that has changed."""
        room, session = self.room, self.session
        change(*arguments)
        self._find_a_seat()
        news, room.news = room.news, []
        if room.session is not session:
            saved = self.device.saves.receive(room.session).saved
            rematch = RemotePlay(self.device, saved, room, self.obstacle, self.wanted)
            rematch.remark = _("A rematch has begun."), "lantern"
            self.device.show(rematch)
            return
        for item in news:
            self._tell(item)
        was_shown, self._shown = self._shown, (session.match, session.local)
        presences = [room.presence(seat) for seat in session.people]
        standing = presences, room.state, session.runs_bots, self._awaited()
        was_standing, self._standing = self._standing, standing
        if was_shown != self._shown or session.count - self.queued > _MOST_ACTED_OUT:
            self.jump()
        elif session.count != self.queued or standing != was_standing:
            self.advance()
        self._keep_ticket()

    def _find_a_seat(self) -> None:
        room = self.room
        if self.wanted and room.peers.present and not room.session.local:
            free = room.seats("free")
            if 0 < len(free) <= self.wanted:
                room.take(free[0])
                self._welcome()
            else:
                self.wanted = 0

    def _welcome(self) -> None:
        match, seat = self.room.session.match, self.room.session.local[-1]
        avatar = self.game.narrator().avatar(match.view_at(-1, ONLOOKER), seat)
        self.remark = _("You play {name}.", name=self.names[seat]), avatar
        self.device.run("close")

    def _tell(self, news: News) -> None:
        if news.replaced:
            old = Session(news.replaced, self.session.me)
            old.set_room(None)
            SavedGame(self.device.saves, old).save()
        if news.kind in ("undone", "undo-refused"):
            self.remark = _(presence.NEWS[news.kind]), ""
        else:
            self.device.notify("link", _(presence.NEWS[news.kind]))

    def _keep_ticket(self) -> None:
        ticket = self.room.ticket
        text = ticket._replace(time=ticket.time // 600 * 600).text()  # Not a write at each tick.
        if self.device.saves.text(self.ticket_key) != text:
            self.device.saves.note(self.ticket_key, text)

    def _on_stored(self, key: str, text: str | None) -> None:
        """A tab that joins removes the ticket first. Two would be two devices with one name."""
        if key == self.ticket_key and not text:
            self.device.run("home")
            self.device.notify("link", _("This game is going on in another tab."))

    # What people do

    def _take(self, seat: str) -> None:
        self.follow(self.room.take, int(seat))
        if self.session.local == [int(seat)]:
            self._welcome()

    def _give_up(self, seat: str) -> None:
        self.wanted = 0
        self.follow(self.room.give_up, int(seat))
        self.device.run("live")

    def _watch(self) -> None:
        self.wanted = 0
        self.device.run("close")

    def play(self, action: str, by_script: bool) -> None:
        """A script plays only for the seats here. With none, it takes a free one in its turn."""
        seat, room = self.session.match.to_move, self.room
        if by_script and not self.session.local and seat in room.seats("free"):
            self.follow(room.take, seat)
        super().play(action, by_script and seat in self.session.local)
        room.move_on()
        self.follow(room.settle)

    def undo(self) -> None:
        if self.session.drafts:  # Nobody else has seen it yet.
            self.session.drafts.popitem()
            self.advance()
        elif not self.room.is_whole:
            self.remark = _("Undo needs everyone to agree, and not everyone is here."), ""
        else:
            self.follow(self.room.ask_to_undo)
