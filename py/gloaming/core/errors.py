"""Everything that bad input can raise."""


class GloamingError(Exception):
    """Bad input. The text says why in a sentence; `code` says it in a word, for programs."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[1])


class IllegalAction(GloamingError):
    """An action that the rules do not allow now."""


class BadLink(GloamingError):
    """Text that holds no whole link."""


class BadPosition(GloamingError):
    """A position from which no game can be played."""


class BadOptions(GloamingError):
    """A game, seed, seat, option or edition that does not exist or does not fit."""
