"""A game with friends elsewhere: its line changes the match, and the table follows."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from gloaming.core.i18n import _
from gloaming.core.state import ONLOOKER
from gloaming.presenters import keeping, presence, requests, steps
from gloaming.presenters.play import Play
from gloaming.presenters.presenter import Commands, Device, Work
from gloaming.presenters.table import Button, Picking, Table
from gloaming.sealed.match import NAME
from gloaming.session.acts import Act, shown_names
from gloaming.session.remote import rematch
from gloaming.session.remote.line import Line, RemoteSession
from gloaming.session.remote.sealed import SealedSession
from gloaming.session.saving.store import LIVE_KEYS

if TYPE_CHECKING:
    from gloaming.session.mailbox.office import Office

_MOST_ACTED_OUT = 80  # Plies. Someone who has missed more is shown how the game stands.
_OWN_TURN = ("choose", "curtain", "ask")
_TAB_KEY = LIVE_KEYS + "tab"  # Names the remote game that was opened last, in any tab.


class RemotePlay(Play[RemoteSession]):
    kind = "remote"
    waits_for_dialogs = False  # Friends are not kept waiting.

    def __init__(self, device: Device, line: Line, office: Callable[[], "Office"]) -> None:
        """`office` is called only once someone here has agreed to the room."""
        super().__init__(device, line.session)
        self.line, self._office = line, office
        keeping.restore_armed_disks(device, line.saved)
        self.wanted = 0  # It takes a seat by itself if at most so many are free.
        self.own_name = ""  # Which it gives to the seat that it takes.
        self._basis = line.session.basis
        self._told = self._events_at(self.queued)  # Of the last ply, which may get more.
        self._shown: object = None
        self._has_waited = self._has_chosen = self._is_showing_news = False
        self._note_place()

    def commands(self) -> Commands:
        return {
            **super().commands(),
            "live-news": self.follow,
            "claim": self.take,
            "stand-in": self._stand_in,
            "agree": lambda: self._change(lambda own: own.party.answer(True)),
            "refuse": lambda: self._change(lambda own: own.party.answer(False)),
            "give-way": lambda: self._change(lambda own: own.party.give_way()),
            "keep-mine": lambda: self._change(lambda own: own.party.keep_own()),
            "resign": self._offer_to_resign,
            "react": self._react,
            "rematch": self.rematch,
            "call-off": self._call_off,
            "live-stop": self._stop,
            "stored": self._on_stored,
        }

    def present(self, table: Table, picking: Picking) -> Table:
        line, session = self.line, self.session
        table = steps.present(table, self, picking).with_scene(seats=presence.seat_kinds(line))
        table = table._replace(
            presence=presence.of(line) if line.box else None,
            notices=(*table.notices, *requests.notices(line)),
            is_own_turn=table.turn in _OWN_TURN,
            menu=(Button("resign", _("Resign"), "close"),) * self._can_resign,
        )
        if table.turn == "send":
            prompt, buttons = presence.waiting(line, table.prompt, self.device.offers_live)
            table = table._replace(prompt=prompt, buttons=buttons)
        elif table.turn == "over" and line.box and line.box.delivery != "failed":
            table = table._replace(buttons=(Button("result", _("Result"), "chart", "primary"),))
        if table.scene and (plan := session.drafts.plans.get(session.reader)):
            laid = self.game.narrator().describe(plan, table.scene.view, self.names)
            return table._replace(note=table.note._replace(legend=(laid, "card-back")))
        remark = table.note.remark or (None if table.act else requests.remark(line))
        if table.turn == "send" and not table.note.recap and self._only_passes_on:
            sentence = _("Some links bring no choice: the dice and cards need every device.")
            remark = remark or (sentence, "letter")
        return table._replace(note=table.note._replace(remark=remark))

    @property
    def _only_passes_on(self) -> bool:
        session = self.session
        is_by_hand = isinstance(session, SealedSession) and not self.line.box
        return is_by_hand and session.owes_link() and not (self._has_chosen or session.free_seats)

    @property
    def _can_resign(self) -> bool:
        session = self.session
        is_playing = bool(session.local) and not session.match.result
        return is_playing and isinstance(session, SealedSession) and session.copy.is_firm

    def open(self) -> None:
        if self.line.is_saved:
            self.device.saves.note(_TAB_KEY, f"{self.line.saved.key} {os.urandom(4).hex()}")
        self.connect()
        super().open()

    def connect(self) -> None:
        if self.line.has_consent and self.device.offers_live:
            self.line.open(self._office(), self._on_news)

    def _on_news(self) -> None:
        """A friend's move is shown first, and then saved."""
        self._is_showing_news = True
        try:
            self.device.run("live-news")
        finally:
            self._is_showing_news = False
            self.line.settle()
        if self.line.box:  # Or a rematch has taken its place.
            self._keep()

    def finish(self) -> Work:
        return steps.celebrate(self)

    def close(self) -> None:
        super().close()
        self.line.close()
        self.device.book.count(self.session)

    # Following the match

    def carry_on(self, grace: float = 0) -> None:
        """The tab may close at once, so what is forced after a choice goes out with it."""
        session, self._has_chosen = self.session, True
        while self.line.box and isinstance(session, SealedSession):
            if (step := session.next_step()).kind not in ("now", "forced"):
                break
            session.play(step.actions[0])
        super().carry_on(grace)

    def advance(self) -> None:
        session = self.session
        self.line.post()  # Friends need not wait for what this device makes of it.
        if session.basis != self._basis or not 0 <= session.count - self.queued <= _MOST_ACTED_OUT:
            self._rewind()
        super().advance()
        self._shown = self._standing()
        self._pass_on()

    def _pass_on(self) -> None:
        if self._is_showing_news:
            self.line.post()
        else:
            self.line.settle()
            self._keep()
        self._note_place()

    def _keep(self) -> None:
        if self.line.is_saved:
            keeping.keep(self.device, self.line.saved)

    def _rewind(self) -> None:
        super()._rewind()
        self._basis, self._told = self.session.basis, self._events_at(self.queued)

    def _events_at(self, ply: int) -> int:
        return len(self.session.match.history[ply].state.events)

    def acts(self, plies: range) -> list[Act]:
        """A ply that waited for a draw has gone on since it was shown."""
        last, told, self._told = plies.start - 1, self._told, self._events_at(-1)
        if self._events_at(last) == told:
            return super().acts(plies)
        if last == 0:
            self.playback.jump(self.session.match, self.session.reader, 0)
            return super().acts(plies)
        return super().acts(range(last, plies.stop))[told:]

    def _note_place(self) -> None:
        place = keeping.place_of(self.line.saved)
        self.place = place if self.line.is_saved else place._replace(key="")

    def settle(self) -> None:
        super().settle()
        self._has_waited |= self.step.kind == "send"
        if self._has_waited and self.step.kind in _OWN_TURN and not self.playback.act:
            self._has_waited = False
            self.device.sound("yours")

    def _standing(self) -> object:
        session = self.session
        return session.basis, session.count, self._events_at(-1), session.next_step(), self.names

    def follow(self) -> None:
        """Brings the table in line with all that has come in."""
        line = self.line
        if before := rematch.go_back(line):
            play = RemotePlay(self.device, before, self._office)
            play.is_finished, play.remark = True, (_("The rematch is called off."), "lantern")
            self.device.show(play)
            return
        if line.offer and rematch.is_implied(line):
            self.rematch()
            return
        self.names = shown_names(self.session.match)  # A friend may have brought their own.
        self._find_a_seat()
        if line.refusal:
            self.device.notify("link", str(line.refusal))
        if line.has_kept_a_copy:
            sentence = _("The devices had played differently. Both games are kept.")
            self.device.notify("link", sentence)
        for seat, word in line.reactions:
            self.remark = presence.reaction(self.names[seat], word) or self.remark
        line.refusal, line.has_kept_a_copy, line.reactions = None, False, []
        if self._standing() != self._shown:
            self.advance()
        else:
            self._pass_on()

    def _change(self, change: Callable[[SealedSession], object]) -> None:
        if isinstance(self.session, SealedSession):
            change(self.session)
            self.session.catch_up()
            self.follow()

    # Seats

    @property
    def is_looking(self) -> bool:
        """For news of who has joined, without which a seat may only seem to be free."""
        box = self.line.box
        return box is not None and not (box.has_looked or box.trouble)

    def _find_a_seat(self) -> None:
        """Also for someone who has lost a race for one."""
        session, free = self.session, self.session.free_seats
        if not self.wanted or self.is_looking or session.local:
            return
        if isinstance(session, SealedSession) and session.party.has_a_stake:
            return
        if 0 < len(free) <= self.wanted:
            self._take(free[0])
        else:
            self.wanted = 0
            self.device.run("who")

    def take(self, seat: str | int) -> None:
        self.wanted = int(int(seat) in self.session.free_seats)
        self._take(int(seat))
        self.follow()

    def _take(self, seat: int) -> None:
        session, self.line.is_saved = self.session, True
        if seat != ONLOOKER:
            session.take(seat)
        if seat in session.local:
            if self.own_name and session.local == [seat] and isinstance(session, SealedSession):
                session.leave_orders(seat, session.orders(seat) | {NAME: self.own_name})
                self.names = shown_names(session.match)
            avatar = self.game.narrator().avatar(session.match.view_at(-1, ONLOOKER), seat)
            self.remark = _("You play {name}.", name=self.names[seat]), avatar
        self._shown = None
        self.device.run("close")

    def _stand_in(self, seat: str) -> None:
        self._change(lambda own: own.take(int(seat), is_stand_in=True))
        self.device.run("close")

    def _on_stored(self, key: str, text: str | None) -> None:
        """Two tabs with one seat would race each other, so the later one has the game."""
        line = self.line
        if key == _TAB_KEY and text and text.split()[0] == line.saved.key:
            self.device.run("home")
            self.device.notify("link", _("This game is going on in another tab."))
        elif key == line.saved.key and text and line.is_saved:
            line.follow(text)
            self.follow()

    # What people do

    def play(self, action: str, by_script: bool) -> None:
        """A script plays only for the seats here."""
        session = self.session
        is_own = session.match.to_move in session.local and not session.drafts.unplanned()
        super().play(action, by_script and is_own)

    def _undo_now(self) -> None:
        self.session.undo()
        self.remark = None
        self.jump()

    def _react(self, word: str) -> None:
        self.line.react(word)
        self.line.settle()
        self.remark = presence.reaction(self.names[self.session.local[0]], word)
        self.device.run("close")

    def _offer_to_resign(self) -> None:
        sentence = _("You give up this game. If others are left, the computer plays on for you.")
        self.device.confirm(_("Resign?"), sentence, _("Resign"), self._resign)

    def _resign(self) -> None:
        self._change(lambda own: own.party.resign())

    def _stop(self) -> None:
        self.line.withdraw()
        self.device.run("close")

    def _call_off(self) -> None:
        if rematch.may_call_off(self.line):
            rematch.call_off(self.line)
            self.follow()

    def rematch(self, level: str = "", helped: int | None = None) -> None:
        """Accepts the one that is on offer, or else offers one."""
        line = rematch.begin(self.line, level, helped)
        play = RemotePlay(self.device, line, self._office)
        is_offer = bool(line.session.free_seats) and self.line.offer is None
        sentence = _("You have offered a rematch.") if is_offer else _("A rematch has begun.")
        play.remark = sentence, "lantern"
        self.device.show(play)
        if not line.box:
            self.device.run("share")
