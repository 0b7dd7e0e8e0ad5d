"""The page's connection to one relay: it notices a dead socket, and backs off when told to."""

from collections.abc import Callable
from functools import partial
from math import inf

from gloaming.session.mailbox.network import Connection, Network
from gloaming.session.mailbox.trouble import Trouble, named_by

ANSWER_SECONDS = 8
AWAKE_SECONDS = 2  # For a socket that has slept. It is quicker to open another than to wait.
LOOK_AGAIN_SECONDS = 45  # Nothing else shows that a quiet socket is alive.
_FIRST_PAUSE, _LONGEST_PAUSE, _LONGEST_RETRY = 15, 900, 60


class Relay:
    def __init__(
        self,
        url: str,
        network: Network,
        on_event: Callable[["Relay", str, str], None],
        on_change: Callable[[], None],
    ) -> None:
        self.url, self._network = url, network
        self._on_event, self._on_change = on_event, on_change
        self._connection: Connection | None = None
        self._is_open = False
        self._asked: frozenset[str] = frozenset()
        self._pending: set[str] = set()  # The authors of events that await an answer.
        self._look_due = self._receipt_due = inf
        self._look_at = self._connect_at = self.resumes_at = -inf
        self._drops = self._refusals = 0
        self._unreachable: Trouble | None = None
        self._refusal: Trouble | None = None
        self.followed: frozenset[str] = frozenset()  # Authors whose events now come as they happen.
        self.looks = 0  # Rises each time that the relay is asked for all that it keeps.

    @property
    def trouble(self) -> Trouble | None:
        return self._unreachable or self._refusal

    def is_busy_with(self, author: str) -> bool:
        return author in self._pending

    def is_ready_for(self, author: str) -> bool:
        return author in self.followed and self._look_due == inf and author not in self._pending

    def settle(self, authors: frozenset[str]) -> None:
        """Does what is due, to follow these authors."""
        now = self._network.now()
        if not authors:
            self._disconnect()
        elif now >= self._receipt_due:
            # Once, that is a socket that died. Twice, it is a relay that takes nothing.
            self._pause("no-relay" if self._refusals else None)
            self._drop()
        elif now >= self._look_due:
            self._drop()
        if authors and not self._connection and now >= self._connect_at:
            self._look_due = now + ANSWER_SECONDS
            self._connection = self._network.connect(self.url, self._on_open, self._drop)
        elif self._is_open and (authors != self._asked or now >= self._look_at):
            self._look(authors, ANSWER_SECONDS)

    @property
    def due(self) -> float:
        """When `settle` next has something to do."""
        if not self._connection:
            return self._connect_at
        return min(self._look_due, self._receipt_due, self._look_at if self._is_open else inf)

    def wake(self) -> None:
        """It tries again at once, unless the relay itself has asked for a pause."""
        if self._refusal == "no-relay":
            self.resumes_at = -inf
        if self._is_open:
            self.followed = frozenset()  # Whatever comes now may be hours old.
            self._look(self._asked, AWAKE_SECONDS)
        elif self._unreachable in (None, "no-relay"):
            self._disconnect()
            self._connect_at, self._drops, self._unreachable = -inf, 0, None

    def forget(self, author: str) -> None:
        """So that all of its events are asked for anew."""
        self._asked -= {author}
        self.followed -= {author}

    # Reading

    def _on_open(self) -> None:
        self._is_open = True
        self._on_change()

    def _look(self, authors: frozenset[str], patience: float) -> None:
        assert self._connection
        now = self._network.now()
        self._asked, self._look_at = authors, now + LOOK_AGAIN_SECONDS
        self._look_due = now + patience
        self.looks += 1
        on_event = partial(self._on_event, self)
        self._connection.subscribe(sorted(authors), on_event, self._on_end, self._on_refusal)

    def _on_end(self) -> None:
        if self.followed:  # The connection has lasted.
            self._drops = 0
        self.followed, self._look_due, self._unreachable = self._asked, inf, None
        self._on_change()

    def _on_refusal(self, reason: str) -> None:
        self._drop()
        self._unreachable = named_by(reason)
        self._connect_at = self._network.now() + _pause_after(self._drops)

    def _drop(self) -> None:
        """A connection that had worked is opened again without a word."""
        if self._drops or not self._is_open:
            self._unreachable = "no-relay"
        self._disconnect()
        self._connect_at = self._network.now() + min(2**self._drops - 1, _LONGEST_RETRY)
        self._drops += 1
        self._on_change()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._is_open = None, False
        self._asked = self.followed = frozenset()
        self._look_due = self._receipt_due = inf
        self._pending.clear()

    # Writing

    def publish(self, author: str, event: str, on_kept: Callable[[], None]) -> None:
        assert self._connection
        self._pending.add(author)
        self._receipt_due = min(self._receipt_due, self._network.now() + ANSWER_SECONDS)
        self._connection.publish(event, partial(self._on_answer, author, on_kept))

    def _on_answer(self, author: str, on_kept: Callable[[], None], reason: str | None) -> None:
        self._pending.discard(author)
        self._receipt_due = self._network.now() + ANSWER_SECONDS if self._pending else inf
        if reason is None or reason.startswith("duplicate"):
            self._refusal, self._refusals, self._drops = None, 0, 0
            on_kept()
        else:
            self._pause(named_by(reason))
        self._on_change()

    def _pause(self, trouble: Trouble | None) -> None:
        self._refusal, self._refusals = trouble, self._refusals + 1
        if trouble:
            pause = _LONGEST_PAUSE if trouble == "proof-of-work" else _pause_after(self._refusals)
            self.resumes_at = self._network.now() + pause


def _pause_after(failures: int) -> float:
    return min(_FIRST_PAUSE << (failures - 1), _LONGEST_PAUSE)
