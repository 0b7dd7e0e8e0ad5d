"""The house in words: what happened, what an action would do, and how things stand."""

from collections.abc import Sequence

from gloaming.core.game import HIDDEN, Event, Json
from gloaming.core.i18n import N_, _, ngettext
from gloaming.house import policy
from gloaming.house.rules.edition import STANDARD_EDITION
from gloaming.house.rules.geometry import ENTRANCE, EXIT, STAIRS, Tile
from gloaming.house.rules.second_story import SecondStory
from gloaming.house.rules.state import PASS, House
from gloaming.house.text.names import full_name, name, place_name

_TOLD = {
    "round": N_("A new round begins with four random cards. {name} goes first."),
    "planning": N_("Now everyone secretly plans four cards."),
    "plan": N_("{name} has made a plan."),
    "plan known": N_("{name} plans {cards}."),
    "slot": N_("Card {number} of 4 is turned up: {cards}."),
    "step": N_("{name} steps to {place}."),
    "step passage": N_("{name} slips through the wall to {place}."),
    "swap": N_("{name} changes places with {other}."),
    "fall": N_("{name} drops through a trapdoor and comes out at {place}."),
    "turn left": N_("{name} turns {place} a quarter to the left."),
    "turn right": N_("{name} turns {place} a quarter to the right."),
    "turn half": N_("{name} turns {place} halfway round."),
    "mark left": N_("The marked tile under {name} turns a quarter to the left."),
    "mark right": N_("The marked tile under {name} turns a quarter to the right."),
    "mark half": N_("The marked tile under {name} turns halfway round."),
    "tiles": N_("{name} switches the tiles {one} and {two}."),
    "exit": N_("{name} moves the Exit next to {place}."),
    "stairs": N_("{name} moves the Stairs to row {row}."),
    "ghost": N_("Boo! {name} meets a Ghost at {place}."),
    "flee": N_("{name} runs back to {place}."),
    "pick": N_("{name} picks up a disk."),
    "pick known": N_("{name} picks up a disk: {disk}."),
    "trade": N_("{name} plays a disk and trades cards with {other}."),
    "cancel": N_("{name} plays a disk, and {other} may not use {card}."),
    "switch": N_("{name} plays a disk and switches the disks at {one} and {two}."),
    "hold": N_("{name} plays a disk, and {place} does not turn."),
    "over": N_("{name} escapes from the house and wins!"),
}
_WHY_PASS = {
    "move1": N_("{name} cannot move: there are walls all round."),
    "move2": N_("{name} cannot move: there are walls all round."),
    "passage": N_("{name} has no wall with a tile behind it to slip through."),
    "places": N_("{name} has no neighbour to change places with."),
    "trapdoor": N_("{name} has no other trapdoor to drop to on this floor."),
    "mirrors": N_("{name} is lost in the Hall of Mirrors, and does nothing."),
}
_DESCRIBED = {
    "plan": N_("Plan {cards}"),
    "step": N_("Step to {place}"),
    "step passage": N_("Slip through the wall to {place}"),
    "swap": N_("Change places with {other}"),
    "fall": N_("Drop to the trapdoor at {place}"),
    "turn left": N_("Turn {place} a quarter to the left"),
    "turn right": N_("Turn {place} a quarter to the right"),
    "turn half": N_("Turn {place} halfway round"),
    "tiles": N_("Switch the tiles {one} and {two}"),
    "exit": N_("Move the Exit next to {place}"),
    "stairs": N_("Move the Stairs to row {row}"),
    "trade": N_("Play a disk to trade cards with {other}"),
    "cancel": N_("Play a disk to stop {card}"),
    "switch": N_("Play a disk to switch the disks at {one} and {two}"),
    "hold": N_("Play a disk to keep the tile still"),
}
_MARKS = {
    "left": N_("It turns a quarter to the left when a pawn steps on it."),
    "right": N_("It turns a quarter to the right when a pawn steps on it."),
    "half": N_("It turns halfway round when a pawn steps on it."),
}
_PICTURES = {
    "round": "card-back",
    "slot": "card-back",
    "planning": "lantern",
    "plan": "card-back",
    "swap": "card-places",
    "fall": "card-trapdoor",
    "tiles": "card-tiles",
    "exit": "exit",
    "stairs": "stairs",
    "ghost": "ghost",
    "flee": "ghost",
    "pick": "disk-back",
    "over": "trophy",
}


def tell(event: Event, names: Sequence[str]) -> str | None:
    """The log's sentence for an event, as its viewer saw it."""
    kind, seat, facts, _secret = event
    if kind == "pass":
        return _why_pass(facts["card"], facts["steps"], names[seat])
    if kind == "turn":
        kind = f"{'mark' if facts['marked'] else 'turn'} {facts['way']}"
    elif kind == "step" and facts["card"] == "passage":
        kind = "step passage"
    elif kind in ("plan", "pick") and facts.keys() & {"cards", "disk"}:
        kind += " known"
    values = _in_words(facts, names)
    if kind == "slot":
        order = [(seat + i) % len(names) for i in range(len(names))]
        values["cards"] = _cards_by_seat(facts["cards"], order, names)
    return _(_TOLD[kind], name=names[seat], **values)


def _in_words(facts: Json, names: Sequence[str]) -> Json:
    values = dict(facts)
    for key, spell in (("place", place_name), ("card", name), ("disk", name)):
        if key in facts:
            values[key] = spell(facts[key])
    if "other" in facts:
        values["other"] = names[facts["other"]]
    if "places" in facts:
        values["one"], values["two"] = map(place_name, facts["places"])
    if "cards" in facts:
        values["cards"] = ", ".join(map(name, facts["cards"]))
    return values


def _cards_by_seat(cards: Sequence[str], order: Sequence[int], names: Sequence[str]) -> str:
    return ", ".join(f"{name(cards[seat])} ({names[seat]})" for seat in order)


def _why_pass(card: str, steps: int, who: str) -> str:
    if steps:
        return _("{name} finds no way on for the second step.", name=who)
    return _(_WHY_PASS.get(card, N_("{name} can do nothing with this card.")), name=who)


def picture(event: Event, view: Json) -> str:
    """The art beside that sentence."""
    kind, _seat, facts, _secret = event
    if kind in ("step", "pass"):
        return f"card-{facts['card']}"
    if kind == "turn":
        card = "card-turn180" if facts["way"] == "half" else "card-turn90"
        return f"mark-{facts['way']}" if facts["marked"] else card
    if "disk" in facts:
        return f"disk-{facts['disk']}"
    return _PICTURES.get(kind, f"disk-{kind}")


def describe(action: str, view: Json, names: Sequence[str]) -> str:
    """An action in plain words, without a full stop."""
    slot = view["slot"] or {}
    kind, *details = action.removeprefix("disk ").split()
    facts: Json = {"card": slot["cards"][slot["actor"]]} if slot else {}
    if kind == "pass":
        return _("Play no disk") if slot.get("moment") else _("Do nothing")
    if kind == "plan":
        facts["cards"] = details
    elif kind in ("swap", "trade"):
        facts["other"] = int(details[0])
    elif kind in ("tiles", "switch"):
        facts["places"] = details
    elif details:
        facts["row" if kind == "stairs" else "place"] = details[0]
    if kind == "turn":
        kind += f" {details[1]}"
    elif kind == "step" and facts.get("card") == "passage":
        kind = "step passage"
    return _(_DESCRIBED[kind], **_in_words(facts, names))


def waiting(view: Json, names: Sequence[str]) -> tuple[str, str]:
    """A sentence and a picture for what is going on while no person chooses on the board."""
    if view["phase"] == "over":
        return _(_TOLD["over"], name=names[view["pawns"].index(EXIT)]), "trophy"
    slot = view["slot"]
    if not slot:
        planner = (view["first"] + sum(map(bool, view["cards"]))) % len(names)
        return _("{name} is making a plan.", name=names[planner]), avatar(view, planner)
    who, card = names[slot["actor"]], slot["cards"][slot["actor"]]
    here, moment = view["pawns"][slot["actor"]], slot["moment"]
    if moment == "ghost":
        return _("Boo! A Ghost is about to scare {name} back.", name=who), "ghost"
    if moment == "mark":
        sentence = _("The marked tile under {name} is about to turn.", name=who)
        return sentence, f"mark-{view['tiles'][here]['mark']}"
    if moment and _could_win(view):
        return _("Watch out: {name} could win with {card}!", name=who, card=name(card)), "exit"
    if moment == "slot":
        sentence = _("{name} goes first, with {card}.", name=who, card=name(card))
    elif moment:
        sentence = _("{name} is about to play {card}.", name=who, card=name(card))
    elif _is_stuck(view):
        sentence = _why_pass(card, slot["steps"], who)
    else:
        sentence = _("{name} plays {card}.", name=who, card=name(card))
    return sentence, f"card-{card}"


def _could_win(view: Json) -> bool:
    return policy.could_win(_open_state(view))


def _is_stuck(view: Json) -> bool:
    state = _open_state(view)
    return state.card_actions(state.slot[state.actor]) == PASS


def _open_state(view: Json) -> House:
    """A state with only what lies open on the table, to ask the rules about."""
    state = (SecondStory if view["stairs"] else House)(STANDARD_EDITION, len(view["pawns"]))
    state.tiles = {
        place: Tile(tile["doors"], tile["trapdoor"], tile["mark"])
        for place, tile in view["tiles"].items()
    }
    state.pawns, state.exit = view["pawns"], view["exit"]
    if isinstance(state, SecondStory):
        state.stairs = view["stairs"]
    if slot := view["slot"]:
        state.slot, state.actor, state.behind = tuple(slot["cards"]), slot["actor"], slot["behind"]
    return state


def avatar(view: Json, seat: int) -> str:
    return f"pawn-{seat}"


def standing(view: Json, seat: int) -> str:
    """Where a seat has got to, for the end screen."""
    place = view["pawns"][seat]
    if place == EXIT:
        return _("Escaped")
    if place == ENTRANCE:
        return _("Still at the Entrance")
    if place == STAIRS:
        return _("On the Stairs")
    if place[0] == "U":
        return _("Still upstairs")
    away = _open_state(view).distance(place, view["exit"]) + 1
    return ngettext("{n} tile from the Exit", "{n} tiles from the Exit", away)


def place_text(view: Json, place: str) -> str:
    """What is special about a place: its trapdoor, its mark and its disk."""
    tile = view["tiles"].get(place)
    if not tile:
        return ""
    sentences = [_("It has a trapdoor.")] if tile["trapdoor"] else []
    if tile["mark"]:
        sentences.append(_(_MARKS[tile["mark"]]))
    if tile["disk"] == "ghost":
        sentences.append(_("A Ghost lies here."))
    elif tile["disk"]:
        sentences.append(_("A disk lies here, face down."))
    return " ".join(sentences)


def holding(who: str, disks: int) -> str:
    return ngettext("{name} holds {n} disk.", "{name} holds {n} disks.", disks, name=who)


def board_text(view: Json, names: Sequence[str]) -> list[str]:
    """The position in short sentences, then a line for each row of tiles."""
    lines = [waiting(view, names)[0]]
    if view["slot"]:
        order = [(view["first"] + i) % len(names) for i in range(len(names))]
        cards = _cards_by_seat(view["slot"]["cards"], order, names)
        lines.append(_("Cards on the table: {cards}.", cards=cards))
    lines.append(_("The Exit is next to {place}.", place=place_name(view["exit"])))
    if view["stairs"]:
        lines.append(_("The Stairs are in row {row}.", row=view["stairs"]))
    for seat, who in enumerate(names):
        lines += _seat_text(view, seat, who)
    state, rows = _open_state(view), dict[str, list[str]]()
    for place in view["tiles"]:
        rows.setdefault(place[0] + place[2], []).append(_tile_text(view, state, place))
    return lines + [" ".join(row) for row in rows.values()]


def _seat_text(view: Json, seat: int, who: str) -> list[str]:
    lines = [_("{name} is at {place}.", name=who, place=place_name(view["pawns"][seat]))]
    hand, cards = view["hands"][seat], view["cards"][seat]
    if HIDDEN in hand:
        lines.append(holding(who, len(hand)))
    elif hand:
        lines.append(_("{name} holds {disks}.", name=who, disks=", ".join(map(full_name, hand))))
    if cards and HIDDEN not in cards:
        lines.append(_(_TOLD["plan known"], name=who, cards=", ".join(map(full_name, cards))))
    return lines


def _tile_text(view: Json, state: House, place: str) -> str:
    ways = ", ".join(map(place_name, state.joined(place)))
    joins = N_("{place}: open to {ways}.") if ways else N_("{place}: walled in.")
    return f"{_(joins, place=place_name(place), ways=ways)} {place_text(view, place)}".strip()
