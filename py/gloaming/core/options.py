"""Options and editions, declared once: each with its kind, range, default and label.

Validation, the link, the set-up form and the rules page all work from these declarations.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from gloaming.core.i18n import N_, _
from gloaming.core.state import Json, Ruleset
from gloaming.core.validation import Field, TypedField


class Option(ABC):
    def __init__(self, key: str, label: str, default: Any) -> None:
        """`label` is untranslated."""
        self.key, self.label, self.default = key, label, default

    @abstractmethod
    def read(self, field: Field, known: Json) -> Any:
        """The checked value. `known` has `players`, and the options declared before this one."""

    def change(self, value: Any) -> Any:
        """What a link must say of a checked value: None for the default."""
        return None if value == self.default else value


class Flag(Option):
    def __init__(self, key: str, label: str, default: bool = False) -> None:
        super().__init__(key, label, default)

    def read(self, field: Field, known: Json) -> bool:
        return field.flag()


class HouseRule(Flag):
    """Its label says what holds when it is the other way than its default."""

    def __init__(self, key: str, label: str, picture: str, default: bool = False) -> None:
        super().__init__(key, label, default)
        self.picture = picture

    def holds(self, ruleset: Ruleset) -> bool:
        return self.default is not (self.key in ruleset.house_rules)


class Correction(HouseRule):
    """On in every new match, unless a program turns it off; its label says what holds then.

    Its `default` is that of a record: one that does not mention it was played without it.
    """


class HelpingHand(Option):
    """The seats that get the game's handicap. Its label tells such a seat what that is."""

    def __init__(self, label: str) -> None:
        super().__init__("helped", label, [])

    def read(self, field: Field, known: Json) -> list[int]:
        players = known["players"]
        return sorted({seat.number(0, players - 1) for seat in field.items(0, players)})


class Number(Option):
    def __init__(self, key: str, label: str, default: int, low: int, high: int) -> None:
        super().__init__(key, label, default)
        self.low, self.high = low, high

    def read(self, field: Field, known: Json) -> int:
        return field.number(self.low, self.high)


class Choice(Option):
    def __init__(self, key: str, label: str, choices: Sequence[str]) -> None:
        super().__init__(key, label, None)
        self.choices = choices

    def read(self, field: Field, known: Json) -> str:
        return field.one_of(self.choices)


class Spot(Choice):
    """One of some squares, picked on a picture that is `size` squares wide and high."""

    def __init__(
        self, key: str, label: str, picture: str, size: int, places: dict[str, tuple[int, int]]
    ) -> None:
        """`places` has each square's column and row, from 0."""
        super().__init__(key, label, list(places))
        self.picture, self.size, self.places = picture, size, places


class Cast(Choice):
    """A different hero for each seat; by default, the first ones in order."""

    def read(self, field: Field, known: Json) -> Any:
        players = known["players"]
        if field.value is None:
            return list(self.choices[:players])
        cast = [hero.one_of(self.choices) for hero in TypedField.of(field).items(players, players)]
        if len(set(cast)) < players:
            field.fail(_("each seat needs a hero of its own"))
        return cast

    def change(self, value: Any) -> Any:
        return None if value == list(self.choices[: len(value)]) else value


class ListOf(Option):
    """Its key and label are those of `item`."""

    def __init__(self, item: Option, fewest: int, most: int, default: list[Any]) -> None:
        super().__init__(item.key, item.label, default)
        self.item, self.fewest, self.most = item, fewest, most

    def read(self, field: Field, known: Json) -> list[Any]:
        return [self.item.read(item, known) for item in field.items(self.fewest, self.most)]


class Group(Option):
    """Its values come in the order declared, so that the order in a file changes no shuffle."""

    def __init__(self, key: str, label: str, *members: Option) -> None:
        super().__init__(key, label, {one.key: one.default for one in members if one.default})
        self.members = {member.key: member for member in members}

    def read(self, field: Field, known: Json) -> Json:
        field.entries(self.members)
        values: Json = {}
        for key, member in self.members.items():
            values[key] = member.read(field.get(key, member.default), known | values)
        return values

    def change(self, value: Json) -> Json | None:
        changes = {key: member.change(value[key]) for key, member in self.members.items()}
        return {key: change for key, change in changes.items() if change is not None} or None


class Variants(Group):
    """The options that change the rules. A position has them too, under the same keys."""

    def __init__(self, *house_rules: HouseRule, helping_hand: HelpingHand | None = None) -> None:
        rules = Group("rules", N_("House rules"), *house_rules)
        super().__init__("variants", "", *filter(None, [rules, helping_hand]))
        self.helping_hand, self.all_rules = helping_hand, house_rules
        self.corrections = [rule for rule in house_rules if isinstance(rule, Correction)]
        self.house_rules = [rule for rule in house_rules if rule not in self.corrections]

    def corrected(self, given: Json) -> Json:
        """For a new match: `given`, with each correction on that it does not mention."""
        rules = {} if given.get("rules") is None else given["rules"]
        if not isinstance(rules, dict):
            return given  # Reading it will say what is wrong.
        return given | {"rules": {rule.key: True for rule in self.corrections} | rules}

    def chosen(self, given: Field, players: int) -> Json | None:
        """Those among `given`, which may hold other keys, that differ from their defaults."""
        own = {key: given.value[key] for key in self.members if given.get(key).value is not None}
        return self.change(self.read(Field(own, given.error), {"players": players}))

    def ruleset(self, version: int, chosen: Json | None) -> Ruleset:
        if not chosen:
            return Ruleset(version)
        rules, helped = [frozenset(chosen.get(key, ())) for key in ("rules", "helped")]
        return Ruleset(version, rules, helped)

    def changed(self, ruleset: Ruleset) -> list[HouseRule]:
        """The rules that are the other way than in a new match."""
        turned = [rule for rule in self.house_rules if rule.key in ruleset.house_rules]
        return turned + [rule for rule in self.corrections if not rule.holds(ruleset)]

    def of(self, ruleset: Ruleset) -> Json:
        """As a position has them: the rules that are changed, and every correction."""
        rules = {
            rule.key: rule.holds(ruleset)
            for rule in self.all_rules
            if rule.key in ruleset.house_rules or rule in self.corrections
        }
        values = {"rules": rules, "helped": sorted(ruleset.helped)}
        return {key: value for key, value in values.items() if value}


class Box(Group):
    """What is in a game's box, which an owner may correct in a file: the option `edition`."""

    def __init__(self, label: str, *members: Option, check: Callable[[Json, Field], None]) -> None:
        """`check` refuses values that are each in range, but do not fit together."""
        super().__init__("edition", label, *members)
        self._check = check

    def complete(self, written: Field, options: Json) -> Any:
        """The corrections for a new match: those written, and whatever has to follow them.

        Links and positions are taken literally, so that they never change their meaning.
        """
        return written.value

    def read(self, field: Field, known: Json) -> Json:
        corrections = TypedField(
            {} if field.value is None else field.value, field.error, field.path
        )
        values = super().read(corrections, known)
        self._check(values, corrections)
        return values
