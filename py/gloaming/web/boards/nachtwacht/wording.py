"""What the board says: prompts, the names of targets, and what a tapped thing is."""

from collections.abc import Mapping

from gloaming.core.i18n import N_, _, ngettext
from gloaming.core.spec import Remark
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.text import narration
from gloaming.session.scene import Scene
from gloaming.web.boards.nachtwacht.choice import Choice

Percentages = tuple[int, int]  # Of a capture next turn, and of being sent home.

_FALLS_ASLEEP = N_("{place} falls asleep: {who}.")
_CUBE_DIE = {
    "tilt": N_("The dark blue die says tilt: tip the cube, so that another face falls asleep."),
    "portal": N_("The dark blue die says portal: you may move one portal to a free square."),
    "blank": N_("The dark blue die is blank: the cube stays as it is."),
}
_PURPOSES = {
    "hero": N_("End on a monster to capture it."),
    "monster": N_("A rival it ends on goes home."),
}


def prompt(scene: Scene[Nachtwacht], choice: Choice) -> Remark:
    sentence, picture = _task(scene, choice)
    purpose = _PURPOSES.get(choice.task)
    return " ".join([sentence, _(purpose)]) if purpose else sentence, picture


def _task(scene: Scene[Nachtwacht], choice: Choice) -> Remark:
    view, seat = scene.view, scene.view.to_move
    name, hero = scene.names[seat], narration.avatar(view, seat)
    match choice.task:
        case "start":
            return _("{name}, pick a light blue square to start on.", name=name), hero
        case "home":
            return _("{name}, a monster got you! Pick a start square.", name=name), hero
        case "place":
            return _("{name}, pick a monster and put it on a lit lair.", name=name), hero
        case "hero" if not view.hero_walks(seat).gait.exact:
            most = view.hero_steps(seat, view.dice[0])
            return _("{name}, walk to a lit square. Most steps: {n}.", name=name, n=most), hero
        case "hero":
            return ngettext(
                "{name}, walk {n} step to a lit square.",
                "{name}, walk {n} steps to a lit square.",
                view.dice[0],
                name=name,
            ), hero
        case "monster" if not view.monster_walks(seat).gait.exact:
            text = N_("{name}, move this monster to a lit square.")
            text = text if choice.held else N_("{name}, pick a monster to move.")
            return _(text, name=name), narration.dice_art(view.dice)[1]
        case "monster" if choice.held:
            return ngettext(
                "{name}, move this monster {n} step to a lit square.",
                "{name}, move this monster {n} steps to a lit square.",
                view.dice[1],
                name=name,
            ), narration.monster_art(view, view.monsters[choice.held])
        case "monster":
            return ngettext(
                "{name}, pick a monster to move {n} step.",
                "{name}, pick a monster to move {n} steps.",
                view.dice[1],
                name=name,
            ), narration.dice_art(view.dice)[1]
        case "tilt":
            return _(
                "{name}, tilt the cube: pick the face that falls asleep.", name=name
            ), "die-tilt"
        case "portal" if choice.held:
            return _("{name}, pick a free square for this portal.", name=name), "portal"
        case "portal":
            return _("{name}, pick a portal to move, or leave them.", name=name), "die-portal"
    return narration.waiting(view, scene.names)


def confirmation(scene: Scene[Nachtwacht], choice: Choice) -> Remark:
    doing = narration.describe(choice.action(choice.armed) or "", scene.view, scene.names)
    return doing, prompt(scene, choice)[1]


def legend(
    scene: Scene[Nachtwacht],
    choice: Choice,
    odds: Mapping[str, Percentages],
    pointed: str | None = None,
) -> Remark | None:
    """`pointed` is the key under the mouse, or with the focus."""
    previewed = pointed if pointed in choice.options() else choice.armed
    if choice.task == "tilt":
        sentences = [who_is_on(scene, scene.view.down, N_("{place} wakes up: {who}."))]
        if previewed:
            sentences.insert(0, who_is_on(scene, previewed, _FALLS_ASLEEP))
        return " ".join(sentences), "asleep"
    if previewed and previewed in odds:
        return f"{narration.square_name(previewed)}. {_odds(odds[previewed])}", ""
    if odds:
        text = N_("Green middle: chance of a capture next turn. Red rim: of being sent home.")
        return _(text), ""
    if scene.aids and choice.task not in ("", "hero"):
        return _("The odds show when you pick where your hero walks."), ""
    return None


def who_is_on(scene: Scene[Nachtwacht], face: str, text: str) -> str:
    view = scene.view
    who = [name for name, at in zip(scene.names, view.heroes, strict=True) if at and at[0] == face]
    if count := sum(square[0] == face for square in view.monsters):
        who.append(ngettext("{n} monster", "{n} monsters", count))
    return _(text, place=narration.place_name(face), who=", ".join(who) or _("nobody is there"))


def what_is_left(view: Nachtwacht) -> Remark:
    scores = sorted([*view.monsters.values(), *view.unplaced])
    return ngettext(
        "{n} monster is left, worth {points}.",
        "{n} monsters are left, worth {points}.",
        len(scores),
        points=narration.points(sum(scores)),
    ), narration.monster_art(view, max(scores, default=1))


def _odds(odds: Percentages) -> str:
    text = N_("Chance of a capture next turn: {capture}%. Of being sent home: {home}%.")
    return _(text, capture=odds[0], home=odds[1])


def label(
    scene: Scene[Nachtwacht], choice: Choice, key: str, odds: Percentages | None = None
) -> str:
    """What picking `key` would do."""
    if action := choice.action(key):
        sentence = narration.describe(action, scene.view, scene.names)
        if choice.task == "tilt":
            return who_is_on(scene, key, _FALLS_ASLEEP)
        return f"{sentence} {_odds(odds)}" if odds else sentence
    square = narration.square_name(key)
    if choice.task == "portal":
        return _("Pick the portal on {square}.", square=square)
    score = scene.view.monsters[key]
    sentences = [_("Pick the monster worth {score} on {square}.", score=score, square=square)]
    for seat in choice.victims(key):
        sentences.append(_("It can send {name} home.", name=scene.names[seat]))
    return " ".join(sentences)


def why_stuck(scene: Scene[Nachtwacht], square: str) -> Remark:
    """Why a monster or a portal cannot be picked up."""
    view = scene.view
    if square[0] == view.down or square not in view.monsters:
        return about_square(scene, square)
    if not view.monster_walks(view.turn).gait.exact:
        picture = narration.monster_art(view, view.monsters[square])
        return _("This monster has no room to move."), picture
    return ngettext(
        "This monster has no room to move {n} step.",
        "This monster has no room to move {n} steps.",
        view.dice[1],
    ), narration.monster_art(view, view.monsters[square])


def about_die(view: Nachtwacht, index: int) -> Remark:
    dice = view.dice
    if index == 0 and view.heroes[view.turn] and not view.hero_walks(view.turn).gait.exact:
        text = N_(
            "The light blue die moves your hero. Most steps: {n}. End on a monster to capture it."
        )
        sentence = _(text, n=view.hero_steps(view.turn, dice[0]))
    elif index == 1 and not view.monster_walks(view.turn).gait.exact:
        text = N_(
            "The dark red die moves one monster. Most steps: {n}. A rival it ends on goes home."
        )
        sentence = _(text, n=dice[1])
    elif index == 0:
        sentence = ngettext(
            "The light blue die moves your hero exactly {n} step. End on a monster to capture it.",
            "The light blue die moves your hero exactly {n} steps. End on a monster to capture it.",
            dice[0],
        )
    elif index == 1:
        sentence = ngettext(
            "The dark red die moves one monster exactly {n} step. A rival it ends on goes home.",
            "The dark red die moves one monster exactly {n} steps. A rival it ends on goes home.",
            dice[1],
        )
    else:
        sentence = _(_CUBE_DIE[dice[2]])
    return sentence, narration.dice_art(dice)[index]


def about_sleep(down: str) -> Remark:
    text = N_("{place} is face down and asleep: nothing moves there until the cube tilts.")
    return _(text, place=narration.place_name(down)), "asleep"


def about_square(scene: Scene[Nachtwacht], square: str) -> Remark:
    view, edition = scene.view, scene.view.edition
    if square[0] == view.down:
        return about_sleep(square[0])
    if square in view.heroes:
        seat = view.heroes.index(square)
        return ngettext(
            "This is {name}, with {n} point.",
            "This is {name}, with {n} points.",
            view.scores[seat],
            name=scene.names[seat],
        ), narration.avatar(view, seat)
    if score := view.monsters.get(square):
        return ngettext(
            "End your walk on this monster to get {n} point.",
            "End your walk on this monster to get {n} points.",
            score,
        ), narration.monster_art(view, score)
    if square in view.portals:
        return _("A hero who steps on a portal may jump to any other portal."), "portal"
    if square in edition.starts:
        return _(
            "A start square: heroes begin here, and come back when a monster gets them."
        ), "start"
    if square in edition.lairs:
        return _("A lair: monsters begin the game on squares like this."), "lair"
    return narration.square_name(square), f"place-{square[0]}"
