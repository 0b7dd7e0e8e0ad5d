"""The house's `Narrator`: what an action would do, and how things stand."""

from collections.abc import Sequence

from gloaming.core.i18n import N_, _, ngettext
from gloaming.core.spec import Remark
from gloaming.core.state import HIDDEN, PASS
from gloaming.house import policy
from gloaming.house.rules.geometry import ENTRANCE, EXIT, STAIRS
from gloaming.house.rules.state import House
from gloaming.house.text.names import as_played, full_name, name, place_name
from gloaming.house.text.recap import recap as recap
from gloaming.house.text.remarks import PLANS, WINS, by_seat, with_places
from gloaming.house.text.remarks import narrate as narrate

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


def why_forced(view: House) -> str:
    return _("{card} must be played, and there is no other way.", card=name(view.card))


def describe(action: str, view: House, names: Sequence[str]) -> str:
    """Without a full stop."""
    match action.removeprefix("disk ").split():
        case ["plan", *cards]:
            return _("Plan {cards}", cards=", ".join(map(name, cards)))
        case ["step", place] if as_played(view.card, view, view.actor) == "passage":
            return with_places(N_("Slip through the wall to {place}"), place)
        case ["step", place]:
            return with_places(N_("Step to {place}"), place)
        case ["swap", seat]:
            return _("Change places with {other}", other=names[int(seat)])
        case ["fall", place]:
            return with_places(N_("Drop to the trapdoor at {place}"), place)
        case ["turn", place, way]:
            return with_places(_TO_TURN[way], place)
        case ["tiles", *places]:
            return with_places(N_("Switch the tiles {one} and {two}"), *places)
        case ["exit", place]:
            return with_places(N_("Move the Exit next to {place}"), place)
        case ["stairs", row]:
            return with_places(N_("Move the Stairs next to {place}"), f"Ga{row}")
        case ["trade", seat]:
            return _("Play a disk to trade cards with {other}", other=names[int(seat)])
        case ["cancel"]:
            return _("Play a disk to stop {card}", card=name(view.card))
        case ["switch", *places]:
            return with_places(N_("Play a disk to switch the disks at {one} and {two}"), *places)
        case ["hold"]:
            return _("Play a disk to keep the tile still")
    return _("Play no disk") if view.moment else _("Do nothing")


def waiting(view: House, names: Sequence[str]) -> Remark:
    if view.winners:
        return _(WINS, name=names[view.winners[0]]), "trophy"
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
        lines.append(_("Cards on the table: {cards}.", cards=by_seat(view.slot, view.first, names)))
    lines.append(_("The Exit is next to {place}.", place=place_name(view.exit)))
    if view.stairs:
        lines.append(with_places(N_("The Stairs are next to {place}."), f"Ga{view.stairs}"))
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
        lines.append(_(PLANS, name=who, cards=", ".join(map(full_name, cards))))
    return lines


def _tile_text(view: House, place: str) -> str:
    ways = ", ".join(map(place_name, view.joined(place)))
    joins = N_("{place}: open to {ways}.") if ways else N_("{place}: walled in.")
    return f"{_(joins, place=place_name(place), ways=ways)} {place_text(view, place)}".strip()
