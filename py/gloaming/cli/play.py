"""A whole game in the terminal."""

import sys
from collections.abc import Sequence
from textwrap import fill

from gloaming.bots.custom import Chooser
from gloaming.bots.hints import suggest
from gloaming.cli import replay
from gloaming.core.diagram.text import harmless
from gloaming.core.errors import IllegalAction
from gloaming.core.evaluation import run_to_end
from gloaming.core.match import Match
from gloaming.core.state import ONLOOKER

HELP = "Type an action or its number, or: list, hint, undo, board, link, quit."
_MOST_NUMBERED = 30
_MOST_GROUPS = 16
_RECALLED = 8  # Lines of the log, after the screen has been cleared.
_CLEAR_SCREEN = "\x1b[2J\x1b[3J\x1b[H"


class Game:
    def __init__(self, match: Match, bots: dict[int, Chooser]) -> None:
        self.match, self.bots = match, bots
        self.people = [seat for seat in range(match.record.players) if seat not in bots]
        self._told = 0  # The plies whose events have been printed.
        self._viewer = self.people[0] if len(self.people) == 1 else ONLOOKER

    def play(self) -> None:
        """To the end, or until someone leaves."""
        match = self.match
        if self.people:
            print(HELP)
        while (seat := match.to_move) is not None:
            self._tell()
            if seat in self.bots:
                match.play(self.bots[seat](match))
            elif len(actions := match.legal_actions()) == 1:
                match.play(actions[0])
            elif not self._ask(seat, actions):
                return
        self._tell()
        print("", match.text(), sep="\n")

    def _tell(self) -> None:
        """Where several people read along, the log keeps everyone's secrets."""
        reader = self.people[0] if len(self.people) == 1 else ONLOOKER
        for line in replay.log(self.match, reader, self._told):
            print(line)
        self._told = len(self.match.history)

    def _ask(self, seat: int, actions: list[str]) -> bool:
        """Until the match has changed; False if the person leaves."""
        match, name = self.match, harmless(self.match.names[seat])
        if seat != self._viewer and match.record.game.has_secrets and sys.stdin.isatty():
            print(_CLEAR_SCREEN, *replay.log(match, ONLOOKER)[-_RECALLED:], match.text(), sep="\n")
            input(f"Only {name} may look now. Press Enter. ")
        self._viewer = seat
        print("", match.text(seat), *offer(actions), sep="\n")
        spellings = {action.lower(): action for action in actions}
        spellings |= {str(number): action for number, action in enumerate(actions, 1)}
        while (line := " ".join(input(f"{name}> ").split())).lower() not in ("quit", "q"):
            try:
                if line.lower() == "undo":
                    self._undo()
                elif answer := self._answer(line.lower(), seat, actions):
                    print(answer)
                    continue
                else:
                    match.play(spellings.get(line.lower()) or _as_listed(line))
                return True
            except IllegalAction as refusal:
                print(harmless(str(refusal)))
        return False

    def _answer(self, command: str, seat: int, actions: list[str]) -> str | None:
        match command:
            case "" | "help" | "?":
                return HELP
            case "list":
                return _numbered(actions)
            case "hint":
                return harmless("{}: {}".format(*run_to_end(suggest(self.match))))
            case "board":
                return self.match.text(seat)
            case "link":
                return self.match.link()
        if command.isdecimal() and command not in map(str, range(1, len(actions) + 1)):
            return f"The actions have the numbers 1 to {len(actions)}."
        return None

    def _undo(self) -> None:
        """Back to the last choice that a person made."""
        history = self.match.history
        for ply in reversed(range(len(history) - 1)):
            state = history[ply].state
            if state.to_move in self.people and len(state.legal_actions()) > 1:
                print(f"Taken back: {history.actions[ply].split()[0]}")
                while len(history) > ply + 1:
                    self.match.undo()
                self._told = len(history)
                return
        raise IllegalAction("nothing-to-undo", "There is nothing to take back.")


def _as_listed(line: str) -> str:
    """With a capital for squares and faces only, so that a refusal can give the real reason."""
    words = line.lower().split()
    return " ".join(w.title() if len(w) == 1 or w[2:].isdecimal() else w for w in words)


def offer(actions: Sequence[str]) -> list[str]:
    """The legal actions, in a few lines even when there are hundreds."""
    if len(actions) <= _MOST_NUMBERED:
        return [_numbered(actions)]
    endings: dict[str, list[str]] = {}
    for action in actions:
        start, _space, last = action.rpartition(" ")
        endings.setdefault(start, []).append(last)
    if len(endings) <= _MOST_GROUPS:
        lines = [
            f"{start}: {' '.join(ends)}" if start else ends[0] for start, ends in endings.items()
        ]
    else:
        words = dict.fromkeys(word for action in actions for word in action.split()[1:])
        lines = [f"Such as `{actions[0]}`, with any of: {' '.join(words)}"]
    lines.append(f"`list` numbers all {len(actions)} actions.")
    return [fill(line, 79, subsequent_indent="    ") for line in lines]


def _numbered(actions: Sequence[str]) -> str:
    items = [f"{number:>3}) {action}" for number, action in enumerate(actions, 1)]
    width = max(map(len, items)) + 1
    across = max(1, 79 // width)
    rows = [items[at : at + across] for at in range(0, len(items), across)]
    return "\n".join("".join(item.ljust(width) for item in row).rstrip() for row in rows)
