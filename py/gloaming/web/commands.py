"""Every command that is not a screen's or a dialog's own, and the function that it runs.

A control names its command in `data-do`, and an argument in `data-with`. A function is given as
`module:name`, so that its module is imported at the first use, and the page starts sooner.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from gloaming.web.page import Page

# Each is handed the page.
_ANYWHERE = {
    "home": "opening:home",
    "start-game": "opening:start",
    "resume": "opening:resume",
    "open-link": "opening:open_text",
    "open-older": "opening:open_older",
    "open-box": "setup.box_editor:open_link",
    "learn": "opening:learn",
    "puzzle": "puzzles.opening:open_puzzle",
    "puzzles": "puzzles.dialogs:choose",
    "host": "live.joining:host",
    "resume-remote": "live.joining:resume",
    "open-sealed": "live.joining:open_sealed",
    "setup": "setup.starting:open_form",
    "play-now": "setup.starting:play_now",
    "friend": "setup.friend:choose_game",
    "friends-news": "live.news:check",
    "reconnect": "live.news:reconnect",
    "next-level": "setup.starting:play_next_level",
    "start": "setup.starting:start",
    "refresh-form": "setup.starting:refresh_form",
    "check-edition": "setup.starting:check_edition",
    "box": "setup.box_editor:go_on",
    "edit-box": "setup.box_editor:edit_the_box_in_use",
    "menu": "dialogs.menu:show",
    "toggle": "dialogs.menu:toggle",
    "rules": "dialogs.rules:show",
    "journey": "dialogs.journey:show_map",
    "night": "dialogs.journey:show_night",
    "attempt": "dialogs.journey:attempt",
    "attempt-helped": "dialogs.journey:attempt_helped",
    "graduate": "dialogs.graduation:show",
    "players": "dialogs.players:show",
    "export": "dialogs.transfer:export",
    "import": "dialogs.transfer:pick_or_import",
    "make-room": "dialogs.storage_full:show",
}
# Each is handed the page, and the presenter of the table at which it was given.
_ANY_TABLE = {
    "menu": "dialogs.menu:show_at_table",
    "log": "dialogs.menu:show_log",
    "rules": "dialogs.rules:show_at_table",
}
_PLAYED = _ANY_TABLE | {"board-text": "dialogs.menu:show_board_text"}
_SAVED = _PLAYED | {
    "result": "dialogs.result:show",
    "variants": "dialogs.variants:show",
    "see-box": "setup.box_editor:edit_the_box_in_play",
    "young-players": "dialogs.young_players:show",
    "make-room": "dialogs.storage_full:show_at_table",
}
_AT_A_TABLE = {
    "local": _SAVED
    | {
        "share": "dialogs.sharing:show",
        "goals": "dialogs.journey:show_goals",
        "welcome": "dialogs.welcome:show",
        "who": "dialogs.who:ask",
        "claim": "opening:claim",
        "rematch": "opening:rematch",
        "review": "opening:review",
        "live": "opening:offer_live",
        "consent": "live.consent:ask",
        "go-live": "live.joining:by_script",
    },
    "remote": _SAVED
    | {
        "share": "live.room_dialog:show",
        "remind": "live.room_dialog:remind",
        "move-seat": "live.room_dialog:move_seat",
        "who": "live.seat_dialog:ask",
        "live": "live.consent:ask",
        "go-live": "live.joining:by_script",
        "review": "live.joining:review",
    },
    "lesson": _PLAYED,
    "puzzle": _PLAYED
    | {
        "result": "puzzles.dialogs:congratulate",
        "share-puzzle": "puzzles.dialogs:share",
        "other-puzzles": "puzzles.dialogs:choose_another",
    },
    "review": _ANY_TABLE,
}


def find(page: Page, name: str) -> Callable[..., object] | None:
    presenter = page.screen.presenter
    if presenter and (path := _AT_A_TABLE[presenter.kind].get(name)):
        return partial(_function(path), page, presenter)
    return partial(_function(_ANYWHERE[name]), page) if name in _ANYWHERE else None


def _function(path: str) -> Callable[..., object]:
    module, name = path.split(":")
    function: Callable[..., object] = getattr(import_module(f"gloaming.web.{module}"), name)
    return function
