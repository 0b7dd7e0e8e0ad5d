"""A sentence and a picture for each thing that happens in the house."""

from collections.abc import Sequence

from gloaming.core.i18n import N_, _
from gloaming.core.spec import Remark
from gloaming.core.state import HIDDEN, Event
from gloaming.house.rules import events
from gloaming.house.rules.state import House
from gloaming.house.text.names import as_played, name, place_name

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
PLANS = N_("{name} plans {cards}.")
WINS = N_("{name} escapes from the house and wins!")
_WHY_PASS = {
    "move1": N_("{name} cannot move: there are walls all round."),
    "move2": N_("{name} cannot move: there are walls all round."),
    "passage": N_("{name} has no wall with a tile behind it to slip through."),
    "places": N_("{name} has no neighbour to change places with."),
    "trapdoor": N_("{name} has no other trapdoor to drop to on this floor."),
    "mirrors": N_("{name} is lost in the Hall of Mirrors, and does nothing."),
}


def narrate(event: Event, view: House, names: Sequence[str]) -> Remark:
    def say(text: str, picture: str, *places: str, **values: object) -> Remark:
        return with_places(text, *places, name=names[event.seat], **values), picture

    match event:
        case events.RoundBegan():
            text = N_("New round: {name} first.")
            return say(text, "card-back")
        case events.PlanningBegan():
            return _("Time to plan."), "lantern"
        case events.Planned(cards=None):
            return say(N_("{name} is ready."), "card-back")
        case events.Planned(cards=tuple(cards)):
            return say(PLANS, "card-back", cards=", ".join(map(name, cards)))
        case events.CardsTurnedUp(first, cards, number):
            text = N_("Card {number} of 4 is turned up: {cards}.")
            return say(text, "card-back", number=number, cards=by_seat(cards, first, names))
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
    return say(WINS, "trophy")


def with_places(text: str, *places: str, **values: object) -> str:
    """One place fills {place}, and two fill {one} and {two}."""
    keys = ("one", "two") if len(places) == 2 else ("place",)
    return _(text, **dict(zip(keys, map(place_name, places), strict=False)), **values)


def by_seat(cards: Sequence[str], first: int, names: Sequence[str]) -> str:
    order = [(first + i) % len(names) for i in range(len(names))]
    return ", ".join(f"{name(cards[seat])} ({names[seat]})" for seat in order)
