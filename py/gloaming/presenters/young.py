"""The table as a young player has it: spoken, pointed at, and waiting for a tap to roll.

What a game does by hand, and what it cheers, is in its spec's `for_young`.
"""

from gloaming.core.evaluation import SlicedTask
from gloaming.core.i18n import _
from gloaming.core.state import ONLOOKER, Transition
from gloaming.presenters.playback import Playback
from gloaming.presenters.table import Button, Hint, Log, Pointing, Table
from gloaming.session import computer
from gloaming.session.acts import Act, shown_names
from gloaming.session.family.table import young_seats
from gloaming.session.session import NextStep, Session


class Child:
    """The little that is remembered for a young player between two tables."""

    def __init__(self) -> None:
        self.tapped: Act | None = None  # The last act that a tap has let begin.
        self.forget_advice()

    def forget_advice(self) -> None:
        self.advice: str | None = None  # A good action for the choice on the screen.
        self.has_begun = False  # To make that choice alone.


def adapt(table: Table, session: Session, step: NextStep, child: Child) -> Table:
    if not (young := young_seats(session)):
        return table
    if act := table.act:
        if waits_for_tap(act, session, child):
            return _before_the_tap(table, act, session)
        event = act.transition.event
        if event.kind in session.match.record.game.for_young.feats and event.seat in young:
            praise = _("Well done, {name}!", name=shown_names(session.match)[event.seat])
            return table._replace(cheer=(praise, "star"))
        return table
    is_put_to_everyone = step.kind == "ask" and not step.actions
    is_theirs = step.kind in ("choose", "speak", "ask", "curtain") and step.seat in young
    if not (is_theirs or is_put_to_everyone):
        return table
    if step.kind == "choose" and not _is_secret(session):  # A secret choice comes suggested.
        for_me = Button("for-me", _("Do it for me"), style="for-me", pictures=("robot",))
        table = table._replace(buttons=(for_me, *table.buttons))
    shows_secrets = session.viewer != session.reader
    speech = _in_public(table, session, step) if shows_secrets else as_written(table)
    return table._replace(speech=speech, pointing=Pointing("hand", child.advice))


def as_written(table: Table) -> tuple[str, ...]:
    return tuple(remark[0] for remark in (table.prompt, table.note.remark) if remark)


def _in_public(table: Table, session: Session, step: NextStep) -> tuple[str, ...]:
    """Others can hear, but may not look. So no word of the table is spoken."""
    game, names = session.match.record.game, shown_names(session.match)
    if step.kind == "speak":
        return (_("{name}, these are your disks.", name=names[step.seat]),)
    if step.kind == "choose" and _is_secret(session):
        asked = _(game.for_young.in_secret, name=names[step.seat])
        return (asked, _plan_offered()) if table.hint else (asked,)
    return (game.narrator().waiting(session.match.view_at(-1, ONLOOKER), names)[0],)


def _is_secret(session: Session) -> bool:
    return session.policy.is_secret(session.match.state)


# Dice and cards by hand


def _whose_tap(act: Act, session: Session) -> int | None:
    event, young = act.transition.event, young_seats(session)
    by_hand = session.match.record.game.for_young.by_hand.get(event.kind)
    if not (by_hand and young) or act.is_replay:
        return None
    if by_hand.number:
        return young[by_hand.number(event) % len(young)]
    return event.seat if event.seat in young else None


def waits_for_tap(act: Act, session: Session, child: Child) -> bool:
    return act is not child.tapped and _whose_tap(act, session) is not None


def _before_the_tap(table: Table, act: Act, session: Session) -> Table:
    game, seat = session.match.record.game, _whose_tap(act, session) or 0
    event, before, after = act.transition
    by_hand = game.for_young.by_hand[event.kind]
    sentence = _(by_hand.sentence, name=shown_names(session.match)[seat])
    view = before if by_hand.number else after  # Or the last player would seem to have the turn.
    style = "primary by-hand"
    button = Button("hurry", sentence, style=style, pictures=by_hand.pictures, is_wordless=True)
    return table.with_scene(view=view, key=view)._replace(
        turn="tap",
        act=None,
        prompt=(sentence, game.narrator().avatar(after, seat)),
        buttons=(button,),
        log=Log(table.log.earlier, table.log.news[:-1]),
        speech=(sentence,),
        pointing=Pointing("hand"),
    )


def wait_for_first_tap(playback: Playback, session: Session) -> None:
    """The first roll, or the first cards, came with the set-up. They wait for a tap too."""
    if not young_seats(session) or session.count != session.end_of_set_up():
        return
    view, lines = session.match.view_at(-1, session.reader), playback.log.earlier
    for event in session.match.events_at(-1, session.reader)[-1:]:
        act = Act(Transition(event, view, view), lines[-1], session.count, session.reader, False)
        if _whose_tap(act, session) is not None:
            playback.log = Log(lines[:-1])
            playback.add([act])


# Advice


def is_choosing(session: Session, step: NextStep) -> bool:
    return step.kind == "choose" and step.seat in young_seats(session)


def advice(session: Session) -> SlicedTask[str]:
    """For the choice on the screen now, which may lie beyond a moment for disks."""
    return computer.think(Session(session.decision().copy()))


def suggestion(session: Session, child: Child) -> Hint | None:
    """A secret choice is made ready, as nobody else may look and help."""
    is_wanted = _is_secret(session) and not child.has_begun
    return Hint(child.advice, _plan_offered()) if child.advice and is_wanted else None


def _plan_offered() -> str:
    return _("Here is a plan. Tap the tick to take it, or change the cards.")
