"""The house as JSON data, both ways."""

import json
from itertools import combinations, permutations

from gloaming.core.i18n import _
from gloaming.core.state import Json, Ruleset
from gloaming.core.validation import Field
from gloaming.house.rules.edition import DISKS, read_edition
from gloaming.house.rules.geometry import ENTRANCE, EXIT, QUARTERS, SIDES, STAIRS, Tile
from gloaming.house.rules.options import OPEN_DISKS, PLAYERS
from gloaming.house.rules.second_story import MOMENTS, STAIRS_ROWS, SecondStory
from gloaming.house.rules.state import CARDS, SLOTS, STEPS, House

PHASES = ("random", "plan", "chosen", "over")
_MAX_DISKS = 200
# A tile's doors may be written in any order.
_IN_ORDER = {
    "".join(written): "".join(doors)
    for count in range(len(SIDES) + 1)
    for doors in combinations(SIDES, count)
    for written in permutations(doors)
}


def write_position(state: House) -> Json:
    position: Json = {
        "game": state.name,
        "tiles": {
            place: {"doors": doors, "trapdoor": trapdoor, "mark": mark, "disk": disk}
            for place, (doors, trapdoor, mark, disk, _known) in state.tiles.items()
        },
        "pawns": state.pawns.copy(),
        "exit": state.exit,
        "stairs": None,
        "first": state.first,
        "hands": [list(hand) for hand in state.hands],
        # A composed position can end its round at once; reading it again deals the same cards.
        "phase": "chosen" if state.phase == "deal" else state.phase,
        "cards": [list(cards) for cards in state.cards],
        "shown": [list(cards) for cards in state.shown],
        "slot": None,
    }
    if state.phase == "deal":
        position["first"] = (state.first - 1) % state.players
    if state.face_up:
        position["face_up"] = True
    if state.slot:
        position["slot"] = {
            "cards": list(state.slot),
            "actor": state.actor,
            "steps": state.steps,
            "behind": state.behind,
            "moment": None,
            "asked": None,
        }
    if isinstance(state, SecondStory):
        position["stairs"] = state.stairs
        position["ghosts"] = list(state.ghosts)
        position["spent"] = list(state.spent)
        position["known_ghosts"] = [place for place, tile in state.tiles.items() if tile.disk_known]
        if state.moment:
            position["slot"] |= {"moment": state.moment, "asked": state.asked}
    if state.edition.corrections:
        position["edition"] = json.loads(json.dumps(state.edition.corrections))
    return position


def read_position(kind: type[House], data: Field, ruleset: Ruleset) -> House:
    players = len(data["pawns"].items(PLAYERS[0], PLAYERS[-1]))
    state = kind(read_edition(data.get("edition")), players, ruleset)
    state.box = ()
    tiles = data["tiles"]
    given = tiles.entries(state.grid, _a_place())
    state.tiles = {at: _read_tile(given.get(at) or tiles[at], kind) for at in state.grid}
    state.pawns = [_read_place(pawn, state, EXIT) for pawn in data["pawns"].items(players, players)]
    state.exit = data["exit"].one_of(state.corners)
    state.first = state.actor = data["first"].number(0, players - 1)
    state.phase = data["phase"].one_of(PHASES)
    _read_cards(data, state)
    if isinstance(state, SecondStory):
        _read_expansion(data, state)
    else:
        data.get("stairs").one_of([None], "null")
        for hand in data.get("hands", [[]] * players).items(players, players):
            hand.items(0, 0)
    _resume(data, state)
    return state


def _a_place() -> str:
    return _("a place in this house, such as Gb2")


def _read_place(field: Field, state: House, *also: str) -> str:
    outside = STAIRS if isinstance(state, SecondStory) else ENTRANCE
    return field.one_of((*state.grid, outside, *also), _a_place())


def _read_tile(tile: Field, kind: type[House]) -> Tile:
    doors = tile["doors"]
    doors.expect(isinstance(doors.value, str) and doors.value in _IN_ORDER, "N, E, S, W")
    mark = tile.get("mark").one_of((*QUARTERS, None) if kind is SecondStory else [None])
    disk = tile.get("disk").one_of((*DISKS, None))
    if disk and not mark:
        tile["disk"].fail(_("only a marked tile holds a disk"))
    return Tile(_IN_ORDER[doors.value], tile.get("trapdoor", False).flag(), mark, disk)


def _read_piles(
    field: Field, players: int, kinds: tuple[str, ...], most: int
) -> list[tuple[str, ...]]:
    piles = field.items(players, players)
    return [tuple(item.one_of(kinds) for item in pile.items(0, most)) for pile in piles]


def _read_cards(data: Field, state: House) -> None:
    players = state.players
    state.cards = _read_piles(data["cards"], players, CARDS, SLOTS)
    state.face_up = data.get("face_up", False).flag()
    shown = _read_piles(data.get("shown", [[]] * players), players, CARDS, SLOTS)
    # Only the cards that leave room for the face-down ones can be from this phase.
    state.shown = [pile[: SLOTS - len(state.cards[seat])] for seat, pile in enumerate(shown)]
    counts = [len(state.cards[(state.first + i) % players]) for i in range(players)]
    if state.phase == "plan":
        if set(counts) - {0, SLOTS} or counts != sorted(counts, reverse=True):
            data["cards"].fail(_("seats plan four cards each, in turn from the start player"))
    elif len(set(counts)) > 1:
        data["cards"].fail(_("every seat needs the same number of cards"))


def _read_expansion(data: Field, state: SecondStory) -> None:
    players = state.players
    state.bag = ()
    state.stairs = data["stairs"].number(STAIRS_ROWS[0], STAIRS_ROWS[-1])
    hands = _read_piles(data["hands"], players, DISKS[1:], _MAX_DISKS)
    state.hands = [tuple(sorted(hand)) for hand in hands]
    ghosts = data.get("ghosts", [0] * players).items(players, players)
    state.ghosts = tuple(count.number(0, 10 * _MAX_DISKS) for count in ghosts)
    spent = data.get("spent", []).items(0, 10 * _MAX_DISKS)
    state.spent = tuple(sorted(disk.one_of(DISKS[1:]) for disk in spent))
    haunted = [place for place, tile in state.tiles.items() if tile.disk == "ghost"]
    for known in data.get("known_ghosts", []).items(0, len(state.grid)):
        place = known.one_of(haunted, _("a tile that holds a Ghost"))
        state.tiles[place] = state.tiles[place]._replace(disk_known=True)


def _resume(data: Field, state: House) -> None:
    """Brings the state to its decision."""
    if state.pawns.count(EXIT) != (state.phase == "over"):
        data["pawns"].fail(_("the game is over when, and only when, one pawn is at the exit"))
    if state.phase == "over":
        state.finish(state.pawns.index(EXIT))
    elif state.phase == "plan" and not all(state.cards):
        state.shown = [()] * state.players
        state.actor = (state.first + sum(map(bool, state.cards))) % state.players
    elif state.phase == "plan":
        state.phase = "chosen"
        state.next_slot()
    elif data.get("slot").value is None:
        state.next_slot()
    else:
        _read_slot(data["slot"], state)


def _read_slot(slot: Field, state: House) -> None:
    players = state.players
    state.slot = tuple(card.one_of(CARDS) for card in slot["cards"].items(players, players))
    state.actor = slot["actor"].number(0, players - 1)
    moment = slot.get("moment").one_of(
        (*MOMENTS, None) if isinstance(state, SecondStory) else [None]
    )
    steps_of_card = STEPS.get(state.card, 0)
    in_step = moment in ("ghost", "mark")
    before_card = moment in ("slot", "card")
    most = steps_of_card if in_step else 0 if before_card else max(steps_of_card - 1, 0)
    state.steps = slot.get("steps", 0).number(int(in_step), most)
    state.behind = _read_place(slot["behind"], state) if state.steps else None
    if moment and isinstance(state, SecondStory):
        state.moment, state.asked = moment, slot["asked"].number(0, players - 1)
        here = state.tiles.get(state.pawns[state.actor], Tile(""))
        fits = {
            "slot": state.actor == state.first,
            "card": True,
            "ghost": here.disk_known,
            "mark": here.mark and not here.disk,
            "step": state.steps and OPEN_DISKS.holds(state.ruleset),
        }
        if not fits[moment] or not state.hands[state.asked]:
            slot["moment"].fail(_("this moment does not fit the pawns, tiles and hands"))
