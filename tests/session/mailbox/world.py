"""Relays, devices and the ways between them, on a clock that runs as fast as it can."""

import heapq
import json
import random
from functools import partial
from itertools import count

from gloaming.session.mailbox.office import Office

EPOCH = 1_800_000_000
DAY = 24 * 3600


class Timer:
    def __init__(self, then):
        self.then = then

    def cancel(self):
        self.then = None


class World:
    def __init__(self, relays=1, seed=0):
        self.now, self.random = 0.0, random.Random(seed)
        self.relays = [Relay(self, f"wss://{number}.example") for number in range(relays)]
        self.no_route = set()  # Pairs of devices, each a frozenset.
        self.offers = {}
        self._queue, self._order = [], count()

    def device(self, **options):
        return Device(self, **options)

    def later(self, seconds, then):
        timer = Timer(then)
        heapq.heappush(self._queue, (self.now + seconds, next(self._order), timer))
        return timer

    def run(self, seconds):
        end = self.now + seconds
        for _step in range(200_000):
            if not self._queue or self._queue[0][0] > end:
                self.now = end
                return
            self.now, _order, timer = heapq.heappop(self._queue)
            if timer.then:
                timer.then()
        raise AssertionError("Something never comes to rest.")


class Wire:
    """Carries calls one way, in order."""

    def __init__(self, world):
        self._world, self._free_at = world, 0

    def carry(self, call):
        world = self._world
        self._free_at = max(self._free_at + 1e-6, world.now + world.random.uniform(0.01, 0.04))
        world.later(self._free_at - world.now, call)


class Relay:
    def __init__(self, world, url):
        self.world, self.url = world, url
        self.kept = {}
        self.received = []  # The time and the event, also of those that it refuses.
        self.connections = []
        self.attempts = 0
        self.is_up = self.keeps = self.answers = True
        self.refusal = self.read_refusal = None

    def stop(self):
        self.is_up = False
        for connection in list(self.connections):
            connection.tell(connection.on_close)
            self.connections.remove(connection)

    def take(self, connection, event, on_answer):
        self.received.append((self.world.now, event))
        key, reason = (event["author"], event["slot"]), self.refusal
        if event["stamp"] > EPOCH + self.world.now + 900:
            reason = "invalid: created_at too late"
        elif key in self.kept and self.kept[key] == event:
            reason = "duplicate: have this event"
        elif key in self.kept and self.kept[key]["stamp"] >= event["stamp"]:
            reason = "replaced: have newer event"
        if self.answers:
            connection.tell(partial(on_answer, reason))
            if not reason:
                self.kept |= {key: event} if self.keeps else {}
                self.serve(event)

    def serve(self, event):
        for connection in self.connections:
            connection.offer(event)

    def busiest_minute(self):
        times = [time for time, _event in self.received]
        return max(sum(first <= time <= first + 60 for time in times) for first in times)


class Connection:
    def __init__(self, device, relay, on_open, on_close):
        self._device, self._relay, self.on_close = device, relay, on_close
        self._up, self._down = Wire(relay.world), Wire(relay.world)
        self._authors, self._on_event = (), None
        self.is_closed = self.is_dead = False
        relay.attempts += 1
        if relay.is_up and device.is_online:
            relay.connections.append(self)
        self.tell(on_open if self in relay.connections else on_close)

    def tell(self, call):
        if not self.is_dead:
            self._down.carry(partial(self._device.do, lambda: self.is_closed or call()))

    def _ask(self, call):
        if not self.is_dead and self in self._relay.connections:
            self._up.carry(call)

    def offer(self, event):
        if event["author"] in self._authors:
            self._tell_if_current(self._on_event, event["author"], event["contents"])

    def _tell_if_current(self, handler, *arguments):
        asked = self._on_event
        self.tell(lambda: asked is self._wanted and handler(*arguments))

    def subscribe(self, authors, on_event, on_end, on_refusal):
        def begin():
            self._authors, self._on_event = authors, on_event
            if reason := self._relay.read_refusal:
                self._tell_if_current(on_refusal, reason)
                return
            for event in self._relay.kept.values():
                self.offer(event)
            self._tell_if_current(on_end)

        self._wanted = on_event
        self._ask(begin)

    def publish(self, event, on_answer):
        self._ask(partial(self._relay.take, self, json.loads(event), on_answer))

    def close(self):
        self.is_closed = True
        if self in self._relay.connections:
            self._relay.connections.remove(self)


class Keys:
    def __init__(self, signing, encrypting):
        self.author, self._mark = signing.hex(), encrypting.hex()

    def seal(self, envelope):
        sealed = envelope._replace(contents=self._mark + envelope.contents)
        return json.dumps({"author": self.author, **sealed._asdict()})

    def unseal(self, contents):
        return contents.removeprefix(self._mark) if contents.startswith(self._mark) else None


class Channel:
    def __init__(self, device, is_caller, events):
        self._device, self._is_caller, self._events = device, is_caller, events
        self._wire, self._other, self.is_closed = Wire(device.world), None, False
        if is_caller:
            self._describe()

    def _describe(self):
        offers = self._device.world.offers
        offers[description := f"description {len(offers)}"] = self
        self._tell(self._events.on_description, description)

    def _tell(self, handler, *arguments):
        self._wire.carry(partial(self._device.do, lambda: self.is_closed or handler(*arguments)))

    def accept(self, description):
        world = self._device.world
        other = world.offers[description]
        if not self._is_caller:
            self._describe()
        elif other.is_closed or frozenset({self._device, other._device}) in world.no_route:
            for end in self, other:
                world.later(15, partial(end._tell, end._events.on_close))
        else:
            self._other, other._other = other, self
            for end in self, other:
                end._tell(end._events.on_open)

    def send(self, text):
        self._other._tell(self._other._events.on_text, text)

    def close(self):
        self.is_closed = True
        if self._other:
            self._other._tell(self._other._events.on_close)


class Device:
    """One page, and the `Network` of its `office`."""

    def __init__(self, world, has_webrtc=True, skew=0):
        self.world, self.has_webrtc, self.skew = world, has_webrtc, skew
        self.relays = [relay.url for relay in world.relays]
        self.is_online = self.has_library = True
        self.connections = []
        self._backlog = None
        self.office = Office(self)

    def do(self, call):
        if self._backlog is None:
            call()
        else:
            self._backlog.append(call)

    def freeze(self, loses_sockets=False):
        self._backlog = []
        for connection in self.connections:
            connection.is_dead |= loses_sockets

    def thaw(self):
        backlog, self._backlog = self._backlog, None
        for call in backlog:
            call()

    def close(self):
        self.office.leave()
        self.freeze()

    def now(self):
        return self.world.now

    def date(self):
        return EPOCH + self.world.now + self.skew

    def later(self, seconds, then):
        timer = Timer(then)
        self.world.later(seconds, lambda: timer.then and self.do(lambda: timer.then and then()))
        return timer

    def token(self):
        return self.world.random.randbytes(8).hex()

    def prepare(self, then):
        self.later(0.01, lambda: then(self.has_library))

    def keys(self, signing, encrypting):
        return Keys(signing, encrypting)

    def connect(self, url, on_open, on_close):
        relay = self.world.relays[self.relays.index(url)]
        self.connections.append(Connection(self, relay, on_open, on_close))
        return self.connections[-1]

    def channel(self, is_caller, events):
        return Channel(self, is_caller, events) if self.has_webrtc else None
