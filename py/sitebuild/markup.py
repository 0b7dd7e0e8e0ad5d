"""The parts of index.html that come from the games' specs.

They are written by the build, so that the home screen and the set-up form work while Python loads.
"""

from html import escape
from typing import Any

from gloaming.core.options import Cast, Flag
from gloaming.core.rivals import RIVALS
from gloaming.core.spec import GameSpec
from gloaming.core.state import Ruleset
from gloaming.games import GAMES


def fill_in(page: bytes) -> bytes:
    games = GAMES.values()
    sheets = dict.fromkeys(game.looks.style_sheet for game in games)
    parts = {
        "style sheets": [f'<link rel="stylesheet" href="static/{sheet}">' for sheet in sheets],
        "games": [_card(game) for game in games],
        "rules": [_button(f'data-do="rules" data-with="{next(iter(GAMES))}"', "rules", "Rules")],
        "rivals": [
            f'<option value="{key}" data-rival data-t hidden disabled>{escape(rival.name)}</option>'
            for key, rival in RIVALS.items()
        ],
        "seat options": [control for game in games for control in _seat_options(game)],
        "helping hand": [line for game in games for line in _helping_hand(game)],
        "house rules": [control for game in games for control in _house_rules(game)],
        "options": [control for game in games for control in _options(game)],
    }
    for name, lines in parts.items():
        page = page.replace(f"<!-- build: {name} -->".encode(), "\n".join(lines).encode())
    return page


def _button(attributes: str, icon: str, label: str) -> str:
    symbol = f'<span class="icon icon-{icon}" aria-hidden="true"></span>'
    return f'<button type="button" {attributes}>{symbol}<span data-t>{label}</span></button>'


def _card(game: GameSpec[Any]) -> str:
    name, looks, seats = game.name, game.looks, game.players
    count = f'<span class="count">{seats[0]}–{seats[-1]} <span data-t>players</span></span>'
    facts = f'data-players="{seats[-1]}" data-avatars="{" ".join(looks.avatars)}"'
    return f"""<article class="game-card" aria-labelledby="title-{name}">
<img src="static/art/cover-{name}.svg" alt="" width="640" height="360" loading="lazy">
<h2 id="title-{name}" data-t>{escape(looks.title)}</h2>
<p><span data-t>{escape(looks.blurb)}</span> {count}</p>
<div class="card-buttons">
{_button(f'class="primary" data-do="play-now" data-with="{name}"', "play", "Play now")}
{_button(f'data-setup="{name}" {facts}', "people", "Choose players")}
{_button(f'class="quiet" data-do="learn" data-with="{name}"', "learn", "Learn to play")}
</div></article>"""


def _seat_options(game: GameSpec[Any]) -> list[str]:
    return [
        f'<select name="{cast.key}" class="cast" data-for="{game.name}"'
        f' aria-label="{escape(cast.label)}" data-t-attr="aria-label">'
        + "".join(f'<option value="{hero}">{hero.title()}</option>' for hero in cast.choices)
        + "</select>"
        for cast in game.options.members.values()
        if isinstance(cast, Cast)
    ]


def _options(game: GameSpec[Any]) -> list[str]:
    flags = [flag for flag in game.options.members.values() if isinstance(flag, Flag)]
    quick = game.quick_form
    own = [flag for flag in flags if not (quick and flag.key in quick.options)]
    switches = [(flag.key, flag.label, flag.default) for flag in own]
    if quick:
        switches.append(("quick", quick.label, False))
    if game.policy.is_setting_up(game.set_up(game.players[0], {}, Ruleset(game.rules_version))):
        switches.append(("by-hand", "Place the pieces ourselves, as the rules say", False))
    return [
        f'<label class="switch" data-for="{game.name}">'
        f'<input type="checkbox" name="{key}"{" checked" * on}>'
        f"<span data-t>{escape(label)}</span></label>"
        for key, label, on in switches
    ]


def _picture(name: str) -> str:
    return f'<img src="static/art/{name}.svg" alt="" class="{name}" loading="lazy">'


def _helping_hand(game: GameSpec[Any]) -> list[str]:
    hand = game.variants.helping_hand
    return [f'<q data-for="{game.name}" data-t>{escape(hand.label)}</q>'] if hand else []


def _house_rules(game: GameSpec[Any]) -> list[str]:
    """A switch is on where its rule is the other way than the default."""
    return [
        f'<label class="switch" data-for="{game.name}">'
        f'<input type="checkbox" name="{rule.key}">'
        f"{_picture(rule.picture)}<span data-t>{escape(rule.label)}</span></label>"
        for rule in game.variants.house_rules
    ]
