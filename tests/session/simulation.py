"""Whole games at tables without a browser, as the page would run them."""

from collections import Counter

import gloaming
from gloaming.bots import make_player
from gloaming.core.evaluation import run_to_end
from gloaming.session import computer
from gloaming.session.session import Session

BASIC_ORDERS = ("home", "disks", "random")
ALL_ORDERS = (*BASIC_ORDERS, "steps")


def carry_on(session, person, tally=None):
    """Plays until the game ends or a link must be sent. Nobody speaks up unless asked."""
    while (next_step := session.next_step()).kind not in ("over", "send"):
        if tally is not None:
            tally[next_step.kind] += 1
        if next_step.kind in ("now", "forced"):
            session.play(next_step.actions[0])
        elif next_step.kind == "think":
            session.propose(run_to_end(computer.think(session)))
        elif next_step.kind == "choose":
            session.choose(person.choose(session.shown()))
        elif next_step.kind == "curtain":
            session.lift_curtain()
        elif next_step.actions and (action := person.choose(session.decision())) != "pass":
            session.choose(action)
        else:
            session.go_on()


def turns_at_one_screen(game, seed, seats=("here", "here")):
    """How often each kind of turn came up."""
    session, tally = (
        Session(gloaming.new_match(game, len(seats), seed, seats=seats)),
        Counter(),
    )
    carry_on(session, make_player("greedy", seed), tally)
    return tally


def links_needed(game, seed, orders, devices=2):
    """Greedy players, each on a device that forgets everything. The last link counts too."""
    seats = ["here"] + ["link"] * (devices - 1)
    session = Session(gloaming.new_match(game, devices, seed, seats=seats), me=0)
    computer.lay_out(session)
    person, links = make_player("greedy", seed), 0
    while True:
        carry_on(session, person)
        possible = {
            order.key: order.choices if order.key == "home" else [True]
            for order in session.policy.possible_orders(session.match.state)
        }
        session.leave_orders(
            session.me, {key: possible[key][0] for key in orders if key in possible}
        )
        links += 1
        if session.match.result:
            return links
        session = Session(gloaming.open_link(session.link()))
        session.me = session.addressee()
