"""Whole games at tables without a browser, as the page would run them."""

from collections import Counter

import gloaming
from gloaming.bots import make_player
from gloaming.core.judging import conclude
from gloaming.table import computer
from gloaming.table.flow import Table

BASIC_ORDERS = ("home", "disks", "random")
ALL_ORDERS = (*BASIC_ORDERS, "steps")


def carry_on(table, person, tally=None):
    """Plays until the game ends or a link must be sent. Nobody speaks up unless asked."""
    while (turn := table.turn()).kind not in ("over", "send"):
        if tally is not None:
            tally[turn.kind] += 1
        if turn.kind in ("now", "forced"):
            table.play(turn.actions[0])
        elif turn.kind == "think":
            table.play(conclude(computer.think(table)))
        elif turn.kind == "choose":
            table.choose(person.choose(table.shown()))
        elif turn.kind == "curtain":
            table.lift_curtain()
        elif turn.actions and (action := person.choose(table.match)) != "pass":
            table.choose(action)
        else:
            table.go_on()


def turns_at_one_screen(game, seed, seats=("here", "here")):
    """How often each kind of turn came up."""
    table, tally = Table(gloaming.new_match(game, len(seats), seed, seats=seats)), Counter()
    carry_on(table, make_player("greedy", seed), tally)
    return tally


def links_needed(game, seed, orders):
    """Two greedy players, each on a device that forgets everything. The last link counts too."""
    table = Table(gloaming.new_match(game, 2, seed, seats=["here", "link"]), me=0)
    computer.lay_out(table)
    person, links = make_player("greedy", seed), 0
    while True:
        carry_on(table, person)
        possible = table.customs.possible_orders(table.match.state)
        table.leave_orders(table.me, {key: possible[key][0] for key in orders if key in possible})
        links += 1
        if table.match.result:
            return links
        table = Table(gloaming.open_link(table.link()))
        table.me = table.addressee()
