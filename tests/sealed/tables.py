"""Sealed games as people play them by link, with seeded secrets so that a test repeats itself."""

from contextlib import contextmanager
from random import Random
from unittest import mock

import pytest

import gloaming
from gloaming.sealed import link as links
from gloaming.sealed.joining import join
from gloaming.sealed.player import resume

NAMES = ["Annelies", "Bálint", "Charlotte", "Daan", "Eszter", "Finn"]


@contextmanager
def seeded(seed):
    with mock.patch("os.urandom", Random(seed).randbytes):
        yield


def twin(player):
    """Another tab, or the same device after a reload."""
    return resume(player.link(), player.private_text())


def sync(players):
    """Everyone hears everyone, until nobody has news."""
    for _round in range(50):
        before = [player.link() for player in players]
        for player in players:
            for other in players:
                player.receive(other.link())
        if before == [player.link() for player in players]:
            return
    raise AssertionError("The devices never come to rest.")


class Table:
    """One link goes from hand to hand, to whoever its holder is waiting for."""

    def __init__(self, game, players=2, seed=0, level="greedy", orders=None, **options):
        self.bot, self.links, self.seed = gloaming.bot(level, seed), [], seed
        with seeded(seed):
            self.players = [gloaming.invite(game, players, names=NAMES[:players], **options)]
            for seat in range(1, players):
                self.players[-1].leave_orders(orders or {})
                self.links.append(self.players[-1].link())
                self.players.append(gloaming.join(self.links[-1], seat))
        self.holder = self.players[-1]
        self.holder.leave_orders(orders or {})

    def choose(self):
        legal = self.holder.legal_actions()
        return legal[0] if len(legal) == 1 else self.bot.choose(self.holder.sample(self.seed))

    def send(self, seat):
        self.links.append(self.holder.link())
        self.holder = self.players[seat]
        self.holder.receive(self.links[-1])

    def step(self):
        if self.holder.is_to_act:
            self.holder.play(self.choose())
        else:
            self.send(self.holder.waiting_for[0])

    def lose(self, seat, link):
        """Its person comes back with nothing but that link."""
        with seeded(len(self.links) + 1000):
            newcomer = gloaming.join(link, seat)
        if self.holder is not self.players[seat]:
            self.players[seat - 1].receive(self.holder.link())
        self.players[seat] = self.holder = newcomer

    def until(self, holds):
        """The player that has the link when it does."""
        while not holds(self.holder):
            self.step()
        return self.holder

    def finish(self):
        """The last link, with the result, counts too."""
        self.links.append(self.until(lambda player: player.copy.is_open).link())
        for player in self.players:
            player.receive(self.links[-1])
        return gloaming.open_link(self.links[-1])

    def other(self, player):
        return next(one for one in self.players if one is not player)


def newcomer(link, seat, is_stand_in=False, seed=99):
    with seeded(seed):
        return join(link, seat, is_stand_in)


def has_a_choice(player):
    return len(player.legal_actions()) > 2


def at_a_choice(game="nachtwacht", players=2, links=4):
    table = Table(game, players, seed=1)
    mover = table.until(lambda player: len(table.links) > links and has_a_choice(player))
    sync(table.players)
    return table, mover


def code_of(player, link):
    with pytest.raises(gloaming.BadLink) as refusal:
        player.receive(link)
    return refusal.value.code


def extended(copy, value):
    log = copy.log.copy()
    log.add(value)
    return copy._replace(log=log)


def signed(player, copy):
    """The link of a device that signs whatever it likes."""
    return links.write(player.device.sign(copy))


def replayed(match):
    """The same match on the plain engine, which checks every action."""
    again = match.until(0)
    for action in match.actions:
        again.play(action)
    return again
