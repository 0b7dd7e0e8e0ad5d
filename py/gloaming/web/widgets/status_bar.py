"""What the frame says and offers at each kind of step, beside what the board does."""

from typing import Any

from gloaming.core.i18n import _
from gloaming.core.spec import Remark
from gloaming.session.acts import shown_names
from gloaming.session.scene import Scene
from gloaming.session.session import NextStep, Session
from gloaming.web.browser import dom, runtime
from gloaming.web.dialogs import result


def prompt(session: Session, next_step: NextStep, scene: Scene[Any]) -> Remark:
    name = scene.names[next_step.seat]
    if next_step.kind == "over":
        return result.verdict(session.match), "trophy"
    if next_step.kind == "curtain" and session.has_found:
        return _("{name} picked up a disk, and looks at it first.", name=name), "disk-back"
    if next_step.kind == "curtain":
        return _("Pass the device to {name}.", name=name), "curtain"
    if next_step.kind == "send" and session.local and session.owes_link():
        return _("Moved, not yet sent: {name} needs the link.", name=name), "letter"
    if next_step.kind == "send":
        return _("Waiting for a link from {name}.", name=name), "letter"
    if session.announcer is not None and next_step.kind == "ask":
        text = _(
            "{name} is about to play a disk. Does anyone want to play one first?",
            name=scene.names[session.announcer],
        )
        return text, "disk-back"
    sentence, picture = session.match.record.game.narrator().waiting(scene.view, scene.names)
    if next_step.kind in ("ask", "pause"):
        alone = len(session.local) == 1
        sentence += " " + (
            _("You may tap your disks.") if alone else _("Anyone may tap their disks now.")
        )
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
            send = dom.labelled("primary" * session.owes_link(), "share", "share", _("Send"))
            is_wanted = session.delivery.room or session.sent is None
            return [live_button(session) if is_wanted else None, send]
        case "ask":
            return [dom.labelled("primary", "go-on", "next", _("Go on"))]
        case "pause":
            return [dom.labelled("pause", "go-on", "next", _("Go on"))]
        case "speak" if not next_step.actions:
            return [dom.labelled("primary", "go-on", "check", _("Done"))]
        case "speak" | "curtain" if session.speaker is not None:
            return [dom.labelled("", "go-on", "close", _("Not now"))]
        case "curtain":
            return [dom.labelled("", "peek", "net", _("Board"))]
    if next_step.kind == "choose" and session.policy.is_decided(session.match.state):
        return [dom.labelled("", "skip-to-end", "last", _("Finish…"))]
    return []


def live_button(session: Session) -> dom.Element:
    is_possible = session.by_link and not session.match.result and runtime.offers_live()
    return dom.labelled("", "live", "people", _("Play live")) if is_possible else None


def draw_curtain(session: Session, next_step: NextStep) -> None:
    curtain = dom.by_id("curtain")
    curtain.replaceChildren()
    if next_step.kind == "curtain":
        match, seat = session.match, next_step.seat
        avatar = dom.art(match.record.game.narrator().avatar(match.view_at(-1, seat), seat))
        label = dom.h("span", "", _("I am {name}", name=shown_names(match)[seat]))
        warning = dom.h("p", "", _("Everyone else: look away!"))
        cloth = dom.h("div", "cloth", dom.art("curtain"), warning)
        curtain.append(cloth, dom.button("primary big", "lift-curtain", avatar, label))


@dom.command("peek")
def _peek() -> None:
    """The board behind a curtain shows no secret."""
    for part in dom.by_id("curtain").children:
        part.hidden = not part.hidden
    label = _("Back") if part.hidden else _("Board")
    dom.fill(dom.by_id("choices"), [dom.labelled("primary" * part.hidden, "peek", "net", label)])
