"""The rules of both houses, for people. The Second Story tells only what it changes."""

from gloaming.core.i18n import _
from gloaming.core.state import Json, Ruleset
from gloaming.core.teaching import Chapter, Rulebook, helping_hand, under_house_rules
from gloaming.house.rules.edition import DISKS, SHAPES
from gloaming.house.rules.geometry import QUARTERS
from gloaming.house.rules.options import (
    ANY_TWO_TILES,
    OPEN_DISKS,
    RANDOM_PHASE,
    SECOND_STORY_VARIANTS,
    SHORT,
    VARIANTS,
)
from gloaming.house.rules.state import House
from gloaming.house.text.names import full_name, name, printed_name

_MARKS = {"right": "↻ 90°", "left": "↺ 90°", "half": "180°"}


def rulebook(state: House) -> Rulebook:
    """For a state before the set-up."""
    box, ruleset = state.edition.counts, state.ruleset
    credit = _(
        "The Haunting House and The Second Story are by Kerry Breitenstein,"
        " published by Twilight Creations."
    )
    winning = (_("The first pawn to step onto the Exit wins."), "exit")
    if state.name == House.name:
        return Rulebook(
            [
                (_("Race through a maze of hallways that keeps changing."), "pawn-0"),
                (
                    _("Each round you play four random cards, then four that you choose.")
                    if RANDOM_PHASE.holds(ruleset)
                    else _(RANDOM_PHASE.label),
                    "card-move2",
                ),
                winning,
            ],
            _("From published reviews"),
            _(
                "We have no rule sheet for this game. These rules come from five published"
                " reviews, and where those disagree we follow the majority."
            ),
            [_maze(box), _round(ruleset), _cards(ruleset), *helping_hand(ruleset, VARIANTS)],
            credit,
        )
    return Rulebook(
        [
            (_("Play as in The Haunting House, but start upstairs and find the Stairs."), "stairs"),
            (_("Marked tiles turn under your feet, and hide helpful disks or Ghosts."), "ghost"),
            winning,
        ],
        _("From the rule sheet"),
        _(
            "What the expansion’s Hungarian rule sheet says, in our words."
            " All the rules of The Haunting House hold too."
        ),
        [
            _two_floors(box, is_short=state.pawns[0] != state.start),
            _stairs(ruleset),
            _marked_tiles(),
            _disks(box),
            _moments(ruleset),
            *helping_hand(ruleset, SECOND_STORY_VARIANTS),
        ],
        credit,
        on_screen=[_disks_on_screen()],
    )


def _tile_table(box: Json) -> list[list[str]]:
    columns = {_("Plain"): ["plain"], _("With trapdoor"): ["trapdoor"]}
    if box.keys() & QUARTERS:
        columns |= {symbol: [mark] for mark, symbol in _MARKS.items()}
    rows = [
        [_(label)]
        + [str(sum(box[kind].get(shape, 0) for kind in kinds)) for kinds in columns.values()]
        for shape, (_doors, label) in SHAPES.items()
    ]
    return [[_("Tiles"), *columns], *rows]


def _piece(piece: str, sourced: list[str], *rulings: str) -> Chapter:
    picture = f"{'disk' if piece in DISKS else 'card'}-{piece}"
    return Chapter(name(piece), [picture], sourced, rulings, printed=printed_name(piece))


# The Haunting House


def _maze(box: Json) -> Chapter:
    return Chapter(
        _("The maze"),
        ["rule-joined"],
        sourced=[
            _("Two to six can play. Everyone has a pawn and the same ten cards."),
            _("Shuffle the 36 tiles and lay them in a square. The hallways need not match."),
            _("All pawns start on the Entrance. The Exit lies at the opposite corner."),
            _("Two tiles are joined when both have a hallway on the side that they share."),
            _("The first pawn to step onto the Exit wins."),
        ],
        rulings=[
            _("Tiles lie face up, turned any way."),
            _("The Entrance lies beside A1, and the Exit starts beside F6."),
            _("To join the Entrance, Exit or Stairs, a tile needs a hallway on that side."),
            _("Any number of pawns may share a place."),
        ],
        reconstructed=[_("How many tiles there are of each shape:")],
        table=_tile_table(box["base"]),
    )


def _round(ruleset: Ruleset) -> Chapter:
    dealt = _("First, everyone plays four of their ten cards, shuffled and face down.")
    unseen = _("Nobody sees a random card before it is turned up.")
    is_dealt = RANDOM_PHASE.holds(ruleset)
    chapter = Chapter(
        _("A round"),
        ["rule-round"],
        sourced=[
            dealt,
            _("Then everyone secretly plans four different cards, and their order.")
            if is_dealt
            else _("Everyone secretly plans four different cards, and their order."),
            _("Trap Door, Hall of Mirrors and Move Exit may not be planned."),
            _("All turn up one card together. The cards act in turn, from the start player."),
            _("You make a card’s choices when it acts. If you can play it, you must."),
            _("After the round, the next player becomes the start player."),
        ],
        rulings=[
            _("The first seat starts the game."),
            unseen,
            _("You get all ten cards back after each set of four."),
        ],
    )
    return under_house_rules(chapter, ruleset, {RANDOM_PHASE: [dealt, unseen]})


def _cards(ruleset: Ruleset) -> Chapter:
    neighbours = _("Two neighbouring tiles without pawns change places.")
    tiles = _piece("tiles", [neighbours], _("Neither tile is turned."))
    cards = [
        _piece("move1", [_("Step to a joined place.")]),
        _piece(
            "move2",
            [_("Take two steps, one after the other.")],
            _("The second step may not go back. With no other way, you stop after one."),
        ),
        _piece(
            "passage",
            [_("Step through a wall.")],
            _("Only to a neighbouring tile that is not joined to yours."),
            _("Never to or from the Entrance, Stairs or Exit."),
        ),
        _piece(
            "places",
            [_("Change places with a pawn next to yours.")],
            _("Walls do not matter. A pawn on your own place does not count."),
        ),
        _piece(
            "turn90",
            [_("Give a tile without a pawn a quarter turn.")],
            _("You may turn it either way."),
        ),
        _piece("turn180", [_("Give a tile without a pawn a half turn.")]),
        under_house_rules(tiles, ruleset, {ANY_TWO_TILES: [neighbours]}),
        _piece(
            "trapdoor",
            [_("Go to the nearest tile with a trapdoor.")],
            _("Count rows plus columns, through walls. You choose between equals."),
            _("Your own tile does not count. With no other trapdoor, you stay."),
            _("Just stepping on a trapdoor does nothing."),
        ),
        _piece("mirrors", [], _("You are lost among the mirrors, and do nothing.")),
        _piece(
            "exit",
            [_("Move the Exit to another corner.")],
            _("Never to the corner of the Entrance."),
        ),
    ]
    unused = [] if RANDOM_PHASE.holds(ruleset) else [_never_played()]
    return Chapter(_("The ten cards"), [], variant=unused, pieces=cards)


def _never_played() -> str:
    return _("Without random cards, nobody plays Trap Door, Hall of Mirrors or Move Exit.")


# The Second Story


def _two_floors(box: Json, is_short: bool) -> Chapter:
    far = _("There is no Entrance. The Stairs start in row 1, and the Exit at the far corner.")
    corner = _("All pawns start together, on a corner tile upstairs.")
    start = _("Pawns start on upstairs A5. The Exit starts next to F6.")
    trapdoor = _("A trapdoor on A5 goes to A4, else B5, else the nearest by alphabet.")
    if is_short:
        far = _("There is no Entrance. The Stairs start in row 1.")
        corner = _("All pawns start together, on one tile upstairs.")
    return Chapter(
        _("Two floors"),
        ["rule-floors"],
        sourced=[
            _("Shuffle the tiles of both boxes. Lay 36 as the ground floor and 25 upstairs."),
            far,
            _("Shuffle the disks, and put one face down on each marked tile."),
            corner,
            _("If that tile has a trapdoor, switch it with a neighbour that has none."),
        ],
        rulings=[
            _("The Stairs lie in the gap between the floors, in a row from 1 to 5."),
            *([] if is_short else [start, trapdoor]),
            _("Starting on a marked tile does not count as stepping on it."),
        ],
        reconstructed=[
            _("How many tiles there are of each shape:"),
        ],
        variant=[_(SHORT.label)] * is_short,
        table=_tile_table(box["expansion"]),
    )


def _stairs(ruleset: Ruleset) -> Chapter:
    return Chapter(
        _("The Stairs"),
        ["stairs", "card-exit", "card-trapdoor"],
        sourced=[
            _("The Stairs are the only way between the floors. They never turn or switch."),
            _("Move Exit moves the Exit, or the Stairs by one row. They must touch both floors."),
            _("The Exit may not go onto the Stairs, nor to the corner next to them."),
            _("Trap Door looks only at your own floor. On the Stairs, that is the ground floor."),
        ],
        rulings=[
            _("The Stairs do not move while a pawn is on them."),
            _("The Exit is always next to F1 or F6, wherever the Stairs are."),
        ],
        variant=[] if RANDOM_PHASE.holds(ruleset) else [_never_played()],
    )


def _marked_tiles() -> Chapter:
    return Chapter(
        _("Marked tiles"),
        ["rule-marked"],
        sourced=[
            _("When you step on a marked tile, first look at its disk, if it has one."),
            _("Keep any disk but a Ghost face down. Only you know what it is."),
            _("Then the tile turns as its arrow shows, with you on it. It does so every time."),
            _("When a tile is moved, its disk goes with it."),
        ],
        rulings=[
            _("Only Move One, Move Two and Secret Passage count as stepping on a tile."),
            _("Switch Places, Trap Door and running from a Ghost do not."),
        ],
    )


def _disks(box: Json) -> Chapter:
    disks = [
        _piece(
            "ghost",
            [
                _("Show it, keep it and go back. Your step is spent, and the tile does not turn."),
                _("If you have a step left, take it another way."),
            ],
            _("A Ghost that you keep has no use, and does not count as a disk."),
        ),
        _piece(
            "trade",
            [
                _("Before any of the face-up cards acts, trade yours for another player’s."),
                _("The order of play stays the same."),
            ],
        ),
        _piece("cancel", [_("Stop any card, just before it acts.")]),
        _piece(
            "switch",
            [
                _("Switch two disks on the board without looking at them."),
                _("Switch a Ghost that was just shown, and the new disk counts instead."),
                _("That Ghost then lies face down on the other tile."),
            ],
            _("The sheet can be read two ways. We allow any two marked tiles that hold a disk."),
        ),
        _piece(
            "hold",
            [_("Keep a marked tile from turning when a pawn steps on it.")],
            _("It may be anyone’s pawn, and you may use a disk that you just picked up."),
        ),
    ]
    counts = ", ".join(f"{n} × {full_name(disk)}" for disk, n in box["disks"].items())
    return Chapter(
        _("The disks"),
        ["disk-back"],
        sourced=[_("You may hold and play any number of disks.")],
        rulings=[_("A disk that is played is shown, and leaves the game.")],
        reconstructed=[_("The box holds {disks}.", disks=counts)],
        pieces=disks,
    )


def _moments(ruleset: Ruleset) -> Chapter:
    is_open = OPEN_DISKS.holds(ruleset)
    between = _("Move Two is between its two steps: Switch Disks.")
    answer = _("After a disk everyone is asked again, so it can be answered.")
    return Chapter(
        _("When to play a disk"),
        ["disk-trade", "disk-cancel", "disk-switch", "disk-hold"],
        sourced=[_("Players just speak up. Switch Disks may come at any time in an action.")],
        rulings=[
            _("We allow disks at five moments.")
            if is_open
            else _("We allow disks at four moments."),
            _("The cards have been turned up: Trade Card."),
            _("A card is about to act: Cancel Card or Switch Disks."),
            _("A Ghost has been shown: Switch Disks, with that Ghost as one of the two."),
            _("A marked tile is about to turn: No Rotation."),
            *[between] * is_open,
            _("Everyone with a disk gets the chance in turn, from the player whose card is due."),
            _("That goes for useless disks too, so that it gives nothing away."),
            answer if is_open else _("After one disk you may play another."),
            _("But stopping a card, holding a tile or switching a Ghost ends the moment."),
            _("A second Ghost starts a new moment."),
        ],
        variant=[] if is_open else [_(OPEN_DISKS.label)],
    )


def _disks_on_screen() -> Chapter:
    sentences = [
        _("To play a disk, tap your disks. The game stops and waits for you."),
        _("Going on means that nobody spoke up."),
        _("Too late? Earlier takes you back, as long as nothing hidden has been shown since."),
        _("Later lets you choose a disk now for a card that is still to come."),
        _("The page waits before it shows anything hidden, at a Ghost, and if someone could win."),
        _("In the menu you can make it stop at every moment for a disk."),
    ]
    return Chapter(_("Disks on this screen"), ["disk-back"], sentences)
