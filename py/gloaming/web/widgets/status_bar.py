"""What the frame says and offers at each kind of turn, beside what the board does."""

from typing import Any

from gloaming.core.i18n import _
from gloaming.session.scene import Scene
from gloaming.session.session import NextStep, Session
from gloaming.web.browser import dom
from gloaming.web.canvas.stage import stage
from gloaming.web.dialogs import result


def prompt(session: Session, next_step: NextStep, scene: Scene[Any]) -> tuple[str, str]:
    """A sentence and a picture."""
    name = scene.names[next_step.seat]
    if next_step.kind == "over":
        return result.verdict(session.match), "trophy"
    if next_step.kind == "curtain":
        return _("Pass the device to {name}.", name=name), "curtain"
    if next_step.kind == "send" and session.local and session.owes_link():
        return _("Moved, not yet sent: {name} needs the link.", name=name), "letter"
    if next_step.kind == "send":
        return _("Waiting for a link from {name}.", name=name), "letter"
    sentence, picture = session.match.record.game.narrator().waiting(scene.view, scene.names)
    if next_step.kind == "ask":
        sentence += " " + _("Anyone may tap their disks now.")
    return sentence, picture


def buttons(session: Session, next_step: NextStep) -> list[dom.Element]:
    match next_step.kind:
        case "over" if session.owes_link():
            return [dom.labelled("primary", "share", "share", _("Send"))]
        case "over":
            return [dom.labelled("primary", "result", "chart", _("Result"))]
        case "send" if not session.local:
            return [dom.labelled("", "who", "people", _("Join"))]
        case "send":
            return [
                dom.labelled("primary" if session.owes_link() else "", "share", "share", _("Send"))
            ]
        case "ask":
            return [dom.labelled("primary", "go-on", "next", _("Go on"))]
        case "beat":
            return [dom.labelled("beat", "go-on", "next", _("Go on"))]
        case "speak":
            return [dom.labelled("", "go-on", "close", _("Not now"))]
        case "curtain" if not session.policy.is_secret(session.match.state):
            return [dom.labelled("", "go-on", "close", _("Not now"))]
    if session.policy.is_decided(session.match.state):
        return [dom.button("", "skip-to-end", _("Skip to the end"))]
    return []


def draw_curtain(session: Session, next_step: NextStep) -> None:
    curtain = dom.by_id("curtain")
    if next_step.kind != "curtain":
        curtain.replaceChildren()
        return
    match = session.match
    avatar = match.record.game.narrator().avatar(match.view_at(-1, next_step.seat), next_step.seat)
    label = dom.h("span", "", _("I am {name}", name=match.names[next_step.seat]))
    cloth = dom.h(
        "div", "cloth", dom.art("curtain"), dom.h("p", "", _("Everyone else: look away!"))
    )
    cloth.style.animationDelay = f"{stage.timeline.remaining()}s"  # Let the last move be seen.
    dom.fill(curtain, [cloth, dom.button("primary big", "lift-curtain", dom.art(avatar), label)])
