"""Who is at a remote table and whom it waits for, in words and buttons. Waiting is no alarm."""

from gloaming.core.i18n import N_, _
from gloaming.core.record import BOT_LEVELS
from gloaming.core.spec import Remark
from gloaming.presenters.table import Attendee, Button, Presence
from gloaming.session.acts import shown_names
from gloaming.session.remote import rematch
from gloaming.session.remote.line import Line
from gloaming.session.remote.sealed import SealedSession

_STATES = {
    "here": N_("on this device"),
    "there": N_("is here"),
    "thinking": N_("is thinking"),
    "stand-in": N_("the computer stands in"),
    "gone": N_("is away"),
    "elsewhere": N_("has joined"),
    "free": N_("has not joined yet"),
}
REACTIONS = {
    "well-played": (N_("Well played!"), "star"),
    "boo": (N_("Boo!"), "ghost"),
    "thinking": (N_("Let me think…"), "hourglass"),
    "good-night": (N_("Good night!"), "asleep"),
}


def reaction(name: str, word: str) -> Remark | None:
    """None for one of a later release."""
    return (f"{name}: {_(REACTIONS[word][0])}", REACTIONS[word][1]) if word in REACTIONS else None


def people(line: Line) -> list[int]:
    return [seat for seat, kind in enumerate(line.session.match.seats) if kind not in BOT_LEVELS]


def state_of(line: Line, seat: int) -> str:
    session = line.session
    if seat in session.local:
        return "here"
    if seat in session.stand_ins:
        return "stand-in"
    if seat in session.free_seats:  # Whoever is offered a rematch may be there, but has no seat.
        return "free"
    return "there" if seat in session.present else "gone" if line.box else "elsewhere"


def seat_kinds(line: Line) -> list[str]:
    """Who plays each seat now. `normal` is the level that stands in for a person."""
    kinds = list(line.session.match.seats)
    for seat in people(line):
        elsewhere = "live" if line.box else "link"
        kinds[seat] = {"here": "here", "stand-in": "normal"}.get(state_of(line, seat), elsewhere)
    return kinds


def attendee(line: Line, seat: int, is_thinking: bool = False) -> Attendee:
    state = state_of(line, seat)
    state = "thinking" if is_thinking and state == "there" else state
    return Attendee(shown_names(line.session.match)[seat], state, _(_STATES[state]))


def of(line: Line) -> Presence:
    box, step = line.box, line.session.next_step()
    states = {state_of(line, seat) for seat in people(line)}
    heading = _("Live") if line.session.local else _("Watching")
    if not states & {"gone", "free"}:
        state = "connected"
    elif box and box.trouble:
        state, heading = "lost", _("Not connected")
    elif box and box.has_looked:
        state, heading = "lost" if "gone" in states else "connecting", _("Up to date")
    else:
        state, heading = "connecting", _("Connecting…")
    seats = [attendee(line, s, (step.kind, step.seat) == ("send", s)) for s in people(line)]
    return Presence(state, heading, tuple(seats))


def waiting(line: Line, usual: Remark, offers_live: bool) -> tuple[Remark, tuple[Button, ...]]:
    """The prompt and its buttons, while the game waits for another device."""
    session, box = line.session, line.box
    seat = session.next_step().seat
    name, state = shown_names(session.match)[seat], state_of(line, seat)
    is_asking = isinstance(session, SealedSession) and session.party.has_a_stake
    if not (session.local or is_asking):
        sentence = _("Waiting for {name}.", name=name)
        return (sentence, "hourglass"), (Button("who", _("Join"), "people"),)
    is_owed = session.owes_link()
    if state == "free" and line.previous and box and box.delivery != "failed":
        cancel = [Button("call-off", _("Cancel"), "close")] * rematch.may_call_off(line)
        sentence = _("{name} has not accepted the rematch yet.", name=name)
        return (sentence, "letter"), (Button("remind", _("Remind"), "share"), *cancel)
    if state == "free":
        invite = Button("share", _("Invite"), "share", "primary")
        return (_("{name} has not joined yet.", name=name), "letter"), (invite,)
    if is_owed and (box is None or box.delivery == "failed"):
        sentence = _("Not yet sent: {name} needs the link.", name=name)
        return (sentence, "letter"), (Button("share", _("Send"), "share", "primary"),)
    if box is None:
        live = [Button("live", _("Play live"), "people")] * bool(
            session.delivery.room and offers_live
        )
        sentence = _("Waiting for a link from {name}.", name=name)
        return (sentence, "letter"), (*live, Button("share", _("Send"), "share"))
    if state != "gone":
        is_deciding = not session.policy.question(session.match.state) and session.is_at_a_decision
        return usual if is_deciding else (_("Waiting for {name}.", name=name), "hourglass"), ()
    if is_owed:
        return (_("Sending your move to {name}…", name=name), "letter"), ()
    sentence = _("Delivered. {name} can answer whenever it suits them.", name=name)
    return (sentence, "letter"), (Button("remind", _("Remind"), "share"),)


def seat_buttons(line: Line, seat: int) -> list[Button]:
    """What someone at this device can do about a seat."""
    session, state = line.session, state_of(line, seat)
    if not (isinstance(session, SealedSession) and session.local) or session.match.result:
        return []
    if state == "free" and len(session.free_seats) > 1:
        return [Button("claim", _("Play it here too"), "", "quiet", seat)]
    if state in ("gone", "elsewhere") and session.copy.is_firm and not session.party.is_asking:
        return [Button("stand-in", _("Let the computer play"), "fast", "", seat)]
    return []
