"""The table while someone chooses, in any kind of game: the question, a hint, Back and Confirm."""

from collections.abc import Sequence

from gloaming.core.evaluation import SlicedTask
from gloaming.core.i18n import _
from gloaming.presenters.table import Button, Hint, Picking, Table
from gloaming.session.acts import Act, shown_names
from gloaming.session.scene import scene_of
from gloaming.session.session import NextStep, Session


def at_rest(session: Session, step: NextStep, recent: Sequence[Act]) -> Table:
    kind = step.kind
    chooses = kind in ("choose", "speak") or (kind == "ask" and bool(step.actions))
    when = session.chance.when if kind == "speak" and session.chance else "now"
    chances = session.disks.chances(session.viewer)
    scene = scene_of(session.shown(), session.viewer)._replace(
        chooser=step.seat if chooses else None,
        actions=step.actions if chooses else (),
        speakers=() if kind in ("over", "curtain") else tuple(session.local),
        speaking=chooses and kind != "choose",
        playable=tuple(action for chance in chances for action in chance.actions),
        recent=[act.transition for act in recent if when != "past"],
    )
    prompt = session.match.record.game.narrator().waiting(scene.view, scene.names)
    has_a_hint = scene.actions and when != "later"
    return Table(kind, prompt, scene, tools=frozenset(["hint"] if has_a_hint else []))


def with_speakers(table: Table, session: Session) -> Table:
    return table.with_scene(speakers=tuple(session.local))


def hint_for(session: Session) -> SlicedTask[Hint]:
    from gloaming.bots.hints import suggest  # Imported late, like the bots.

    match = session.decision()
    action, reason = yield from suggest(match.relabelled(names=shown_names(match)))
    view, narrator = match.view_at(-1, session.viewer), match.record.game.narrator()
    return Hint(action, reason, narrator.describe(action, view, shown_names(match)))


def with_hint(table: Table, hint: Hint | None, picking: Picking) -> Table:
    """The board's question takes the prompt. A reason is shown only with its own move."""
    if not (table.scene and table.scene.chooser is not None):
        return table
    table = table._replace(prompt=picking.question or table.prompt)
    if hint is None:
        return table
    if picking.ticked not in (None, hint.action):
        sentence = ""
    elif hint.in_words and not picking.is_begun:  # Nothing else names the move.
        sentence = f"{hint.in_words.rstrip('.')}. {hint.reason}".strip()
    else:
        sentence = hint.reason if picking.ticked else ""
    note = table.note._replace(remark=(sentence, "lantern") if sentence else None)
    return table.with_scene(hint=hint.action)._replace(hint=hint, note=note)


def with_confirm(table: Table, picking: Picking) -> Table:
    """All other buttons make way while a choice is half made."""
    if not picking.is_begun:
        return table
    back = Button("pick-back", _("Back"), "back", is_wordless=True)
    confirm = Button("pick-confirm", _("Confirm"), "check", "primary")
    return table._replace(buttons=(back, confirm) if picking.is_armed else (back,))
