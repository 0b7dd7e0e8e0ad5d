"""A tutorial: prepared positions on the real board, with a coach in place of the prompt."""

from collections.abc import Sequence
from typing import Any

from gloaming.core.errors import IllegalAction
from gloaming.core.i18n import _
from gloaming.core.spec import Remark
from gloaming.core.teaching import Cue, Lesson
from gloaming.games import GAMES
from gloaming.session import computer
from gloaming.session.scene import Scene
from gloaming.session.session import NextStep
from gloaming.session.tutorial import Tutorial
from gloaming.web.browser import dom, progress, sound
from gloaming.web.browser.history import Place
from gloaming.web.canvas.selection import Selection
from gloaming.web.dialogs import dialog
from gloaming.web.family import lessons
from gloaming.web.screens import navigation
from gloaming.web.screens.play import Play
from gloaming.web.widgets.note import note

_SPARKS = 14


class LessonPlay(Play):
    mode = "lesson"
    session: Tutorial

    def __init__(self, game: str, number: int) -> None:
        self._course: Sequence[Lesson] = GAMES[game].lessons()
        self._number, self._lesson = number, self._course[number]
        self._helped: Cue | None = None
        self.place = Place("learn", game)
        super().__init__(Tutorial(self._lesson, computer.duel_names(game)))
        self.aides.append(lessons.Reader())

    def open(self) -> None:
        super().open()
        dom.commands.update({"hint": self._help, "next-lesson": self._next})

    # Showing

    def scene(self, next_step: NextStep) -> Scene[Any]:
        scene, cue = super().scene(next_step), self.session.cue
        if cue and scene.actions and (not cue.unaided or cue == self._helped):
            scene = scene._replace(hint=cue.action)
        return scene._replace(aids=False, speakers=scene.speakers if _is_disk(cue) else ())

    def present(self, next_step: NextStep, scene: Scene[Any]) -> None:
        cue = self.session.cue
        self._show_progress()
        note.recap("")
        dom.by_id("hint").disabled = not (cue and cue.unaided)
        if cue is None:
            if self._celebrated:
                self._praise()
            else:
                self.offer()
        elif cue.sentence:
            self.prompt(_(cue.sentence), cue.picture)
            is_read = next_step.kind == "ask" and not _is_disk(cue)
            self.offer(dom.labelled("primary", "go-on", "next", _("Go on")) if is_read else None)
        else:
            self.prompt(*self.narration.waiting(scene.view, scene.names))
            self.offer()
        self._point()

    def ask(self, question: Remark, selection: Selection) -> None:
        """The coach speaks in the board's place, and says what a first tap leaves to do."""
        cue = self.session.cue
        super().ask((_(cue.sentence), cue.picture) if cue else question, selection)
        if selection.armed and selection.is_suggested:
            self.legend((_("The green tick shows where. Tap it, or tap Confirm."), "lantern"))
        elif selection.armed:
            self.legend((_("Tap it again, or tap Confirm, to make this move."), "lantern"))
        self._point()

    def _point(self) -> None:
        """An arrow on the next control to press, where that is not on the canvas."""
        for control in dom.document.querySelectorAll(".pointed"):
            control.classList.remove("pointed")
        for selector in _controls_for(self.session.cue):
            if control := dom.document.querySelector(f":is(#controls, #choices) {selector}"):
                control.classList.add("pointed")
                return

    def _show_progress(self) -> None:
        done, total = self._number + self._celebrated, len(self._course)
        dots = [
            dom.h("i", "done" if n < done else "here" if n == self._number else "")
            for n in range(total)
        ]
        label = _("Step {number} of {total}", number=self._number + 1, total=total)
        row = dom.h("span", "dots", *dots, role="img", aria_label=label)
        title = dom.h("h2", "", _(self._lesson.title))
        dom.fill(dom.by_id("panel"), [dom.h("div", "course", title, row)])

    def _praise(self) -> None:
        self.prompt(_(self._lesson.praise), "trophy")
        self.offer(dom.labelled("primary", "next-lesson", "next", _("Next")))

    async def _celebrate(self) -> None:
        self._celebrated = True
        progress.finish_lesson(self.game, self._number)
        sound.play("win" if self.session.match.result else "disk")
        sparks = [dom.h("i") for _spark in range(_SPARKS)]
        for number, spark in enumerate(sparks):
            spark.style.setProperty("--way", f"{number / _SPARKS}turn")
        dom.fill(dom.by_id("curtain"), [dom.h("div", "cheer", *sparks, dom.icon("check"))])
        self._show_progress()
        self._praise()
        self.catch_focus()

    # What the learner does

    def play(self, action: str, by_script: bool) -> None:
        """A script keeps to the lesson too."""
        try:
            super().play(action, by_script=False)
        except IllegalAction as refusal:
            if by_script or refusal.code != "unhelpful":
                raise
            self._help()
            note.remark(str(refusal), "lantern")

    def _help(self) -> None:
        self._helped = self.session.cue
        self.board.cancel()
        self.board.show(self.scene(self.session.next_step())._replace(hint=None))  # To be news.
        self.rest()

    def _next(self) -> None:
        if self._number + 1 < len(self._course):
            navigation.switch(LessonPlay(self.game, self._number + 1))
        else:
            _graduate(self.game)


def _is_disk(cue: Cue | None) -> bool:
    return cue is not None and cue.action.startswith("disk")


def _controls_for(cue: Cue | None) -> list[str]:
    """Selectors, of which the first that matches is the control to press."""
    match cue.action.split() if cue else []:
        case ["plan", *cards]:
            return [*[f"[data-with={card}][aria-pressed=false]" for card in cards], ".hh-done"]
        case ["disk", disk, *_details]:
            return ["[data-do=pick-confirm]", ".hh-hinted", f"[data-with={disk}]"]
        case ["monster" | "portal", *_squares]:
            return ["[data-do=pick-confirm]"]
    return ["[data-do=pick-confirm]", ".hh-hinted"]


def _graduate(game: str) -> None:
    games = list(GAMES)
    following = games[(games.index(game) + 1) % len(games)]
    choices = dialog.buttons(
        dom.labelled("primary", "play-now", "play", _("Play against the computer"), game),
        dom.labelled(
            "", "learn", "learn", _("Learn {game}", game=navigation.title_of(following)), following
        ),
        dom.labelled("", "home", "home", _("Home")),
    )
    ready = dom.h("p", "", _("Now you know how to play {game}.", game=navigation.title_of(game)))
    dialog.show("graduate", _("You did it!"), ready, choices, picture="trophy")


@dom.command("learn")
def learn(game: str) -> None:
    navigation.switch(LessonPlay(game, progress.next_lesson(game, len(GAMES[game].lessons()))))
