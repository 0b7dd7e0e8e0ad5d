"""What a remote game has to tell or ask beside the moves: consent, splits, cheats and trouble."""

from gloaming.core.i18n import N_, _
from gloaming.core.spec import Remark
from gloaming.presenters.table import Button, Notice
from gloaming.sealed.checks import split
from gloaming.session.acts import shown_names
from gloaming.session.mailbox import trouble
from gloaming.session.remote.line import Line
from gloaming.session.remote.sealed import SealedSession

_QUESTIONS = {
    "undo": N_("{name} asks to take a move back."),
    "stand-in": N_("May the computer play for {name} until they are back?"),
    "takeover": N_("Someone asks to play as {name} on another device. Agree only if it is them."),
}
_LAPSED = {
    "undo": N_("Your move stays: someone said no, played on, or asked for something else."),
    "seat": N_("The seat stays as it is: someone said no, or asked for it too."),
}


def notices(line: Line) -> list[Notice]:
    session, box, found = line.session, line.box, []
    if box and box.trouble and not session.present:
        sentence = trouble.sentence(box.trouble) + " " + _("Meanwhile you can play on by link.")
        again = (Button("reconnect", _("Try again")),) * (box.trouble in trouble.WORTH_A_TRY)
        found.append(Notice("live", sentence, again))
    if line.later_game:
        join = Button("rematch", _("Join"), style="primary")
        found.append(Notice("rematch", _("A rematch has begun."), (join,)))
    elif line.offer:
        accept = Button("rematch", _("Accept"), style="primary")
        found.append(Notice("rematch", _("You are offered a rematch."), (accept,)))
    return found + (_of_a_sealed_game(session) if isinstance(session, SealedSession) else [])


def _of_a_sealed_game(session: SealedSession) -> list[Notice]:
    party, names, found = session.party, shown_names(session.match), []
    if party.split:
        ways = Button("give-way", _("Go on with theirs")), Button("keep-mine", _("Keep mine"))
        found.append(Notice("split", str(split()), ways, needs_answer=True))
    if party.lapsed and not session.match.result:
        found.append(Notice("lapsed", _(_LAPSED[party.lapsed])))
    if question := party.question:
        sentence = _(_QUESTIONS[question.kind], name=names[question.seat])
        answers = Button("agree", _("Agree"), style="primary"), Button("refuse", _("No"))
        found.append(Notice("request", sentence, answers, needs_answer=True))
    elif party.is_asking:
        withdraw = (Button("refuse", _("Cancel")),) if session.local else ()
        found.append(Notice("request", _("Waiting for the others to agree…"), withdraw, True))
    if (seat := party.lost_seat) is not None and not (session.match.result or party.is_asking):
        back = Button("claim", _("Take my seat back"), style="primary", argument=seat)
        is_computer = seat in session.stand_ins
        text = (
            N_("The computer plays for you.")
            if is_computer
            else N_("Your seat has moved to another device.")
        )
        found.append(Notice("seat", _(text), (back,)))
    if cheats := party.players[0].cheats:
        sentence = _(
            "What came from {names} does not match their secret cards, disks or dice.",
            names=" / ".join(names[seat] for seat in cheats),
        )
        found.append(Notice("cheat", sentence, needs_answer=True))
    return found


def remark(line: Line) -> Remark | None:
    """For as long as it holds."""
    session = line.session
    if not isinstance(session, SealedSession):
        return None
    copy, names = session.copy, shown_names(session.match)
    if session.resigned:
        return _("{name} has resigned.", name=names[session.resigned[0]]), "lantern"
    if session.match.result and not copy.is_open:
        name = names[session.addressee()]
        return _("The result is unchecked until {name} has answered.", name=name), "letter"
    if session.is_replanning and session.party.actor:
        return _(
            "Plan again. Cards that you have already played this round are skipped."
        ), "card-back"
    return None
