"""A lesson: a prepared position on the real board, with a coach in place of the prompt."""

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.core.teaching import Cue
from gloaming.games import GAMES
from gloaming.presenters.play import Play
from gloaming.presenters.presenter import Commands, Device, Work
from gloaming.presenters.table import Button, Course, Hint, Picking, Place, Pointing, Table
from gloaming.session import computer
from gloaming.session.saving.store import PREFIX
from gloaming.session.tutorial import Tutorial, answers

_PROGRESS_KEYS = PREFIX + "lessons."
_SPOKEN = "spoken_lessons"


class LessonPlay(Play[Tutorial]):
    kind = "lesson"

    def __init__(self, device: Device, game: str, number: int | None = None) -> None:
        """By default the next lesson; or the first again, for someone who has done them all."""
        self._course = GAMES[game].lessons()
        done = device.saves.text(_PROGRESS_KEYS + game)
        due = next((n for n in range(len(self._course)) if str(n) == done), 0)
        self._number = due if number is None else number
        self._lesson, self.place = self._course[self._number], Place("learn", game)
        super().__init__(device, Tutorial(self._lesson, computer.duel_names(game)))

    def commands(self) -> Commands:
        return {**super().commands(), "next-lesson": self._next, "read-aloud": self._read_aloud}

    def present(self, table: Table, picking: Picking) -> Table:
        done, is_spoken = self._number + self.is_finished, self.device.setting(_SPOKEN)
        course = Course(_(self._lesson.title), self._number, done, len(self._course))
        table = table._replace(panel=course, reads_aloud=is_spoken, tools=frozenset())
        if table.act:  # The quick sentences that go with each move are not read aloud.
            return table
        if cue := self.session.cue:
            table = self._coached(table, cue, picking)
        elif self.is_finished:
            table = table._replace(
                prompt=(_(self._lesson.praise), "trophy"),
                buttons=(Button("next-lesson", _("Next"), "next", "primary"),),
                cheer=("", "check"),
            )
        is_the_coach = self.is_finished or (cue and cue.sentence)
        return table._replace(speech=table.prompt[:1] if is_spoken and is_the_coach else ())

    def _coached(self, table: Table, cue: Cue, picking: Picking) -> Table:
        interrupts = self.session.policy.question(self.session.match.state) is not None
        table = table if interrupts else table.with_scene(speakers=())
        if not cue.sentence:
            return table
        legend = picking.legend
        is_astray = picking.is_armed and not answers(cue, picking.ticked or "")
        if is_astray:
            legend = _("That is allowed, but it does not help here. Have another go!"), "lantern"
        elif picking.is_suggested and picking.is_armed:
            legend = _("The green tick shows where. Tap it, or tap Confirm."), "lantern"
        elif picking.is_armed:
            legend = _("Tap it again, or tap Confirm, to make this move."), "lantern"
        is_only_read = table.turn == "ask" and not interrupts
        return table._replace(
            prompt=(_(cue.sentence), cue.picture),
            buttons=(Button("go-on", _("Go on"), "next", "primary"),) * is_only_read,
            tools=frozenset(["hint"] if cue.unaided else []),
            note=table.note._replace(legend=legend),
            pointing=None if is_only_read or is_astray else Pointing("arrow", cue.action),
        )

    def advance(self) -> None:
        super().advance()
        if (cue := self.session.cue) and not (cue.unaided or self.hint):
            self.help()

    def help(self) -> None:
        self.hint = self.session.cue and Hint(self.session.cue.action)

    def play(self, action: str, by_script: bool) -> None:
        """A script keeps to the lesson too."""
        try:
            super().play(action, by_script=False)
        except IllegalAction as refusal:
            if by_script or refusal.code != "unhelpful":
                raise
            self.help()
            self.remark = str(refusal), "lantern"

    def finish(self) -> Work:
        self.is_finished = True
        self.device.saves.note(_PROGRESS_KEYS + self.game.name, str(self._number + 1))
        self.device.sound("win" if self.session.match.result else "disk")
        yield None

    def _next(self) -> None:
        if self._number + 1 < len(self._course):
            self.device.show(LessonPlay(self.device, self.game.name, self._number + 1))
        else:
            self.device.run("graduate", self.game.name)

    def _read_aloud(self) -> None:
        self.device.run("toggle", _SPOKEN)
        if self.device.setting(_SPOKEN) and not self.device.has_voice:
            self.remark = no_voice(), "young"
        elif self.device.setting(_SPOKEN) and not self.device.setting("sound"):
            self.remark = _("Turn the sound on in the menu to hear it."), "young"


def no_voice() -> str:
    return _(
        "This device has no voice of its own for this language, so nothing will be spoken."
        " You can add one in its settings."
    )
