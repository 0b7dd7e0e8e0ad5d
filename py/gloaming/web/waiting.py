"""What the frame says and offers at each kind of turn, beside what the board does."""

from gloaming.core.words import _
from gloaming.games import part_of
from gloaming.table.flow import Table, Turn
from gloaming.table.scene import Scene
from gloaming.web import dom, ending
from gloaming.web.stage import stage


def prompt(table: Table, turn: Turn, scene: Scene) -> tuple[str, str]:
    """A sentence and a picture."""
    name = scene.names[turn.seat]
    if turn.kind == "over":
        return ending.verdict(table.match), "trophy"
    if turn.kind == "curtain":
        return _("Pass the device to {name}.", name=name), "curtain"
    if turn.kind == "send" and table.local and table.owes_link():
        return _("Moved, not yet sent: {name} needs the link.", name=name), "letter"
    if turn.kind == "send":
        return _("Waiting for a link from {name}.", name=name), "letter"
    sentence, picture = part_of(table.match.record.game.name, "story").waiting(
        scene.view, scene.names
    )
    if turn.kind == "ask":
        sentence += " " + _("Anyone may tap their disks now.")
    return sentence, picture


def buttons(table: Table, turn: Turn) -> list[dom.Element]:
    match turn.kind:
        case "over" if table.owes_link():
            return [dom.labelled("primary", "share", "share", _("Send"))]
        case "over":
            return [dom.labelled("primary", "result", "chart", _("Result"))]
        case "send" if not table.local:
            return [dom.labelled("", "who", "people", _("Join"))]
        case "send":
            return [
                dom.labelled("primary" if table.owes_link() else "", "share", "share", _("Send"))
            ]
        case "ask":
            return [dom.labelled("primary", "go-on", "next", _("Go on"))]
        case "beat":
            return [dom.labelled("beat", "go-on", "next", _("Go on"))]
        case "speak":
            return [dom.labelled("", "go-on", "close", _("Not now"))]
        case "curtain" if not table.customs.is_secret(table.match.state):
            return [dom.labelled("", "go-on", "close", _("Not now"))]
    if table.customs.is_decided(table.match.state):
        return [dom.button("", "skip-to-end", _("Skip to the end"))]
    return []


def draw_curtain(table: Table, turn: Turn) -> None:
    curtain = dom.by_id("curtain")
    if turn.kind != "curtain":
        curtain.replaceChildren()
        return
    match = table.match
    avatar = part_of(match.record.game.name, "story").avatar(match.view(turn.seat), turn.seat)
    label = dom.h("span", "", _("I am {name}", name=match.names[turn.seat]))
    cloth = dom.h(
        "div", "cloth", dom.art("curtain"), dom.h("p", "", _("Everyone else: look away!"))
    )
    cloth.style.animationDelay = f"{stage.timeline.remaining()}s"  # Let the last move be seen.
    dom.fill(curtain, [cloth, dom.button("primary big", "lift-curtain", dom.art(avatar), label)])
