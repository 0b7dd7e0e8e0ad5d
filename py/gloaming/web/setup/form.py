"""The set-up form as a `SetUp`, both ways. `home.js` runs the form itself."""

from typing import Any

import js

from gloaming.core.i18n import _, ngettext
from gloaming.core.options import Cast, Flag
from gloaming.core.state import Json
from gloaming.games import GAMES
from gloaming.session.family.boxes import Shelf
from gloaming.session.family.length import links, minutes
from gloaming.session.family.table import Seat, SetUp
from gloaming.session.family.work import unfinished
from gloaming.session.saving.choices import Choices
from gloaming.web.browser import dom
from gloaming.web.browser.storage import saves
from gloaming.web.widgets.speech import speech

_form = dom.by_id("setup-form")


def game_of_form() -> str:
    return str(_field("game").value)


def _field(name: str) -> Any:
    return _form.elements.namedItem(name)


def _own(game: str, name: str) -> Any:
    """That game's control, if it has one: several games may have an option of one name."""
    return _form.querySelector(f"[data-for={game}][name={name}], [data-for={game}] [name={name}]")


def _cast(game: str, seat: int) -> Any:
    options = GAMES[game].options.members.values()
    return next((_own(game, f"{one.key}{seat}") for one in options if isinstance(one, Cast)), None)


def _flags(game: str) -> dict[str, Any]:
    keys = [one.key for one in GAMES[game].options.members.values() if isinstance(one, Flag)]
    return {key: switch for key in keys if (switch := _own(game, key))}


def remembered(game: str) -> Json:
    """The house rules and the box with which this device plays that game."""
    choices, rules = Choices(saves), {}
    for name, on in js.gloamingHome.takeSwitchedRules():
        choices.set(name, on)
    for rule in GAMES[game].variants.house_rules:
        _own(game, rule.key).checked = on = choices.get(f"rule.{game}.{rule.key}") is True
        rules[rule.key] = rule.default != on
    options: Json = {"rules": rules}
    if box := GAMES[game].box and Shelf(saves, game).chosen():
        options["edition"] = box.edition
    return options


def read_form() -> SetUp:
    """All but a chosen edition file, which has to be waited for."""
    game, seats = game_of_form(), []
    for seat in range(int(_field("players").value)):
        kind, cast = _field(f"kind{seat}").value, _cast(game, seat)
        young = kind in ("here", "link") and _field(f"young{seat}").checked
        helped = bool(GAMES[game].variants.helping_hand) and _field(f"helped{seat}").checked
        name = _field(f"name{seat}").value.strip()
        chores = young and _field(f"chores{seat}").checked
        seats.append(Seat(name, kind, cast.value if cast else None, young, helped, chores))
    options = remembered(game) | {key: switch.checked for key, switch in _flags(game).items()}
    quick, by_hand = [
        bool((box := _own(game, name)) and box.checked) for name in ("quick", "by-hand")
    ]
    return SetUp(game, seats, options, quick, by_hand)


def fill_form(table: SetUp) -> None:
    """Opens the form with these players. Options that the table leaves out stay as they are."""
    game = table.game
    _field("players").value = str(len(table.seats))
    for number, seat in enumerate(table.seats):
        _field(f"name{number}").value, kind = seat.name, _field(f"kind{number}")
        kind.value = seat.kind
        kind.value = kind.value or "normal"  # This site has no such bot.
        _field(f"young{number}").checked = seat.young
        _field(f"chores{number}").checked = seat.chores
        _field(f"helped{number}").checked = seat.helped
        if seat.hero and (cast := _cast(game, number)):
            cast.value = seat.hero
            js.gloamingHome.keepHeroesApart(cast)
    switches = {"quick": table.quick, "by-hand": table.by_hand}
    switches |= {key: table.options[key] for key in _flags(game) if key in table.options}
    for name, on in switches.items():
        if switch := _own(game, name):
            switch.checked = on
    js.gloamingHome.openSetup(game)


def refresh() -> None:
    """The parts of the form that take Python: the length, the boxes and the voice."""
    table = read_form()
    expected = minutes(table)
    dom.by_id("setup-minutes").textContent = expected and ngettext(
        "Expect about {n} minute.", "Expect about {n} minutes.", expected
    )
    if counts := links(table):
        devices, literal, fewer = counts
        dom.by_id("links-expected").textContent = _(
            "By link on {devices} devices, expect about {literal} links,"
            " or {fewer} with standing orders.",
            devices=devices,
            literal=literal,
            fewer=fewer,
        )
    has_a_child = any(seat.young for seat in table.seats)
    dom.by_id("no-voice").hidden = not has_a_child or bool(speech.voice())
    if has_a_child:
        speech.unlock()
    if GAMES[table.game].box:
        _list_boxes(Shelf(saves, table.game))
    drafts = [
        dom.button("", "box", _("Go on with {name} (not saved)", name=name), argument=key)
        for key, name in unfinished(saves, table.game)
    ]
    dom.fill(dom.by_id("box-drafts"), drafts)
    js.gloamingHome.countOptions()


def _list_boxes(shelf: Shelf) -> None:
    menu, chosen = dom.by_id("box-menu"), shelf.chosen()
    choices = [dom.h("option", "", name, value=name) for name in shelf.names()]
    menu.replaceChildren(dom.h("option", "", _("The standard box"), value=""), *choices)
    menu.value = chosen.name if chosen else ""
    menu.hidden = not choices or bool(js.gloamingHome.edition)
    dom.by_id("box-in-use").textContent = "" if menu.hidden else menu.value


def _choose_box(event: Any) -> None:
    Shelf(saves, game_of_form()).choose(event.target.value)


dom.listen(dom.by_id("box-menu"), "change", _choose_box)
speech.on_voices = lambda: refresh() if dom.by_id("setup").open else None
