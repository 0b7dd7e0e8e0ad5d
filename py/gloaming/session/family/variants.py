"""How a match differs from the rule sheet, in sentences with pictures."""

from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.options import Flag
from gloaming.core.spec import Remark
from gloaming.core.teaching import Rulebook
from gloaming.session.acts import shown_names


def differences(match: Match) -> list[Remark]:
    game, ruleset, options = match.record.game, match.state.ruleset, match.record.options or {}
    found = [(_(rule.label), rule.picture) for rule in game.variants.changed(ruleset)]
    for flag in game.options.members.values():
        if isinstance(flag, Flag) and flag.key in options:
            found.append((_(flag.label), "hourglass"))
    if hand := game.variants.helping_hand:
        for seat in sorted(ruleset.helped):
            name, rule = shown_names(match)[seat], _(hand.label)
            sentence = _("{name} has a helping hand: “{rule}”", name=name, rule=rule)
            found.append((sentence, "helping-hand"))
    if (box := game.box) and (changed := corrections(match)):
        parts = ", ".join(_(box.members[key].label) for key in box.members if key in changed)
        found.append(
            (_("The box is not the standard one. It differs in: {parts}.", parts=parts), "box")
        )
    return found


def corrections(match: Match) -> dict[str, object]:
    return dict({**(match.record.options or {}), **(match.record.start or {})}.get("edition", {}))


def rulebook_of(match: Match) -> Rulebook:
    """For its box, its options, its house rules and its helping hand."""
    record = match.record
    options = {**(record.options or {}), "edition": corrections(match) or None}
    return record.game.rulebook(record.game.set_up(record.players, options, record.ruleset()))
