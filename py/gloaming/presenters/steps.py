"""What a real game says and offers at each kind of step, at one device or live."""

from typing import Any

from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.spec import Remark
from gloaming.presenters import disks
from gloaming.presenters.play import Play
from gloaming.presenters.presenter import Work
from gloaming.presenters.table import Button, Curtain, Picking, Table
from gloaming.session.acts import recap, shown_names
from gloaming.session.session import NextStep, Session

_SECONDS_BEFORE_THE_RESULT = 0.3


def present(table: Table, play: Play[Any], picking: Picking) -> Table:
    session, step, aids = play.session, play.step, play.device.setting("aids")
    table = table._replace(note=table.note._replace(two_rows=aids))
    if act := table.act:
        event, table = act.transition.event, disks.with_notice(table, session)
        is_a_feat = event.kind in play.game.for_young.feats and event.seat in session.local
        return table._replace(cheer=("", "")) if is_a_feat else table
    is_asked_by_board = table.scene and table.scene.chooser is not None
    # A stop for disks at a shared screen is put to everyone.
    is_one_persons = step.seat in session.local and step.kind != "ask"
    reader = step.seat if is_one_persons else session.reader
    table = table.with_scene(aids=aids)._replace(
        prompt=table.prompt if is_asked_by_board else _prompt(session, step, table.prompt),
        buttons=_buttons(session, step),
    )
    table = disks.with_notice(disks.with_chances(table, session, step, picking), session)
    note = table.note._replace(recap=recap(session.match, play.recent, reader))
    if not note.remark and (line := play.firsts.line(table, session, play.recent)):
        # What has just happened stays in sight.
        note = (
            note._replace(legend=line, two_rows=True) if note.recap else note._replace(remark=line)
        )
    table = table._replace(note=note)
    if step.kind == "curtain" and play.is_peeking:
        return table._replace(buttons=(Button("peek", _("Back"), "net", "primary"),))
    return table._replace(curtain=_curtain(session, step.seat) if step.kind == "curtain" else None)


def verdict(match: Match) -> str:
    *others, last = [shown_names(match)[seat] for seat in match.state.winners]
    if not others:
        return _("{name} wins!", name=last)
    return _("{names} and {name} share the win!", names=", ".join(others), name=last)


def verdict_for(session: Session) -> str:
    is_their_own = len(session.local) == 1 and list(session.match.state.winners) == session.local
    return _("You win!") if is_their_own else verdict(session.match)


def _prompt(session: Session, step: NextStep, waiting: Remark) -> Remark:
    names = shown_names(session.match)
    match step.kind:
        case "over":
            return verdict_for(session), "trophy"
        case "curtain" if session.has_found:
            found = _("{name} picked up a disk, and looks at it first.", name=names[step.seat])
            return found, "disk-back"
        case "curtain":
            return _("Pass the device to {name}.", name=names[step.seat]), "curtain"
        case "ask" if session.announcer is not None:
            text = _(
                "{name} is about to play a disk. Does anyone want to play one first?",
                name=names[session.announcer],
            )
            return text, "disk-back"
        case "ask" if len(session.local) == 1:
            return waiting[0] + " " + _("You may tap your disks."), waiting[1]
        case "ask":
            return waiting[0] + " " + _("Anyone may tap their disks now."), waiting[1]
    return waiting


def _buttons(session: Session, step: NextStep) -> tuple[Button, ...]:
    match step.kind:
        case "over" if session.owes_link():
            return (Button("share", _("Send"), "share", "primary"),)
        case "over":
            return (Button("result", _("Result"), "chart", "primary"),)
        case "ask":
            return (Button("go-on", _("Go on"), "next", "primary"),)
        case "speak" if not step.actions or any(d.seat == step.seat for d in session.disks.armed):
            return (Button("go-on", _("Done"), "check", "primary"),)
        case "speak" | "curtain" if session.speaker is not None:
            return (Button("go-on", _("Not now"), "close"),)
        case "curtain":
            return (Button("peek", _("Board"), "net"),)
    return ()


def _curtain(session: Session, seat: int) -> Curtain:
    match = session.match
    avatar = match.record.game.narrator().avatar(match.view_at(-1, seat), seat)
    label = _("I am {name}", name=shown_names(match)[seat])
    button = Button("lift-curtain", label, style="primary big", pictures=(avatar,))
    return Curtain(button, _("Everyone else: look away!"))


def celebrate(play: Play[Any]) -> Work:
    play.device.book.count(play.session)
    yield _SECONDS_BEFORE_THE_RESULT
    if not play.device.is_covered:
        play.is_finished = True
        play.device.sound("win")
        play.device.run("result")
