"""What a table needs to know of a game, beyond its rules: each game's `customs` module."""

from typing import Any, Protocol

from gloaming.core.game import Json


class Policy(Protocol):
    REVEALING: frozenset[str]  # Kinds of event that cannot be unseen: undo asks before crossing.

    def question(self, state: Any) -> str | None:
        """Names the moment, if the seat is only being asked whether it wants to interrupt."""

    def is_tense(self, state: Any) -> bool:
        """Whether that question is worth stopping for. May not depend on a secret."""

    def is_secret(self, state: Any) -> bool:
        """Whether others should look away while the seat decides."""

    def is_setting_up(self, state: Any) -> bool: ...

    def is_decided(self, state: Any) -> bool:
        """Whether the leader can no longer be caught."""

    def possible_orders(self, state: Any) -> dict[str, list[Any]]:
        """The standing orders that a seat can leave, each with the values that it can take."""

    def is_delegated(self, state: Any, orders: Json) -> bool:
        """Whether the seat's standing orders leave this decision to the computer."""

    def ordered_action(self, state: Any, orders: Json) -> str | None:
        """The action that the seat's standing orders prescribe, if any."""
