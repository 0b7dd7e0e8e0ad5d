"""What the table says about disks: earlier and later chances, one that waits, one that is lost."""

from gloaming.core.i18n import _
from gloaming.presenters.table import Button, Picking, Table
from gloaming.session.acts import shown_names
from gloaming.session.interruptions import Armed
from gloaming.session.session import NextStep, Session


def with_chances(table: Table, session: Session, step: NextStep, picking: Picking) -> Table:
    """Only for a seat whose secrets may be on the screen."""
    if picking.is_begun:
        return table
    buttons = _buttons(session, step) if step.kind in ("speak", "ask") else []
    sentence = _about_the_chance(session, step)
    remark = table.note.remark or ((sentence, "disk-back") if sentence else None)
    note = table.note._replace(remark=remark)
    return table._replace(buttons=(*buttons, *table.buttons), note=note)


def _buttons(session: Session, step: NextStep) -> list[Button]:
    if _armed_here(session, step) and step.kind == "speak":
        return [Button("take-back", _("Take back"), "undo")]
    if not (shown := session.chance):
        return []
    chances = session.disks.chances(session.viewer)
    moments = [session.policy.question(chance.states[0]) for chance in chances]
    index = moments.index(session.policy.question(shown.states[0]))
    # The game stops again for a later card. Until then, a stop or a threat should have all eyes.
    is_urgent = session.policy.is_tense(session.match.state)
    can_wait = session.winds_back and (step.kind == "ask" or is_urgent)
    goes_on = any(not (can_wait and one.when == "later") for one in chances[index + 1 :][:1])
    earlier = [Button("chance", _("Earlier"), "first", argument=index - 1)] * (index > 0)
    later = [Button("chance", _("Later"), "last", argument=index + 1)] * goes_on
    # A small phone has no room for the words of both beside the prompt.
    return [button._replace(is_wordless=bool(earlier and later)) for button in earlier + later]


def _armed_here(session: Session, step: NextStep) -> Armed | None:
    """The viewer's; while it looks at its disks, only one for the chance that it looks at."""
    chance = session.chance if step.kind == "speak" else None
    shown = [session.policy.question(state) for state in chance.states] if chance else []
    own = [disk for disk in session.disks.armed if disk.seat == session.viewer]
    return next((disk for disk in own if not chance or disk.moment in shown), None)


def _about_the_chance(session: Session, step: NextStep) -> str:
    narrator, names = session.match.record.game.narrator(), shown_names(session.match)
    chance = session.chance if step.kind == "speak" else None
    moment = narrator.waiting(chance.states[0].view(step.seat), names)[0] if chance else ""
    if disk := _armed_here(session, step):
        doing = narrator.describe(disk.action, disk.question.view(disk.seat), names)
        return _("Ready for when the moment comes: {action}.", action=doing)
    if chance and chance.when == "past":
        return _("A step back: {moment} A disk now undoes what came after.", moment=moment)
    if chance and chance.when == "later" and session.policy.is_tense(session.match.state):
        threat = narrator.waiting(session.match.view_at(-1, step.seat), names)[0]
        return threat + " " + _("A disk for a later card may come too late.")
    if chance and chance.when == "later":
        return _("Still to come: {moment} A disk chosen now waits for it.", moment=moment)
    chances = session.disks.chances(session.viewer)
    if step.kind == "ask" and not session.winds_back and any(c.when == "later" for c in chances):
        return _("A disk for a later card? Choose it now: the game may not stop again.")
    return ""


def with_notice(table: Table, session: Session) -> Table:
    """It names no disk, since others may be looking. It stays until the game is told to go on."""
    names = shown_names(session.match)
    sentences = [
        _("{name}, your disk was not played: the game took another turn.", name=names[seat])
        for seat in session.disks.overtaken
    ]
    if not sentences or table.hint:
        return table
    return table._replace(note=table.note._replace(remark=(" ".join(sentences), "disk-back")))
