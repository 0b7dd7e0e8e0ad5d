"""The page as a young player has it: spoken, pointed at, and waiting for a tap to roll."""

import asyncio
from collections.abc import Iterator
from copy import copy
from typing import Any

import js
from pyodide.ffi import create_proxy

from gloaming.core.evaluation import SlicedTask
from gloaming.core.i18n import _
from gloaming.core.state import Transition
from gloaming.session.acts import Act
from gloaming.session.family.table import young_seats
from gloaming.session.family.young import advice, by_hand, is_a_feat
from gloaming.session.scene import Scene
from gloaming.session.session import NextStep
from gloaming.web.browser import dom
from gloaming.web.browser.scheduler import in_slices
from gloaming.web.canvas.selection import Selection
from gloaming.web.family.celebration import cheer
from gloaming.web.family.pointing import hand
from gloaming.web.family.speech import speech
from gloaming.web.screens import navigation
from gloaming.web.screens.aide import Aide
from gloaming.web.screens.play import Play
from gloaming.web.widgets.note import note

_game = dom.by_id("game")


class YoungAide(Aide):
    def __init__(self, play: Play) -> None:
        self._play = play
        self._asked = ""  # What the child should do now, as it is spoken.
        self._is_cheering = False  # The next sentence waits for the cheer to end.
        self._advice: tuple[object, str] | None = None  # A decision, and a good action for it.
        self._advising: asyncio.Task[None] | None = None
        dom.commands["for-me"] = self._do_it_for_me

    def open(self) -> None:
        """The first roll, or the first cards, came with the set-up. They wait for a tap too."""
        play, session = self._play, self._play.session
        if session.count != session.end_of_set_up() or play.playback.is_busy:
            return
        view = session.match.view_at(-1, session.reader)
        for event in session.match.events_at(-1, session.reader)[-1:]:
            if by_hand(session, event):
                remark = play.narration.narrate(event, view, play.names)
                act = Act(
                    Transition(event, view, view), remark, session.count, session.reader, False
                )
                play.board.show(play.scene_for(act))
                dom.by_id("log").firstElementChild.remove()  # It comes back with the tap.
                play.playback.add([act])

    def close(self) -> None:
        self._stand_by()
        speech.hush()

    def _stand_by(self) -> None:
        self._asked = ""
        hand.follow(None)
        _game.removeAttribute("data-young")

    def _ask(self, sentence: str) -> None:
        self._asked = sentence
        _game.setAttribute("data-young", "")
        hand.follow(self._controls)
        speech.say(sentence, interrupt=not self._is_cheering)
        self._is_cheering = False

    def repeat(self) -> None:
        if self._asked and not self._play.playback.held:
            speech.say(self._asked)

    def read_out(self, remark: str) -> None:
        """What the page answers to the child's tap, unless others could hear a secret in it."""
        session = self._play.session
        is_private = len(session.local) > 1 and session.viewer != session.reader
        if self._asked not in ("", remark) and not is_private:
            speech.say(remark)

    # Acts

    def holds(self, act: Act) -> bool:
        return by_hand(self._play.session, act.transition.event) is not None

    def on_hold(self, act: Act) -> None:
        play = self._play
        if (found := by_hand(play.session, act.transition.event)) is None:
            return
        seat, text, pictures = found
        sentence = _(text, name=play.names[seat])
        if act.transition.event.kind == "roll":  # Or the last player would seem to have the turn.
            play.board.show(play.scene_for(act))
        play.set_step("tap")
        play.offer()
        play.prompt(sentence, play.narration.avatar(act.transition.after, seat))
        button = dom.button("by-hand", "hurry", *map(dom.art, pictures), aria_label=sentence)
        dom.fill(dom.by_id("curtain"), [button])
        play.catch_focus()
        self._ask(sentence)

    def on_act(self, act: Act) -> None:
        if self._asked:  # It has been done.
            speech.hush()
            self._stand_by()
        event = act.transition.event
        if is_a_feat(self._play.session, event):
            cheer(act.remark[1])
            speech.say(_("Well done, {name}!", name=self._play.names[event.seat]))
            self._is_cheering = True

    # Choices

    def _is_for_a_child(self, next_step: NextStep) -> bool:
        young = young_seats(self._play.session)
        if next_step.kind == "ask" and not next_step.actions:  # It is put to everyone here.
            return bool(young)
        return next_step.kind in ("choose", "speak", "ask", "curtain") and next_step.seat in young

    def on_prompt(self, sentence: str) -> None:
        session = self._play.session
        if self._play.playback.is_busy or not self._is_for_a_child(step := session.next_step()):
            return
        if step.kind == "speak" and len(session.local) > 1:  # The prompt may name a disk.
            sentence = _("{name}, these are your disks.", name=self._play.names[step.seat])
        self._ask(sentence)

    def on_rest(self, next_step: NextStep, scene: Scene[Any]) -> None:
        if not self._is_for_a_child(next_step):
            if self._asked:
                speech.hush()
            self._stand_by()
            return
        if not self._asked:  # The same words as the last prompt, which was no news.
            self.on_prompt(dom.by_id("prompt").textContent)
        if next_step.kind == "choose" and not self._advised():
            if self._advising:
                self._advising.cancel()
            self._advising = dom.spawn(self._advise(self._decision(), advice(self._play.session)))

    def _decision(self) -> object:
        return tuple(self._play.session.match.actions)

    def _advised(self) -> str | None:
        return self._advice[1] if self._advice and self._advice[0] == self._decision() else None

    async def _advise(self, decision: object, thinking: SlicedTask[str]) -> None:
        play, action = self._play, await in_slices(thinking)
        if decision != self._decision() or navigation.current() is not play:
            return
        self._advice = decision, action
        if action.startswith("plan") and not play.board.choice.can_go_back:
            play.hint = action
            play.rest()
            self._ask(_("Here is a plan. Tap the tick to take it, or change the cards."))
            note.remark(self._asked, "lantern", lasting=True)

    def buttons(self, next_step: NextStep) -> list[dom.Element]:
        if next_step.kind != "choose" or not self._is_for_a_child(next_step):
            return []
        if self._play.session.policy.is_secret(self._play.session.match.state):
            return []  # A plan is suggested anyway.
        return [
            dom.button("for-me", "for-me", dom.art("robot"), dom.h("span", "", _("Do it for me")))
        ]

    async def _do_it_for_me(self) -> None:
        if self._play.session.next_step().kind != "choose":
            return  # The second half of a double tap.
        decision = self._decision()
        action = self._advised() or await in_slices(advice(self._play.session))
        if decision == self._decision() and navigation.current() is self._play:
            self._play.pick(action)

    def _controls(self) -> Iterator[str]:
        """Selectors for what to tap next, the best first."""
        yield from ("#curtain button", "#choices [data-do=pick-confirm]")
        yield from ("[data-do=house-done].primary", "[data-do=house-plan][aria-pressed=false]")
        advised, choice = self._advised(), self._play.board.choice
        if advised == "pass":
            yield "[data-do=nw-pass]"
        yield "#choices [data-do=go-on]"
        for key in _keys_towards(choice, advised):
            yield f'#controls [data-with="{key}"]:not([data-do=nw-die])'
            yield f'#targets [data-with="{key}"]'
            yield f'#corner [data-with="{key[0]}"]'  # To turn the cube that way.


def _keys_towards(choice: Selection, action: str | None) -> list[str]:
    """All that can be picked now; first the one on the way to the action, if that is still open."""
    ahead = copy(choice)
    Selection.suggest(ahead, action or "")
    way, depth = (*ahead.path, ahead.armed), len(choice.path)
    best = way[depth] if way[:depth] == choice.path and depth < len(way) else None
    return sorted(choice.options(), key=lambda key: key != best)


def attach(play: Play) -> None:
    if not any(isinstance(aide, YoungAide) for aide in play.aides):
        play.aides.append(YoungAide(play))


def _current() -> list[YoungAide]:
    screen = navigation.current()
    return [a for a in screen.aides if isinstance(a, YoungAide)] if isinstance(screen, Play) else []


def _on_prompt_tap(event: Any) -> None:
    for aide in _current() if event.type == "click" or event.key == "Enter" else ():
        aide.repeat()


_last_remark = ""


def _on_note(*_changes: Any) -> None:
    global _last_remark
    shown = dom.document.querySelector("#note .remark")
    remark, was = shown.textContent if shown else "", _last_remark
    _last_remark = remark
    for aide in _current() if remark and remark != was else ():
        aide.read_out(remark)


dom.listen(dom.by_id("prompt"), "click", _on_prompt_tap)
dom.listen(dom.by_id("prompt"), "keydown", _on_prompt_tap)
js.MutationObserver.new(create_proxy(dom.guarded(_on_note))).observe(
    dom.by_id("note"), dom.options(childList=True)
)
