"""A remote game's line to the other devices: it merges what comes, saves, and posts what is new."""

import json
import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from gloaming.core.errors import BadLink, BadOptions, GloamingError
from gloaming.core.link.contents import Contents, read_link
from gloaming.core.link.envelope import MAX_TEXT
from gloaming.core.record import MAX_NAME
from gloaming.core.state import ONLOOKER
from gloaming.core.validation import Field
from gloaming.games import GAMES
from gloaming.sealed.link import rematch_number
from gloaming.session.remote.consent import (
    MOST_CALLED_OFF,
    Consent,
    called_off,
    consent_for,
    key_of,
)
from gloaming.session.remote.sealed import SealedSession
from gloaming.session.remote.seeded import SeededSession
from gloaming.session.saving.entry import parse, read_entry
from gloaming.session.saving.saves import SavedGame, stem_of
from gloaming.session.saving.shelved import Shelved

if TYPE_CHECKING:
    from gloaming.session.mailbox.office import Mailbox, Office
    from gloaming.session.mailbox.room import Kind

RemoteSession: TypeAlias = SealedSession | SeededSession


class Message(NamedTuple):
    """All that a device has to say. Only the links are signed."""

    seats: list[int]
    links: list[str]  # Its game; before that, the last of the game before, if some may lack it.
    reaction: str = ""  # A count and a word, so that the same one can be sent twice.
    called_off: Sequence[str] = ()  # The identities of rematches that it offers no longer.


def read_message(text: str, players: int) -> Message:
    seats, links, reaction, called_off = Field(parse(text), BadOptions).items(4, 4)
    return Message(
        [seat.number(0, players - 1) for seat in seats.items(0, players)],
        [link.text(MAX_TEXT) for link in links.items(1, 2)],
        reaction.text(40) if reaction.value else "",
        [identity.text(MAX_NAME) for identity in called_off.items(0, MOST_CALLED_OFF)],
    )


class Line:
    def __init__(self, saved: SavedGame, is_saved: bool = True) -> None:
        """It is not saved while whoever opened the link has not said who they are."""
        session = saved.session
        if isinstance(session, Shelved):
            session = SealedSession.wake(session)
        self.session = session if isinstance(session, RemoteSession) else SeededSession(session)
        saved.session = self.session
        self.saved, self.is_saved = saved, is_saved
        self.box: Mailbox | None = None
        self.heard: dict[str, Message] = {}  # By name.
        self._offers: dict[str, str] = {}  # The links of later games in this room, by identity.
        self.refusal: BadLink | None = None  # Of the last link that was not true.
        self.reactions: list[tuple[int, str]] = []  # Those that have yet to be shown.
        self.has_kept_a_copy = False  # Of moves that this game has gone on without.
        self._reaction = self._kept_split = ""
        self._posted: tuple[str, int | None] = "", None
        self._answered: int | None = None  # What it had said when it last answered by itself.

    # Consent

    @property
    def consent(self) -> Consent | None:
        return consent_for(self.saved.saves, self.session.delivery.room)

    @property
    def has_consent(self) -> bool:
        """Only the latest game of a room speaks in it."""
        return self.consent is not None and not self.later_game

    @property
    def later_game(self) -> str | None:
        latest = self.consent.latest if self.consent else self.saved.key
        is_another = latest != self.saved.key and self.saved.saves.text(latest)
        return latest if is_another else None

    def agree(self) -> None:
        """From now on this game's moves arrive by themselves."""
        self.session.set_room(self.session.delivery.room or os.urandom(16).hex())
        name = self.consent.name if self.consent else os.urandom(8).hex()
        self.saved.saves.note(
            key_of(self.session.delivery.room), json.dumps(Consent(name, self.saved.key))
        )
        self.is_saved = True

    def withdraw(self) -> None:
        self.saved.saves.remove(key_of(self.session.delivery.room))
        self.close()

    # The mailbox

    def open(self, office: "Office", changed: Callable[[], object], attend: bool = True) -> None:
        """Without consent, it does nothing. `changed` has to call `settle`."""

        def on_news() -> None:
            self._note_who_is_present()
            self._keep_other_ways()
            changed()

        def hear(name: str, text: str) -> None:
            before = self.session.said
            self._hear(name, text)
            self._answered = self.session.said if before == self._posted[1] else None
            on_news()

        if self.has_consent and (consent := self.consent) and not self.box:
            self.box = office.open(self.session.delivery.room or "", consent.name, hear, on_news)
            self.box.attend(attend)
            self.settle()

    @property
    def is_current(self) -> bool:
        """Not once another screen or tab has taken the game on."""
        return bool(self.box and self.box.is_open and self.saved.wrote_last())

    def close(self) -> None:
        if self.box:
            self.box.close()
        self.box, self._posted, self.session.present = None, ("", None), set()

    def _hear(self, name: str, text: str) -> None:
        try:
            message = read_message(text, self.session.match.record.players)
            links = [(link, read_link(link, GAMES.values())) for link in message.links]
        except GloamingError as error:
            self.refusal = error if isinstance(error, BadLink) else None
            return
        self._note_who_is_present()
        own = self.session.match.record.identity()
        for link, contents in links:
            if contents.record.identity() == own:
                self.receive(link)
            elif self._is_later(contents):
                self._offers[contents.record.identity()] = link
        if name != (self.consent and self.consent.name):
            before, self.heard[name] = self.heard.get(name), message
            if before and message.seats and message.reaction not in ("", before.reaction):
                self.reactions.append((message.seats[0], message.reaction.partition(" ")[2]))

    def _is_later(self, contents: Contents) -> bool:
        """Of two rematches that were offered at once, the one with the lower seed counts."""
        session, record = self.session, contents.record
        if not contents.is_sealed or record.players != session.match.record.players:
            return False
        theirs, mine = rematch_number(contents), self.rematch_number
        is_filling = isinstance(session, SealedSession) and not session.copy.is_firm
        is_preferred = is_filling and theirs == mine and record.seed < session.match.record.seed
        return theirs > mine or is_preferred

    @property
    def offer(self) -> str | None:
        """The link of a later game in this room."""
        standing = (link for game, link in self._offers.items() if game not in self._called_off)
        return next(reversed([*standing]), None)

    @property
    def previous(self) -> str:
        """While a rematch waits for its players: the last link of the game before."""
        session = self.session
        if isinstance(session, SealedSession) and not session.copy.is_firm:
            return session.previous
        return ""

    @property
    def is_called_off(self) -> bool:
        return bool(self.previous) and self.session.match.record.identity() in self._called_off

    @property
    def _called_off(self) -> set[str]:
        own = called_off(self.saved.saves, self.session.delivery.room)
        return {*own, *(game for one in self.heard.values() for game in one.called_off)}

    @property
    def rematch_number(self) -> int:
        return self.session.copy.terms.rematch if isinstance(self.session, SealedSession) else 0

    def receive(self, text: str) -> None:
        """From the mailbox, a link that was opened, or another tab: it is all the same."""
        try:
            self.session.receive(text)
        except BadLink as error:
            self.refusal = error

    def react(self, word: str) -> None:
        self._reaction = f"{os.urandom(4).hex()} {word}"
        self._posted, self._answered = (self._posted[0], None), None

    def _note_who_is_present(self) -> None:
        session, there = self.session, self.box.present if self.box else set()
        session.present = {s for name in there & set(self.heard) for s in self.heard[name].seats}
        if isinstance(session, SeededSession):
            session.taken.update(seat for one in self.heard.values() for seat in one.seats)
            own = self.consent.name if self.consent else ""
            rivals = [one for name, one in self.heard.items() if name < own and name in there]
            if session.free_seats and any(session.me in one.seats for one in rivals):
                session.take(ONLOOKER)  # Two have taken it at once.

    def settle(self) -> None:
        """Call it after any change."""
        self.post()
        self._save()

    def post(self) -> None:
        """The first half of `settle`, which must follow before the page gives way."""
        session, box = self.session, self.box
        self._note_who_is_present()
        self._keep_other_ways()
        if box is None:
            return
        if not self.saved.wrote_last():  # Another tab may have got further.
            self._save()
        links = [*filter(None, [self.previous]), session.link()]
        taken_back = called_off(self.saved.saves, session.delivery.room)
        message = Message(session.local, links, self._reaction, taken_back)
        text = json.dumps(message, separators=(",", ":"))
        if text != self._posted[0] or session.owes_link():
            is_own = session.said != self._posted[1] or text == self._posted[0]
            box.post(text, self._kind() if is_own else "echo")
            session.mark_posted()
            self._posted = text, session.said
        if box.delivery == "delivered" and session.owes_link():
            session.mark_sent()

    def _kind(self) -> "Kind":
        """An aside is a move with a forced one to come, or a roll before a choice here."""
        session, step = self.session, self.session.next_step().kind
        if step in ("send", "over"):
            return "hand-over"
        state, policy = session.match.state, session.policy
        is_for_all = policy.is_secret(state) or policy.question(state)
        is_a_draw = step == "choose" and session.said == self._answered and not is_for_all
        return "aside" if is_a_draw or step in ("now", "forced") else "move"

    # Saving

    def _save(self) -> None:
        if self.is_saved and self.saved.save() == "behind":
            self.follow(self.saved.saves.store.get(self.saved.key) or "")

    def follow(self, text: str) -> None:
        """Another tab has stored this game."""
        entry = parse(text)
        if isinstance(entry, dict) and not self.saved.wrote_last():
            self.receive(str(entry.get("link")))
            self.saved.follow(text)
            self.saved.session = self.session

    def _keep_other_ways(self) -> None:
        """Each as a game of its own, in which nobody here has a seat."""
        session, saves = self.session, self.saved.saves
        if isinstance(session, SealedSession):
            party = session.party
            links, party.given_up = party.given_up, []
            self.has_kept_a_copy |= bool(links)
            if party.split and party.split != self._kept_split:
                links, self._kept_split = [*links, party.split], party.split
            others = [read_entry({"link": link}) for link in links]
        else:
            others, session.other_way = [*filter(None, [session.other_way])], None
            self.has_kept_a_copy |= bool(others)
        for other in others:
            other.set_room(None)
            among = [key for key in saves.all_keys(stem_of(other)) if key != self.saved.key]
            saves.receive(other, among).saved.save()
