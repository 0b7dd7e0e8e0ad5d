"""A session being played: the match runs ahead where nobody has to choose, and is then acted out.

Each kind of game that is played derives from `Play`, and adds its own words and buttons.
"""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from gloaming.core import i18n
from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.core.spec import Remark
from gloaming.presenters import choosing, young
from gloaming.presenters.firsts import Firsts
from gloaming.presenters.playback import Playback, acting
from gloaming.presenters.presenter import Commands, Device, Work
from gloaming.presenters.table import Hint, Picking, Place, Table
from gloaming.session import computer
from gloaming.session.acts import Act, acts_of, recent_acts, shown_names
from gloaming.session.session import Session

SomeSession = TypeVar("SomeSession", bound=Session)

_MOST_AHEAD = 6  # Acts. Bots by themselves would finish the game long before it was shown.
# Before the page plays by itself: time to take in a game just opened, or for a script to go on.
GRACE_SECONDS = 0.9


class Play(ABC, Generic[SomeSession]):
    kind: str
    place: Place
    waits_for_dialogs = True

    def __init__(self, device: Device, session: SomeSession, shown: int | None = None) -> None:
        """`shown` is the ply from which the match is acted out, if not from where it stands."""
        self.device, self.session = device, session
        self.game, self.names = session.match.record.game, shown_names(session.match)
        self.playback, self.child = Playback(), young.Child()
        self.firsts = Firsts(device.saves)
        self.work: Work | None = None
        self.remark: Remark | None = None
        self.hint: Hint | None = None
        self.is_paused = False  # The page plays nothing by itself.
        self.is_finished = False  # The end has been celebrated.
        self.is_peeking = False  # At the board behind a curtain, which shows no secret.
        self.grace = GRACE_SECONDS
        self.queued = session.count if shown is None else shown  # The playback's last ply.
        self.recent: list[Act] = []
        self._moment: object = None
        self._language, self._warning = i18n.in_use(), ""

    @abstractmethod
    def present(self, table: Table, picking: Picking) -> Table:
        """Adds what this kind of game says and offers."""

    @abstractmethod
    def finish(self) -> Work:
        """Runs when the board has shown the end, until it sets `is_finished`."""

    def table(self, picking: Picking) -> Table:
        if act := self.playback.act:
            table = choosing.with_speakers(acting(act, self.session.match), self.session)
            table = table._replace(acts_to_come=len(self.playback.waiting))
        else:
            table = choosing.with_hint(self._at_rest, self.hint, picking)
        note = table.note._replace(remark=self.remark or table.note.remark, legend=picking.legend)
        tools = table.tools | {"undo"} if self._can_undo else table.tools
        table = table._replace(note=note, tools=tools, log=self.playback.log)
        table = young.adapt(self.present(table, picking), self.session, self.step, self.child)
        return choosing.with_confirm(table, picking)

    def commands(self) -> Commands:
        return {
            "undo": self.undo,
            "hint": self.help,
            "go-on": self.go_on,
            "lift-curtain": self.lift_curtain,
            "peek": self.peek,
            "chance": self.turn_to,
            "take-back": self.take_back,
            "replay": self.replay,
            "for-me": lambda: self.start(self._do_it_for_them()),
        }

    def open(self) -> None:
        self.playback.jump(self.session.match, self.session.reader, self.queued)
        if self.queued == self.session.count:
            young.wait_for_first_tap(self.playback, self.session)
        self.advance()

    def refresh(self) -> None:
        was, self._language = self._language, i18n.in_use()
        if was is self._language:
            self.advance()
        else:  # All that waits to be said is in the old language.
            self.remark = None
            self.jump()

    def close(self) -> None:
        self.work = None

    # The match

    def advance(self) -> None:
        """Call this when the match has gone on, or the session has changed its mind."""
        session = self.session
        if session.count < self.queued:  # A disk has wound the match back.
            self._rewind()
        session.stop_at_every_moment = self.device.setting("every_moment")
        while (step := session.next_step()).kind == "now" and not self.is_paused:
            session.play(step.actions[0])
        if (moment := (session.match.state, step)) != self._moment:
            self._moment, self.work, self.hint, self.is_peeking = moment, None, None, False
            self.child.forget_advice()
        self.step, self._can_undo = step, session.undo_point() is not None
        self.is_finished &= step.kind == "over"
        plies, self.queued = range(self.queued + 1, session.count + 1), session.count
        self.playback.add(self.acts(plies))
        self.settle()

    def acts(self, plies: range) -> list[Act]:
        return acts_of(self.session.match, plies, self.session.reader, self.session.local)

    def jump(self) -> None:
        """Shows the match as it stands, without the way there: it may have gone back."""
        self._rewind()
        self.advance()

    def _rewind(self) -> None:
        self.queued, self._moment = self.session.count, None
        self.playback.jump(self.session.match, self.session.reader, self.queued)

    def next_act(self) -> None:
        self.playback.next()
        self.settle()

    def hurry(self, is_watched: bool = True) -> None:
        """Skips to the next act that waits for a child's tap, if any. One that waits begins."""

        def waits(act: Act) -> bool:
            return is_watched and young.waits_for_tap(act, self.session, self.child)

        if (act := self.playback.act) and waits(act):
            self.child.tapped = act
        elif act:
            self.playback.skip(waits)
            self.settle()

    def settle(self) -> None:
        """Only when the board has caught up with the match does it show what comes next."""
        if not self.playback.act:
            self.recent = recent_acts(self.session, self.step.seat)
            self._at_rest = choosing.at_rest(self.session, self.step, self.recent)
        self.work = self.work or self._by_itself()

    # What goes on by itself

    def start(self, work: Work) -> None:
        self.work = work

    def _by_itself(self) -> Work | None:
        kind = self.step.kind
        if kind in ("forced", "think"):
            may_run = not self.is_paused and len(self.playback.waiting) <= _MOST_AHEAD
            return self._play_for_them() if may_run else None
        if self.playback.act:
            return None
        if kind == "over" and not self.is_finished:
            return self.finish()
        if young.is_choosing(self.session, self.step) and not self.child.advice:
            return self._advise()
        return None

    @property
    def _may_go_on(self) -> bool:
        """Closing a dialog refreshes the presenter, which then tries again."""
        return not (self.waits_for_dialogs and self.device.is_covered)

    def _play_for_them(self) -> Work:
        yield self.grace / self.device.speed
        self.grace, thinks = 0, self.step.kind == "think"
        if thinks:
            action = yield from computer.think(self.session, self._warn)
        else:
            action = self.step.actions[0]
        if self._may_go_on:
            (self.session.propose if thinks else self.session.play)(action)
            self.advance()

    def _warn(self, sentence: str) -> None:
        if sentence != self._warning:  # Once closed, it should not come back with each move.
            self._warning = sentence
            self.device.notify("bot", sentence)

    def _advise(self) -> Work:
        self.child.advice = yield from young.advice(self.session)
        self.hint = self.hint or young.suggestion(self.session, self.child)

    def _do_it_for_them(self) -> Work:
        if self.step.kind == "choose":  # Or this was the second half of a double tap.
            self.pick(self.child.advice or (yield from young.advice(self.session)))

    # What people do

    def touch(self, picking: Picking) -> None:
        self.child.has_begun = True
        if picking.is_begun:  # What was said about an earlier tap no longer holds.
            self.remark = None

    def pick(self, action: str) -> None:
        try:
            self.play(action, by_script=False)
        except IllegalAction as refusal:
            self.device.sound("no")
            self.remark = str(refusal), ""

    def play(self, action: str, by_script: bool) -> None:
        """A script is not held to the session's policy: it plays for whoever is to move."""
        session = self.session
        if not isinstance(action, str) or (by_script and action in session.match.legal_actions()):
            session.play(action)
            session.speaker = None  # Nor does it wait for anyone to look at a disk.
        else:
            session.choose(action)
        self.firsts.move_on()
        self.playback.skip()
        self.carry_on(grace=GRACE_SECONDS if by_script else 0)

    def carry_on(self, grace: float = 0) -> None:
        self.is_paused, self.remark, self.grace, self._moment = False, None, grace, None
        self.advance()

    def speak(self, seat: int, disk: str = "") -> None:
        act = self.playback.act
        self.hurry()
        self.session.speak(seat, act.ply if act else 0, disk)
        self.carry_on()

    def turn_to(self, index: str) -> None:
        """To an earlier or a later chance for a disk."""
        session, seat = self.session, self.step.seat
        for chance in session.disks.chances(seat)[int(index) :][:1]:
            session.speak(seat)
            session.look_at(chance)
        self.carry_on()

    def take_back(self) -> None:
        self.session.take_back()
        self.carry_on()

    def go_on(self) -> None:
        self.session.go_on()
        self.carry_on()

    def lift_curtain(self) -> None:
        self.session.lift_curtain()
        self.carry_on()

    def peek(self) -> None:
        self.is_peeking = not self.is_peeking

    def replay(self) -> None:
        self.work = self.remark = self.hint = None
        self.playback.add(act._replace(chosen=False, is_replay=True) for act in self.recent)

    def help(self) -> None:
        self.remark = _("Let me think…"), "lantern"
        self.start(self._find_a_hint())

    def _find_a_hint(self) -> Work:
        self.hint, self.remark = (yield from choosing.hint_for(self.session)), None

    def undo(self) -> None:
        seen = self.session.undo_would_unsee()
        if seen and not self.playback.is_to_come(*seen):  # The match runs ahead of the board.
            view = self.session.match.view_at(-1, self.session.reader)
            what = self.game.narrator().narrate(seen[1], view, self.names)[0]
            sentence = _("You have already seen what came next: {what}", what=what)
            self.device.confirm(_("Take it back?"), sentence, _("Take back"), self._undo_now)
        else:
            self._undo_now()

    def _undo_now(self) -> None:
        self.session.undo()
        self.is_paused, self.remark, self.grace = False, None, GRACE_SECONDS
        self.jump()
