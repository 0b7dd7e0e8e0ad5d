"""Devices in a room, over a network that delays, drops, repeats, reorders and splits."""

import heapq
from itertools import count
from random import Random

import gloaming
from gloaming.bots import make_player
from gloaming.games import GAMES
from gloaming.session import computer
from gloaming.session.live.room import Room
from gloaming.session.live.session import LiveSession
from gloaming.session.live.ticket import Ticket, read_ticket
from gloaming.session.session import Session

SECRET = "0123456789abcdef0123456789abcdef"
TICK = 0.25


class Device:
    """Plays as the page does, with a person who is good enough to finish a game."""

    def __init__(self, network, name, link, seats=()):
        self.network, self.name, self.side = network, name, 0
        ticket = Ticket(name, dict.fromkeys(seats, 0), match="first", time=int(network.now))
        self.saved = link, ticket.text()
        self.room = None
        self.come_back()

    @property
    def session(self):
        return self.room.session

    def come_back(self):
        match = gloaming.open_link(self.saved[0])
        self.address = f"{self.name}{next(self.network.numbers)}"
        ticket = read_ticket(self.saved[1], self.network.now)
        self.room = Room(LiveSession(match), ticket, self, lambda: self.network.now)

    def leave(self):
        self.saved, self.room = (self.session.link(), self.room.ticket.text()), None

    def broadcast(self, text):
        self.network.send(self, text)

    def act(self):
        session, step = self.session, self.session.next_step()
        if step.kind in ("now", "forced"):
            session.play(step.actions[0])
        elif step.kind == "think":
            session.play(self.network.player.choose(session.match))
        elif step.kind == "curtain":
            session.lift_curtain()
        elif step.kind == "ask" and step.actions and self.network.random.random() < 0.5:
            session.choose(step.actions[0])
        elif step.kind in ("ask", "pause", "speak"):
            session.go_on()
        elif step.kind == "choose":
            session.choose(self.network.player.choose(session.decision()))
        self.room.settle()
        return step.kind in ("now", "forced")


class Network:
    def __init__(self, match, seats, seed=0):
        """`seats` lists, for each device, those that it starts with."""
        self.random, self.player = Random(seed), make_player("greedy", seed)
        self.now, self.numbers, self.under_way = 1000.0, count(), []
        self.loss = self.delay = 0
        match.delivery = match.delivery._replace(room=SECRET)
        self.devices = [Device(self, chr(97 + n), match.link(), s) for n, s in enumerate(seats)]

    @property
    def online(self):
        return [device for device in self.devices if device.room]

    def send(self, sender, text):
        for device in self.online:
            if device is not sender and device.side == sender.side:
                for _copy in range(2):
                    if self.random.random() >= self.loss:
                        due = self.now + self.delay * self.random.random() ** 3
                        letter = due, next(self.numbers), device, sender.address, text
                        heapq.heappush(self.under_way, letter)

    def wait(self, seconds=TICK):
        for _tick in range(round(seconds / TICK)):
            self.now += TICK
            for device in self.online:
                device.room.settle()
            while self.under_way and self.under_way[0][0] <= self.now:
                _due, _number, device, address, text = heapq.heappop(self.under_way)
                if device.room:
                    device.room.hear(address, text)

    def play(self):
        for device in self.online:
            while device.act():
                pass
        self.wait()

    def records(self):
        return {(d.session.match.record.seed, *d.session.match.actions) for d in self.online}


def _upset(network):
    random = network.random
    device = random.choice(network.devices)
    if not device.room:
        device.come_back()
        return
    room, seat = device.room, random.choice(device.session.people)
    match random.randrange(7):
        case 0:
            device.leave()
        case 1:
            for other in network.devices:
                other.side = random.randrange(2)
        case 2 | 3:
            for other in network.devices:
                other.side = 0
        case 4:
            room.take(seat)
        case 5:
            room.stand_in(seat)
        case 6:
            room.ask_to_undo()


def stormy_game(seed):
    """Two to six devices play through a storm, and on to the end. Gives the network then."""
    random, game = Random(seed), list(GAMES)[seed % len(GAMES)]
    players = random.choice(GAMES[game].players)
    kinds = ["here", "link", *random.choices(["link", "link", "easy"], k=players - 2)]
    options = GAMES[game].on_the_page or {}
    session = Session(gloaming.new_match(game, players, seed, seats=kinds, **options))
    computer.lay_out(session)
    people = [seat for seat, kind in enumerate(kinds) if kind != "easy"]
    seats = [[] for _device in range(random.randint(2, 6))]
    for seat in people:
        random.choice(seats).append(seat)
    network = Network(session.match, seats, seed)
    network.loss, network.delay = 0.45, 2
    for tick in range(20_000):
        if tick < 300 and random.random() < 0.06:
            _upset(network)
        elif tick == 300:  # The devices come back, but the network stays as poor as it was.
            for device in network.devices:
                device.side = 0
                if not device.room:
                    device.come_back()
        for device in network.online:
            device.room.answer(random.random() < 0.8)
        network.play()
        is_over = all(device.session.match.result for device in network.online)
        if tick > 340 and is_over and len(network.records()) == 1:
            break
    return network


def ends_as_one(network):
    is_over = all(device.session.match.result for device in network.devices)
    held = sorted(seat for device in network.devices for seat in device.session.local)
    return is_over and len(network.records()) == 1 and held == network.devices[0].session.people
