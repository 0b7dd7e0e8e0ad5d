"""All that happened in the house since a seat last chose, in a line or two."""

from collections.abc import Sequence
from itertools import zip_longest

from gloaming.core.i18n import N_, _
from gloaming.core.state import HIDDEN, ONLOOKER, Event, Transition
from gloaming.house.rules import events
from gloaming.house.rules.state import House
from gloaming.house.text.names import name
from gloaming.house.text.remarks import narrate, with_places

_OF_THE_ROUND = (events.RoundBegan, events.PlanningBegan, events.Planned, events.CardsTurnedUp)
_MOVES = (events.Stepped, events.Fell, events.SwappedPlaces)
_LONGEST_IN_FULL = 90  # Characters.


def recap(transitions: Sequence[Transition[House]], names: Sequence[str], seat: int) -> str:
    """That seat's own story, and then the others'. Each is put briefly if it is long."""
    own = [each for each in transitions if _concerns(each.event, seat)]
    rest = [each for each in transitions if not _concerns(each.event, seat)]
    others = _in_full(rest, names, ONLOOKER)
    if len(" ".join(others)) > _LONGEST_IN_FULL:
        others = _in_brief(rest, names)
    if own and isinstance(own[-1].event, events.CardsTurnedUp) and (others or own[:-1]):
        own.pop()  # That card is still to be played, and the prompt will name it.
    story = _in_full(own, names, seat)
    if len(" ".join(story)) > _LONGEST_IN_FULL:
        story = _card_by_card(own, names, seat)
    if story and others:  # The two stories ran side by side.
        others[0] = _("Meanwhile, {sentence}", sentence=others[0])
    return " ".join(story + others)


def _card_by_card(own: Sequence[Transition[House]], names: Sequence[str], seat: int) -> list[str]:
    """A seat's own story in brief. What another did to it stays a whole sentence."""
    lines: list[tuple[str, list[str]]] = [(names[seat], [])]
    for event, before, after in own:
        if isinstance(event, events.CardsTurnedUp):
            lines.append((name(event.cards[seat]), []))
        elif event.seat != seat:
            lines[-1][1].append(narrate(event, after, names)[0].rstrip("."))
        elif isinstance(event, events.Passed) and not event.steps and lines[1:]:
            lines[-1][1].append(_("nothing to do"))
        elif deed := _deed(event, before, names):
            lines[-1][1].append(deed)
    told = [(by, ", ".join(deeds)) for by, deeds in lines if deeds]
    if told and not lines[0][1]:  # It begins with a card, which does not say whose it is.
        told[0] = f"{names[seat]}, {told[0][0]}", told[0][1]
    return [_("{name}: {deeds}.", name=by, deeds=deeds) for by, deeds in told]


def _concerns(event: Event, seat: int) -> bool:
    if isinstance(event, _OF_THE_ROUND):
        return isinstance(event, events.CardsTurnedUp) and seat != ONLOOKER
    return seat in (event.seat, getattr(event, "other", None))


def _in_full(
    transitions: Sequence[Transition[House]], names: Sequence[str], seat: int
) -> list[str]:
    """Two steps of one card are told as one."""
    sentences: list[str] = []
    for (event, before, after), later in zip_longest(transitions, transitions[1:]):
        goes_on = later and isinstance(later.event, events.Stepped) and later.before.steps
        if isinstance(event, events.CardsTurnedUp) and seat != ONLOOKER:
            card = name(event.cards[seat])
            sentences.append(_("Card {number}: {card}.", number=event.number, card=card))
        elif not (
            isinstance(event, _OF_THE_ROUND) or (isinstance(event, events.Stepped) and goes_on)
        ):
            sentence = narrate(event, after, names)[0]
            if isinstance(event, _MOVES) and _is_forced(before):
                sentence = _("{sentence} (No choice.)", sentence=sentence)
            sentences.append(sentence)
    return sentences


def _is_forced(view: House) -> bool:
    return not view.moment and len(view.card_actions()) == 1


def _in_brief(transitions: Sequence[Transition[House]], names: Sequence[str]) -> list[str]:
    """A line for each seat. Of its steps, only the last in a row is told."""
    deeds: dict[int, list[str]] = {}
    has_walked: dict[int, bool] = {}
    for event, before, _after in transitions:
        if deed := _deed(event, before, names):
            told, walks = deeds.setdefault(event.seat, []), isinstance(event, events.Stepped)
            told[len(told) - (walks and has_walked.get(event.seat, False)) :] = [deed]
            has_walked[event.seat] = walks
    return [
        _("{name}: {deeds}.", name=names[s], deeds=", ".join(told)) for s, told in deeds.items()
    ]


def _deed(event: Event, before: House, names: Sequence[str]) -> str | None:
    match event:
        case events.Stepped(place=place) | events.Fled(place=place):
            is_forced = isinstance(event, events.Fled) or _is_forced(before)
            text = N_("had to go to {place}") if is_forced else N_("went to {place}")
            return with_places(text, place)
        case events.Fell(place=place):
            return with_places(N_("dropped to {place}"), place)
        case events.SwappedPlaces(other=other):
            return _("changed places with {other}", other=names[other])
        case events.Passed(card=card, steps=0):
            return _("did nothing with {card}", card=name(card))
        case events.Passed():
            return _("had no second step")
        case events.TileTurned(place=place, marked=marked):
            return with_places(N_("{place} turned") if marked else N_("turned {place}"), place)
        case events.TilesSwitched(places=places):
            return with_places(N_("switched {one} and {two}"), *places)
        case events.ExitMoved():
            return _("moved the Exit")
        case events.StairsMoved():
            return _("moved the Stairs")
        case events.GhostShown():
            return _("met a Ghost")
        case events.DiskPickedUp(disk=str(disk)) if disk != HIDDEN:
            return _("picked up {disk}", disk=name(disk))
        case events.DiskPickedUp():
            return _("picked up a disk")
    return (
        _("played {disk}", disk=name(event.kind)) if isinstance(event, events.DiskPlayed) else None
    )
