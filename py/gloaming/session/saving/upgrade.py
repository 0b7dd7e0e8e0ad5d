"""Moves what the first release stored to today's keys, by importing it as that release's export."""

from contextlib import suppress

from gloaming.core.errors import BadOptions, GloamingError
from gloaming.core.evaluation import run_to_end
from gloaming.core.validation import Field
from gloaming.games import GAMES
from gloaming.session.family.boxes import Shelf
from gloaming.session.players.book import Book
from gloaming.session.saving.backup import import_rest
from gloaming.session.saving.choices import Choices
from gloaming.session.saving.entry import parse
from gloaming.session.saving.saves import Saves
from gloaming.session.saving.store import OLD_KEYS, PREFIX


def upgrade(saves: Saves, book: Book) -> None:
    """The old keys go once all has held. Until then it can be done again, to the same effect."""
    keys = [key for prefix in OLD_KEYS for key in saves.all_keys(prefix)]
    old = {key.removeprefix(PREFIX): saves.text(key) or "" for key in keys}

    def under(prefix: str) -> dict[str, str]:
        return {
            key.removeprefix(prefix): text for key, text in old.items() if key.startswith(prefix)
        }

    record = {
        f"{kind}s": [parse(text) for text in under(f"record.{kind}").values()]
        for kind in ("player", "result", "table")
    }
    solver = parse(old.get("record.solver", ""))
    file = Field({"version": 1, "record": record | {"solver": solver}}, BadOptions)
    run_to_end(import_rest(saves, book, file))
    choices = Choices(saves)
    for name in ("table", "solver"):  # This device's own outrank those of an old export.
        if f"record.{name}" in old:
            choices.offer(name, choices.get(name) or "", 1)
    for key, text in under("box.").items():
        game, _dot, name = key.partition(".")
        with suppress(GloamingError):  # The first release did not show such a box either.
            box = Field({"game": game, "name": name, "edition": parse(text)}, BadOptions)
            box["edition"].expect(box["edition"].value is not None, "")
            kept = Shelf(saves, box["game"].one_of(GAMES)).merge(box)
            if old.get(f"box-in-use.{game}") == name:
                choices.offer(f"box.{game}", kept, 1)
    for rule, text in under("rules.").items():
        choices.offer(f"rule.{rule}", text == "true", 1)
    if set(saves.unsaved(PREFIX)) <= set(keys):
        for key in keys:
            saves.remove(key)
