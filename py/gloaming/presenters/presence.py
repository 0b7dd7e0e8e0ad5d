"""Who is at a live table, who is thinking and who has dropped out, in words and buttons."""

from collections.abc import Callable

from gloaming.core.i18n import N_, _
from gloaming.core.spec import Remark
from gloaming.core.state import ONLOOKER
from gloaming.presenters.table import Attendee, Button, Notice, Presence
from gloaming.session.acts import acts_of, shown_names
from gloaming.session.live.room import Room
from gloaming.session.live.session import LiveSession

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
NEWS = {
    "seat-lost": N_("Someone else took that seat first."),
    "undone": N_("The move was taken back."),
    "undo-refused": N_("The move stands: not everyone agreed."),
    "vetoed": N_("Another device moved for your seat. That move was refused."),
    "stood-in": N_("Moves were made for you while you were away."),
    "replaced": N_("The devices had played differently. Your version is kept as a saved game."),
}


def seat_kinds(session: LiveSession) -> list[str]:
    """Who plays each seat now. `normal` is the level that stands in for a person."""
    kinds = list(session.match.seats)
    for seat in session.people:
        is_here, is_replaced = seat in session.local, seat in session.stand_ins
        kinds[seat] = "here" if is_here else "normal" if is_replaced else "live"
    return kinds


def attendee(room: Room, seat: int, is_thinking: bool = False) -> Attendee:
    state: str = room.presence(seat)
    state = "thinking" if is_thinking and state == "there" else state
    return Attendee(shown_names(room.session.match)[seat], state, _(_STATES[state]))


def of(room: Room) -> Presence:
    if room.state == "connecting" and not room.peers.present:
        heading = _("Connecting…")
    else:
        heading = _("Live") if room.session.local else _("Watching")
    thinking = room.thinking()
    people = [attendee(room, seat, seat in thinking) for seat in room.session.people]
    return Presence(room.state, heading, tuple(people))


def trouble(obstacle: str) -> str:
    return _(_OBSTACLES[obstacle]) + " " + _("Meanwhile you can play on by link.")


def notices(room: Room, obstacle: Callable[[], str]) -> tuple[Notice, ...]:
    found = []
    if room.state == "lost" and not (room.peers.present or room.session.match.result):
        found.append(Notice("live", trouble(obstacle())))
    if asker := room.undo_asker():
        found.append(_undo_request(room, sorted(asker.claims)))
    elif room.is_asking:
        found.append(Notice("undo", _("Asking the others whether you may take it back…")))
    return tuple(found)


def _undo_request(room: Room, seats: list[int]) -> Notice:
    match, theirs = room.session.match, LiveSession(room.session.match)
    theirs.hold(seats)
    undone = range((theirs.undo_point() or theirs.floor) + 1, theirs.count + 1)
    first = [f"({act.remark[0]})" for act in acts_of(match, undone, ONLOOKER)[:1]]
    request = _("{name} asks to take a move back.", name=shown_names(match)[seats[0]])
    answers = Button("live-agree", _("Agree"), style="primary"), Button("live-refuse", _("No"))
    return Notice("undo", " ".join([request, *first]), answers, needs_answer=True)


def waiting(room: Room, usual: Remark, awaited: list[int]) -> tuple[Remark, tuple[Button, ...]]:
    """The prompt and its buttons, while the game waits for another device."""
    session, names = room.session, shown_names(room.session.match)
    missing = [seat for seat in awaited if seat in room.seats("gone", "free")]
    can_join = not session.local and room.seats("gone", "free")
    join = (Button("live", _("Join"), "people", "primary"),) if can_join else ()
    if missing and room.presence(missing[0]) == "gone":
        if room.state == "connecting":
            return (_("Looking for the others…"), "hourglass"), ()
        text = N_("{name} has dropped out.") if room.has_met else N_("{name} is not connected.")
        ways_on = _stand_in(missing[0]), Button("live", _("Send"), "share")
        return (_(text, name=names[missing[0]]), "letter"), join or ways_on
    if missing:
        sentence = _("{name} has not joined yet.", name=names[missing[0]])
        return (sentence, "letter"), join or (Button("live", _("Invite"), "share", "primary"),)
    if awaited and session.policy.is_secret(session.match.state):
        planners = ", ".join(names[seat] for seat in awaited)
        return (_("Still planning: {names}.", names=planners), "hourglass"), join
    if awaited and session.policy.question(session.match.state):
        return (usual[0] + " " + _("Waiting for {name}.", name=names[awaited[0]]), usual[1]), join
    return usual, join


def _stand_in(seat: int) -> Button:
    return Button("live-stand-in", _("Computer plays"), "fast", argument=seat)


def seat_buttons(room: Room, seat: int) -> list[Button]:
    """What someone at this device can do about a seat."""
    state, has_company = room.presence(seat), bool(room.peers.present)
    if state == "here":
        return [Button("live-give-up", _("Leave the seat"), "", "quiet", seat)]
    if state == "there":
        return []
    if room.session.local:
        can_be_replaced = state == "gone" or (state == "free" and has_company)
        take = Button("live-take", _("Play it here too"), "", "quiet", seat)
        return [take, _stand_in(seat)] if can_be_replaced else [take]
    if has_company or (state, room.state) == ("free", "lost"):
        label = _("I am {name}", name=shown_names(room.session.match)[seat])
        return [Button("live-take", label, "", "primary" * (state == "free"), seat)]
    return []
