"""The house in words: what happened, what an action would do, and how things stand."""

from collections.abc import Sequence
from itertools import zip_longest

from gloaming.core.i18n import N_, _, ngettext
from gloaming.core.spec import Remark
from gloaming.core.state import HIDDEN, ONLOOKER, PASS, Event, Transition
from gloaming.house import policy
from gloaming.house.rules import events
from gloaming.house.rules.geometry import ENTRANCE, EXIT, STAIRS
from gloaming.house.rules.state import House
from gloaming.house.text.names import as_played, full_name, name, place_name

_TURNED = {
    "left": N_("{name} turns {place} a quarter to the left."),
    "right": N_("{name} turns {place} a quarter to the right."),
    "half": N_("{name} turns {place} halfway round."),
}
_TURNED_BY_MARK = {
    "left": N_("The marked tile under {name} turns a quarter to the left."),
    "right": N_("The marked tile under {name} turns a quarter to the right."),
    "half": N_("The marked tile under {name} turns halfway round."),
}
_OF_THE_ROUND = (events.RoundBegan, events.PlanningBegan, events.Planned, events.CardsTurnedUp)
_MOVES = (events.Stepped, events.Fell, events.SwappedPlaces)
_LONGEST_IN_FULL = 90  # Characters.
_PLANS = N_("{name} plans {cards}.")
_WINS = N_("{name} escapes from the house and wins!")
_WHY_PASS = {
    "move1": N_("{name} cannot move: there are walls all round."),
    "move2": N_("{name} cannot move: there are walls all round."),
    "passage": N_("{name} has no wall with a tile behind it to slip through."),
    "places": N_("{name} has no neighbour to change places with."),
    "trapdoor": N_("{name} has no other trapdoor to drop to on this floor."),
    "mirrors": N_("{name} is lost in the Hall of Mirrors, and does nothing."),
}
_TO_TURN = {
    "left": N_("Turn {place} a quarter to the left"),
    "right": N_("Turn {place} a quarter to the right"),
    "half": N_("Turn {place} halfway round"),
}
_MARKS = {
    "left": N_("It turns a quarter to the left when a pawn steps on it."),
    "right": N_("It turns a quarter to the right when a pawn steps on it."),
    "half": N_("It turns halfway round when a pawn steps on it."),
}


def narrate(event: Event, view: House, names: Sequence[str]) -> Remark:
    def say(text: str, picture: str, *places: str, **values: object) -> Remark:
        return _say(text, *places, name=names[event.seat], **values), picture

    match event:
        case events.RoundBegan():
            text = N_("New round: {name} first.")
            return say(text, "card-back")
        case events.PlanningBegan():
            return _("Time to plan."), "lantern"
        case events.Planned(cards=None):
            return say(N_("{name} is ready."), "card-back")
        case events.Planned(cards=tuple(cards)):
            return say(_PLANS, "card-back", cards=", ".join(map(name, cards)))
        case events.CardsTurnedUp(first, cards, number):
            text = N_("Card {number} of 4 is turned up: {cards}.")
            return say(text, "card-back", number=number, cards=_by_seat(cards, first, names))
        case events.Passed(card=card, steps=0):
            text = _WHY_PASS.get(
                as_played(card, view, event.seat), N_("{name} can do nothing with this card.")
            )
            return say(text, f"card-{card}")
        case events.Passed(card=card):
            return say(N_("{name} finds no way on for the second step."), f"card-{card}")
        case events.Stepped(place=place, card=card) if (
            as_played(card, view, event.seat) == "passage"
        ):
            return say(N_("{name} slips through the wall to {place}."), "card-passage", place)
        case events.Stepped(place=place, card=card):
            return say(N_("{name} steps to {place}."), f"card-{card}", place)
        case events.SwappedPlaces(other=other):
            return say(N_("{name} changes places with {other}."), "card-places", other=names[other])
        case events.Fell(place=place):
            text = N_("{name} drops through a trapdoor and comes out at {place}.")
            return say(text, "card-trapdoor", place)
        case events.TileTurned(way=way, marked=True):
            return say(_TURNED_BY_MARK[way], f"mark-{way}")
        case events.TileTurned(place=place, way=way):
            return say(_TURNED[way], "card-turn180" if way == "half" else "card-turn90", place)
        case events.TilesSwitched(places=places):
            return say(N_("{name} switches the tiles {one} and {two}."), "card-tiles", *places)
        case events.ExitMoved(place=place):
            return say(N_("{name} moves the Exit next to {place}."), "exit", place)
        case events.StairsMoved(row=row):
            return say(N_("{name} moves the Stairs next to {place}."), "stairs", place=f"A{row}")
        case events.GhostShown(place=place):
            return say(N_("Boo! {name} meets a Ghost at {place}."), "ghost", place)
        case events.Fled(place=place):
            return say(N_("{name} runs back to {place}."), "ghost", place)
        case events.DiskPickedUp(disk=disk) if disk in (None, HIDDEN):
            return say(N_("{name} picks up a disk."), "disk-back")
        case events.DiskPickedUp(disk=str(disk)):
            return say(N_("{name} picks up a disk: {disk}."), f"disk-{disk}", disk=name(disk))
        case events.CardsTraded(other=other):
            text = N_("{name} plays a disk and trades cards with {other}.")
            return say(text, "disk-trade", other=names[other])
        case events.CardCancelled(other=other, card=card):
            text = N_("{name} plays a disk, and {other} may not use {card}.")
            return say(text, "disk-cancel", other=names[other], card=name(card))
        case events.DisksSwitched(places=places):
            text = N_("{name} plays a disk and switches the disks at {one} and {two}.")
            return say(text, "disk-switch", *places)
        case events.TileHeld(place=place):
            return say(N_("{name} plays a disk, and {place} does not turn."), "disk-hold", place)
    return say(_WINS, "trophy")


def _say(text: str, *places: str, **values: object) -> str:
    """One place fills {place}, and two fill {one} and {two}."""
    keys = ("one", "two") if len(places) == 2 else ("place",)
    return _(text, **dict(zip(keys, map(place_name, places), strict=False)), **values)


def _by_seat(cards: Sequence[str], first: int, names: Sequence[str]) -> str:
    order = [(first + i) % len(names) for i in range(len(names))]
    return ", ".join(f"{name(cards[seat])} ({names[seat]})" for seat in order)


def why_forced(view: House) -> str:
    return _("{card} must be played, and there is no other way.", card=name(view.card))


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
    return [_("{name}: {deeds}.", name=by, deeds=", ".join(deeds)) for by, deeds in lines if deeds]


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
            return _say(N_("had to go to {place}") if is_forced else N_("went to {place}"), place)
        case events.Fell(place=place):
            return _say(N_("dropped to {place}"), place)
        case events.SwappedPlaces(other=other):
            return _("changed places with {other}", other=names[other])
        case events.Passed(card=card, steps=0):
            return _("did nothing with {card}", card=name(card))
        case events.Passed():
            return _("had no second step")
        case events.TileTurned(place=place, marked=marked):
            return _say(N_("{place} turned") if marked else N_("turned {place}"), place)
        case events.TilesSwitched(places=places):
            return _say(N_("switched {one} and {two}"), *places)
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


def describe(action: str, view: House, names: Sequence[str]) -> str:
    """Without a full stop."""
    match action.removeprefix("disk ").split():
        case ["plan", *cards]:
            return _("Plan {cards}", cards=", ".join(map(name, cards)))
        case ["step", place] if as_played(view.card, view, view.actor) == "passage":
            return _say(N_("Slip through the wall to {place}"), place)
        case ["step", place]:
            return _say(N_("Step to {place}"), place)
        case ["swap", seat]:
            return _("Change places with {other}", other=names[int(seat)])
        case ["fall", place]:
            return _say(N_("Drop to the trapdoor at {place}"), place)
        case ["turn", place, way]:
            return _say(_TO_TURN[way], place)
        case ["tiles", *places]:
            return _say(N_("Switch the tiles {one} and {two}"), *places)
        case ["exit", place]:
            return _say(N_("Move the Exit next to {place}"), place)
        case ["stairs", row]:
            return _say(N_("Move the Stairs next to {place}"), f"Ga{row}")
        case ["trade", seat]:
            return _("Play a disk to trade cards with {other}", other=names[int(seat)])
        case ["cancel"]:
            return _("Play a disk to stop {card}", card=name(view.card))
        case ["switch", *places]:
            return _say(N_("Play a disk to switch the disks at {one} and {two}"), *places)
        case ["hold"]:
            return _("Play a disk to keep the tile still")
    return _("Play no disk") if view.moment else _("Do nothing")


def waiting(view: House, names: Sequence[str]) -> Remark:
    if view.winners:
        return _(_WINS, name=names[view.winners[0]]), "trophy"
    who = names[view.actor]
    if not view.slot:
        return _("{name} is making a plan.", name=who), avatar(view, view.actor)
    if view.moment == "ghost":
        return _("Boo! A Ghost is about to scare {name} back.", name=who), "ghost"
    if view.moment == "mark":
        sentence = _("The marked tile under {name} is about to turn.", name=who)
        return sentence, f"mark-{view.tiles[view.pawns[view.actor]].mark}"
    card, picture = name(view.card), f"card-{view.card}"
    if view.moment and policy.could_win(view):
        return _("Watch out: {name} could win with {card}!", name=who, card=card), "exit"
    if view.moment == "step":
        return _("{name} is about to take the second step.", name=who), picture
    if view.moment == "slot":
        return _("{name} goes first, with {card}.", name=who, card=card), picture
    if view.moment:
        return _("{name} is about to play {card}.", name=who, card=card), picture
    if view.card_actions() == PASS:
        return narrate(view.trace("pass")[0].event, view, names)
    return _("{name} plays {card}.", name=who, card=card), picture


def avatar(view: House, seat: int) -> str:
    return f"pawn-{seat}"


def progress(view: House, seat: int) -> float:
    """Minus the tiles to the Exit, walls or not. It agrees with `standing`."""
    place = view.pawns[seat]
    if place in view.tiles and place[0] == "G":
        return -1 - view.distance(place, view.exit)
    return {EXIT: 0, STAIRS: -50, ENTRANCE: -50}.get(place, -100)


def standing(view: House, seat: int) -> str:
    """Where a seat has got to, for the end screen."""
    place = view.pawns[seat]
    if place == EXIT:
        return _("Escaped")
    if place == ENTRANCE:
        return _("Still at the Entrance")
    if place == STAIRS:
        return _("On the Stairs")
    if place[0] == "U":
        return _("Still upstairs")
    away = round(-progress(view, seat))
    return ngettext("{n} tile from the Exit", "{n} tiles from the Exit", away)


def place_text(view: House, place: str) -> str:
    """What is special about a place: its trapdoor, its mark and its disk."""
    tile = view.tiles.get(place)
    if not tile:
        return ""
    sentences = [_("It has a trapdoor.")] if tile.trapdoor else []
    if tile.mark:
        sentences.append(_(_MARKS[tile.mark]))
    if tile.disk == "ghost":
        sentences.append(_("A Ghost lies here."))
    elif tile.disk:
        sentences.append(_("A disk lies here, face down."))
    return " ".join(sentences)


def holding(who: str, disks: int) -> str:
    return ngettext("{name} holds {n} disk.", "{name} holds {n} disks.", disks, name=who)


def board_text(view: House, names: Sequence[str]) -> list[str]:
    """The position in short sentences, then a line for each row of tiles."""
    lines = [waiting(view, names)[0]]
    if view.slot:
        lines.append(
            _("Cards on the table: {cards}.", cards=_by_seat(view.slot, view.first, names))
        )
    lines.append(_("The Exit is next to {place}.", place=place_name(view.exit)))
    if view.stairs:
        lines.append(_say(N_("The Stairs are next to {place}."), f"Ga{view.stairs}"))
    for seat, who in enumerate(names):
        lines += _seat_text(view, seat, who)
    rows: dict[str, list[str]] = {}
    for place in view.tiles:
        rows.setdefault(place[0] + place[2], []).append(_tile_text(view, place))
    return lines + [" ".join(row) for row in rows.values()]


def _seat_text(view: House, seat: int, who: str) -> list[str]:
    lines = [_("{name} is at {place}.", name=who, place=place_name(view.pawns[seat]))]
    hand, cards = view.hands[seat], view.cards[seat]
    if HIDDEN in hand:
        lines.append(holding(who, len(hand)))
    elif hand:
        lines.append(_("{name} holds {disks}.", name=who, disks=", ".join(map(full_name, hand))))
    if cards and HIDDEN not in cards:
        lines.append(_(_PLANS, name=who, cards=", ".join(map(full_name, cards))))
    return lines


def _tile_text(view: House, place: str) -> str:
    ways = ", ".join(map(place_name, view.joined(place)))
    joins = N_("{place}: open to {ways}.") if ways else N_("{place}: walled in.")
    return f"{_(joins, place=place_name(place), ways=ways)} {place_text(view, place)}".strip()
