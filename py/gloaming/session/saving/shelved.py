"""A sealed game as it is stored. That can be listed, exported and compared without any key."""

from typing import Literal, NamedTuple

from gloaming.core.link.contents import Contents
from gloaming.core.link.envelope import MAX_TEXT
from gloaming.core.match import Match
from gloaming.core.state import ONLOOKER, Json
from gloaming.core.validation import Field
from gloaming.sealed import link
from gloaming.sealed.copy import Copy
from gloaming.sealed.match import watched
from gloaming.sealed.memory import read_memory
from gloaming.session.session import NextStep, Session


class Kept(NamedTuple):
    """All that only this device knows."""

    players: tuple[str, ...] = ()  # Their private texts.
    local: tuple[int, ...] = ()
    awaited: int | None = None  # A seat elsewhere; None if someone here has to play.
    owes_link: bool = False
    drafts: tuple[tuple[int, int, str], ...] = ()  # Plans that wait: the ply, the seat, the plan.
    previous: str = ""  # The last link of the game before a rematch, which some may still lack.
    lapsed: str = ""  # A request for an "undo" or a "seat" has come to nothing.


def read_kept(data: Field, players: int) -> Kept:
    def seat(field: Field) -> int:
        return field.number(0, players - 1)

    texts = tuple(text.text(MAX_TEXT) for text in data["players"].items(0, 2 * players))
    drafts = [draft.items(3, 3) for draft in data["drafts"].items(0, players)]
    for text in texts:
        read_memory(text)
    return Kept(
        texts,
        tuple(map(seat, data["local"].items(0, players))),
        None if data["awaited"].value is None else seat(data["awaited"]),
        data["owes_link"].flag(),
        tuple((ply.number(0, 2**32), seat(own), plan.text(100)) for ply, own, plan in drafts),
        data["previous"].text(MAX_TEXT) if data["previous"].value else "",
        data["lapsed"].one_of(("undo", "seat")) if data["lapsed"].value else "",
    )


class Shelved(Session):
    """It shows what an onlooker knows, and cannot be played: `SealedSession` wakes it."""

    def __init__(self, copy: Copy, kept: Kept) -> None:
        super().__init__(watched(copy), kept.local[0] if kept.local else ONLOOKER)
        self.copy, self.kept = copy, kept

    @classmethod
    def read(cls, contents: Contents, data: Field) -> "Shelved":
        kept = Kept() if data.value is None else read_kept(data, contents.record.players)
        return cls(link.read(contents).copy, kept)

    @property
    def private_part(self) -> Json:
        return self.kept._asdict()

    @property
    def local(self) -> list[int]:
        return list(self.kept.local)

    def link(self) -> str:
        return link.write(self.copy)

    def set_room(self, room: str | None) -> None:
        self.copy = self.copy._replace(room=room)
        super().set_room(room)

    def owes_link(self) -> bool:
        return self.kept.owes_link

    def shown(self) -> Match:
        return self.match

    def next_step(self) -> NextStep:
        if self.match.result:
            return NextStep("over", ONLOOKER)
        if self.kept.awaited is None and self.local:
            return NextStep("choose", self.local[0])
        return NextStep("send", self.kept.awaited or 0)


def compare(mine: Session, theirs: Session) -> Literal["same", "longer", "older", "diverged"]:
    """Copies with different seats are both kept, as are two ways on."""
    one, other = (getattr(session, "copy", None) for session in (mine, theirs))
    if not (isinstance(one, Copy) and isinstance(other, Copy)) or _holder(mine) != _holder(theirs):
        return "diverged"
    if one.terms == other.terms and one.log.shared(other.log) < min(len(one.log), len(other.log)):
        return "diverged"
    if _progress(one) == _progress(other):
        return "same"
    return "longer" if _progress(other) > _progress(one) else "older"


def _holder(session: Session) -> bytes:
    texts = session.private_part["players"]
    return read_memory(texts[0]).secret if texts else b""


def _progress(copy: Copy) -> tuple[int, int, int]:
    posts = (*copy.posts, *(copy.motion.votes if copy.motion else ()))
    return copy.terms.era, len(copy.log), sum(post.serial for post in posts if post)
