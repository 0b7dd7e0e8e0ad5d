"""What the board says: its prompts, the labels of its targets, and what a tapped place is."""

from gloaming.core.i18n import N_, _, ngettext
from gloaming.core.spec import Remark
from gloaming.house import policy
from gloaming.house.rules.events import DiskPickedUp
from gloaming.house.rules.geometry import ENTRANCE, EXIT, STAIRS
from gloaming.house.rules.options import ANY_TWO_TILES
from gloaming.house.rules.state import SLOTS, House
from gloaming.house.text import narration
from gloaming.house.text.names import explained, explanation, name, place_name
from gloaming.session.scene import Scene
from gloaming.web.boards.house.choice import Choice
from gloaming.web.boards.house.spots import place_of
from gloaming.web.canvas.selection import Path

Distance = tuple[int, int, int]  # A seat, and the steps and the walls on its way out.

# By card or disk: what to ask for at each key of the choice.
_PROMPTS = {
    "move1": [N_("{name}, take one step.")],
    "move2": [N_("{name}, take the first of two steps."), N_("{name}, take your second step.")],
    "passage": [N_("{name}, step through a wall.")],
    "places": [
        N_("{name}, pick a neighbour to change places with."),
        N_("{name}, with whom will you change places?"),
    ],
    "turn90": [N_("{name}, pick a tile to turn."), N_("{name}, turn it left or right?")],
    "turn180": [N_("{name}, pick a tile to turn halfway round.")],
    "tiles": [
        N_("{name}, pick two tiles to switch."),
        N_("{name}, now pick a tile next to it."),
    ],
    "trapdoor": [N_("{name}, pick the trapdoor to drop to.")],
    "exit": [N_("{name}, pick a new corner for the Exit.")],
    "trade": [N_("{name}, whose card do you want?")],
    "switch": [N_("{name}, pick two disks to switch."), N_("{name}, now pick the other disk.")],
}
_PURPOSES = {
    **dict.fromkeys(("move1", "move2", "passage", "trapdoor"), N_("Head for the Exit.")),
    **dict.fromkeys(("turn90", "turn180", "tiles"), N_("Open your way to the Exit.")),
    "exit": N_("Bring the Exit nearer."),
}
_OUTSIDE = {
    ENTRANCE: N_("The Entrance: everyone starts here."),
    STAIRS: N_("The Stairs: the only way between the floors."),
    EXIT: N_("The Exit: the first to step out here wins."),
}


def prompt(scene: Scene[House], choice: Choice) -> Remark:
    """A sentence and a picture for the person who chooses."""
    view, cards = scene.view, choice.cards
    seat = scene.viewer if scene.chooser is None else scene.chooser
    who = scene.names[seat]
    if view.phase == "plan" and not cards:
        sentence = _("{name}, pick four cards, in the order you want to play them.", name=who)
        return sentence, narration.avatar(view, seat)
    if view.phase == "plan":
        left = SLOTS - len(cards)
        more = ngettext("{name}, pick {n} more.", "{name}, pick {n} more.", left, name=who)
        ending = more if left else _("{name}, is your plan ready?", name=who)
        last = cards[-1]
        return f"{name(last)}: {explanation(last, view, seat)} {ending}", f"card-{last}"
    if action := choice.action(choice.armed):
        piece = action.split()[1] if scene.speaking else view.card
        picture = f"{'disk' if scene.speaking else 'card'}-{piece}"
        return narration.describe(action, view, scene.names), picture
    if scene.speaking and not choice.path and (disk := _just_found(scene)):
        return _("{name}, you found {disk}!", name=who, disk=name(disk)), f"disk-{disk}"
    if scene.speaking and scene.actions and not choice.path:
        return _offer(scene, who), narration.waiting(view, scene.names)[1]
    sentence, picture = _asking(scene, choice.path)
    purpose = None if choice.path or scene.speaking else _PURPOSES.get(view.card)
    return " ".join([_(sentence, name=who), *([_(purpose)] if purpose else [])]), picture


def _just_found(scene: Scene[House]) -> str | None:
    last = scene.recent[-1].event if scene.recent else None
    return last.disk if isinstance(last, DiskPickedUp) and last.disk != "hidden" else None


def legend(scene: Scene[House], choice: Choice, distance: Distance | None) -> Remark | None:
    """What the disk in hand does, or else how far the Exit is."""
    key = choice.path[0] if choice.path else choice.armed or _just_found(scene)
    if scene.speaking and key:
        return explained(key, scene.view, scene.viewer), f"disk-{key}"
    if distance is None:
        return None
    seat, steps, walls = distance
    far = ngettext("{n} step to the Exit", "{n} steps to the Exit", steps)
    blocked = ngettext("{n} wall in the way", "{n} walls in the way", walls)
    return f"{far} · {blocked}" if walls else far, f"pawn-{seat}"


def _offer(scene: Scene[House], who: str) -> str:
    view = scene.view
    actor, card = scene.names[view.actor], name(view.card)
    if view.moment == "ghost":
        return _("A Ghost! Play a disk, {name}?", name=who)
    if view.moment == "mark":
        return _("The tile is about to turn. Play a disk, {name}?", name=who)
    if view.moment == "step":
        return _("The second step comes next. Play a disk, {name}?", name=who)
    if policy.could_win(view):
        if view.actor == scene.viewer:
            return _("{name}, you could win with {card}! Go on and play it.", name=who, card=card)
        return _("{other} could win! Play a disk, {name}?", other=actor, name=who)
    if view.actor != scene.viewer:
        return _("Next, {other}: {card}. Play a disk, {name}?", other=actor, card=card, name=who)
    return _("{card} comes next. Play a disk, {name}?", card=card, name=who)


def _asking(scene: Scene[House], path: Path) -> tuple[str, str]:
    view = scene.view
    if path and path[0] in ("trade", "switch"):
        if view.moment == "ghost":
            return N_("{name}, pick a disk to take the Ghost’s place."), "disk-switch"
        return _PROMPTS[path[0]][len(path) - 1], f"disk-{path[0]}"
    if scene.speaking:
        return N_("{name}, none of your disks can be played just now."), "disk-back"
    card = view.card
    if card == "tiles" and path and ANY_TWO_TILES.holds(view.ruleset):
        return N_("{name}, now pick another tile of that floor."), "card-tiles"
    if card == "passage" and view.actor in view.ruleset.helped:
        return _PROMPTS["move1"][0], "card-passage"
    if any(action.startswith("stairs") for action in scene.actions):
        return N_("{name}, move the Exit or the Stairs."), "card-exit"
    if card not in _PROMPTS:
        return N_("{name} can do nothing with this card."), f"card-{card}"
    return _PROMPTS[card][min(len(path) + view.steps, len(_PROMPTS[card]) - 1)], f"card-{card}"


def label(key: str, scene: Scene[House], choice: Choice) -> str:
    """What picking a key on the board would do."""
    action, place = choice.action(key), place_of(scene.view, key)
    if action:
        doing = narration.describe(action, scene.view, scene.names)
    else:
        doing = _("Pick {place}", place=place_name(place or key))
    return f"{doing}. {narration.place_text(scene.view, place or '')}".strip()


def remark(spot: str, house: House) -> Remark | None:
    """A sentence and a picture for a spot that has something to explain."""
    place = place_of(house, spot)
    if place is None and spot.startswith(EXIT):
        return _("Move Exit can bring the Exit to this corner."), "card-exit"
    if place is None:
        return _("Move Exit can move the Stairs, one tile at a time."), "card-exit"
    if place in _OUTSIDE:
        return _(_OUTSIDE[place]), place
    tile, text = house.tiles[place], narration.place_text(house, place)
    if tile.disk == "ghost":
        return explained("ghost", house, house.actor), "disk-ghost"
    if tile.mark:
        picture = "disk-back" if tile.disk else f"mark-{tile.mark}"
        return _("A marked tile.") + " " + text, picture
    if tile.trapdoor:
        return _("A trapdoor. Only the card Trap Door makes you drop to one."), "trapdoor"
    return None
