"""Who is there, who is thinking and who has dropped out: the bar, the dialog and the notices."""

from typing import Any

from gloaming.core.i18n import N_, _
from gloaming.core.spec import Remark
from gloaming.core.state import ONLOOKER
from gloaming.session.acts import acts_of, shown_names
from gloaming.session.live.room import News, Room
from gloaming.session.live.session import LiveSession
from gloaming.session.scene import Scene
from gloaming.web.browser import dom
from gloaming.web.dialogs import dialog, sharing
from gloaming.web.live.transport import transport
from gloaming.web.widgets import notices
from gloaming.web.widgets.note import note
from gloaming.web.widgets.seat_parts import name_tag

_STATES = {
    "here": N_("on this device"),
    "there": N_("is here"),
    "thinking": N_("is thinking"),
    "stand-in": N_("the computer stands in"),
    "gone": N_("is not connected"),
    "free": N_("has not joined yet"),
}
_OBSTACLES = {
    "offline": N_("This device is offline."),
    "no-relay": N_("No relay answers. This network may block them."),
    "no-route": N_("The devices cannot reach each other. Try another network."),
    "nobody": N_("Nobody else is connected. They may not have the game open."),
}
_NEWS = {
    "seat-lost": N_("Someone else took that seat first."),
    "undone": N_("The move was taken back."),
    "undo-refused": N_("The move stands: not everyone agreed."),
    "vetoed": N_("Another device moved for your seat. That move was refused."),
    "stood-in": N_("Moves were made for you while you were away."),
    "replaced": N_("The devices had played differently. Your version is kept as a saved game."),
}
_root = dom.document.documentElement


class Display:
    """Each part is drawn again only when it has changed, so that no tap or focus is lost."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._shown: dict[str, object] = {}

    def _changes(self, part: str, value: object) -> bool:
        was, self._shown[part] = self._shown.get(part), value
        return was != value

    def show(self) -> None:
        room = self._room
        if self._changes("state", room.state):
            _root.dataset.live = room.state
            if room.is_whole and dom.by_id("live-seats"):
                dialog.close()
        if self._changes("bar", (_states(room), _heading(room))):
            _draw_bar(room)
        presences = [room.presence(seat) for seat in room.session.people]
        if self._changes("seats", (presences, bool(room.peers.present), room.state)):
            _draw_seats(room)
        is_alone = room.state == "lost" and not (room.peers.present or room.session.match.result)
        if self._changes("obstacle", is_alone and transport.obstacle()):
            _draw_seats(room)
            notices.dismiss("live")
            if is_alone:
                notices.notify("live", _trouble())
        asker = room.undo_asker()
        if self._changes("undo", (asker and asker.undo, room.is_asking)):
            notices.dismiss("undo")
            if asker:
                _ask_about_undo(room, sorted(asker.claims))
            elif room.is_asking:
                notices.notify("undo", _("Asking the others whether you may take it back…"))

    def close(self) -> None:
        _root.removeAttribute("data-live")
        if bar := dom.by_id("live-bar"):
            bar.remove()


def _trouble() -> str:
    return _(_OBSTACLES[transport.obstacle()]) + " " + _("Meanwhile you can play on by link.")


def _states(room: Room) -> dict[int, str]:
    thinking = room.thinking()
    states = {seat: str(room.presence(seat)) for seat in room.session.people}
    return states | {seat: "thinking" for seat in thinking if states.get(seat) == "there"}


def _heading(room: Room) -> str:
    if room.state == "connecting" and not room.peers.present:
        return _("Connecting…")
    return _("Live") if room.session.local else _("Watching")


def _dot(state: str) -> dom.Element:
    return dom.h("i", "dot", data_state=state)


def _draw_bar(room: Room) -> None:
    names = shown_names(room.session.match)
    if not (bar := dom.by_id("live-bar")):
        bar = dom.button("", "live", id="live-bar", aria_live="off")
        dom.by_id("notices").prepend(bar)
    people = [
        dom.h(
            "span", "", _dot(state), name_tag(names[seat]), dom.h("u", "unseen", _(_STATES[state]))
        )
        for seat, state in _states(room).items()
    ]
    bar.replaceChildren(dom.h("b", "", _heading(room)), *people)


def _ask_about_undo(room: Room, seats: list[int]) -> None:
    match, theirs = room.session.match, LiveSession(room.session.match)
    theirs.hold(seats)
    undone = range((theirs.undo_point() or theirs.floor) + 1, theirs.count + 1)
    first = [act.remark[0] for act in acts_of(match, undone, ONLOOKER)[:1]]
    request = _("{name} asks to take a move back.", name=shown_names(match)[seats[0]])
    agree = dom.button("primary", "live-agree", _("Agree"))
    notices.notify("undo", " ".join([request, *(f"({sentence})" for sentence in first)]), agree)
    dom.by_id("notice-undo").lastChild.replaceWith(dom.button("", "live-refuse", _("No")))


def tell(news: News) -> None:
    if news.kind in ("undone", "undo-refused"):
        note.remark(_(_NEWS[news.kind]))
    else:
        notices.notify("link", _(_NEWS[news.kind]))


def seated(room: Room) -> None:
    match, seat = room.session.match, room.session.local[-1]
    avatar = match.record.game.narrator().avatar(match.view_at(-1, ONLOOKER), seat)
    dialog.close()
    note.remark(_("You play {name}.", name=shown_names(match)[seat]), avatar)


def waiting(room: Room, scene: Scene[Any], awaited: list[int]) -> tuple[Remark, list[dom.Element]]:
    """The prompt and its buttons, while the game waits for another device."""
    names, narrator = scene.names, room.session.match.record.game.narrator()
    missing = [seat for seat in awaited if seat in room.seats("gone", "free")]
    can_join = not room.session.local and room.seats("gone", "free")
    buttons = [dom.labelled("primary", "live", "people", _("Join"))] if can_join else []
    if missing and room.presence(missing[0]) == "gone":
        if room.state == "connecting":
            return (_("Looking for the others…"), "hourglass"), []
        sentence = N_("{name} has dropped out.") if room.has_met else N_("{name} is not connected.")
        sentence = _(sentence, name=names[missing[0]])
        send = dom.labelled("", "live", "share", _("Send"))
        return (sentence, "letter"), buttons or [_stand_in(missing[0]), send]
    if missing:
        sentence = _("{name} has not joined yet.", name=names[missing[0]])
        return (sentence, "letter"), buttons or [
            dom.labelled("primary", "live", "share", _("Invite"))
        ]
    if awaited and room.session.policy.is_secret(scene.view):
        planners = ", ".join(names[seat] for seat in awaited)
        return (_("Still planning: {names}.", names=planners), "hourglass"), buttons
    sentence, picture = narrator.waiting(scene.view, names)
    if awaited and room.session.policy.question(scene.view):
        sentence += " " + _("Waiting for {name}.", name=names[awaited[0]])
    return (sentence, picture), buttons


def _stand_in(seat: int) -> dom.Element:
    return dom.labelled("", "live-stand-in", "fast", _("Computer plays"), seat)


def show_room(room: Room) -> None:
    """The seats, and the invitation for those who have one."""
    is_seated = bool(room.session.local)
    dialog.show(
        "share",
        _("Invite your friends") if is_seated and not room.is_whole else _("Live game"),
        dom.h("div", "", id="live-seats", role="status"),
        dom.h("p", "", _("One link or code serves everyone.")) if is_seated else None,
        *(sharing.ways_to_send() if is_seated else ()),
        None if is_seated else dom.button("", "live-watch", _("Just watching")),
        dom.button("quiet", "live-stop", _("Stop playing live")),
    )
    _draw_seats(room)


def _draw_seats(room: Room) -> None:
    if not (place := dom.by_id("live-seats")):
        return
    is_alone = not room.peers.present
    status = _trouble() if room.state == "lost" else _("Looking for the others…")
    rows = dom.h("ul", "", *[_row(room, seat) for seat in room.session.people])
    dom.fill(place, [rows, dom.h("p", "small", status) if is_alone and not room.is_whole else None])


def _row(room: Room, seat: int) -> dom.Element:
    match, state, is_seated = room.session.match, room.presence(seat), bool(room.session.local)
    avatar = match.record.game.narrator().avatar(match.view_at(-1, ONLOOKER), seat)
    name, buttons = shown_names(match)[seat], []
    if state == "here":
        buttons.append(dom.button("quiet", "live-give-up", _("Leave the seat"), argument=seat))
    elif state != "there" and is_seated:
        buttons.append(dom.button("quiet", "live-take", _("Play it here too"), argument=seat))
        buttons += (
            [_stand_in(seat)] if state == "gone" or (state == "free" and room.peers.present) else []
        )
    elif state != "there" and (room.peers.present or (state, room.state) == ("free", "lost")):
        style = "primary" if state == "free" else ""
        buttons.append(dom.button(style, "live-take", _("I am {name}", name=name), argument=seat))
    about = dom.h(
        "p", "", dom.h("bdi", "", name), dom.h("small", "", _dot(state), _(_STATES[state]))
    )
    return dom.h("li", "", dom.art(avatar), about, dom.h("div", "", *buttons))
