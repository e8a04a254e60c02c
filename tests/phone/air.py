"""Pretend phones that share a clock, and pretend relays between them."""

from collections import Counter
from heapq import heappop, heappush
from itertools import count
from random import Random
from typing import NamedTuple

from game.remote import network
from tests.phone.phone import EPOCH_MS, Phone, Platform, Storage

ADDRESS = "https://example.org/games/"
ROUND_TRIPS_TO_CONNECT = 5  # TCP, TLS, WebSocket, MQTT, and the subscription
FRAMING_BYTES = 40  # MQTT's header with a topic, and WebSocket's
A_MOMENT = 1200  # long enough for a message and its answer, even if the host must wait for room


class Weather(NamedTuple):
    loss: float = 0
    repeats: float = 0
    longest_delay: float = 10  # each message has its own, so they also change places
    round_trip: float = 0  # between any phone and a relay, on top of that


FAIR = Weather()
STORM = Weather(loss=0.2, repeats=0.15, longest_delay=400)


class Air:
    def __init__(self, cipher, seed=0, relays=("north", "south")):
        self.cipher, self.rng, self.weather = cipher, Random(seed), FAIR
        self.relays, self.down = relays, set()
        self.mute = set()  # relays that accept a phone, and then drop everything
        self.now = self.start = EPOCH_MS
        self.sockets, self.dialled = [], []
        self.traffic = []  # each topic and payload, as the first relay sees them
        self.published = []  # for each of those, when and by which page
        self._due, self._tickets = [], count()

    def phone(self, storage=None, link="", **options):
        return Handset(
            self, storage or Storage(), fragment="".join(link.partition("#")[1:]), **options
        )

    def later(self, milliseconds, then):
        heappush(self._due, entry := [self.now + milliseconds, next(self._tickets), then])
        return lambda: entry.__setitem__(2, None)

    def wait(self, milliseconds=A_MOMENT):
        until = self.now + milliseconds
        while self._due and self._due[0][0] <= until:
            self.now, _, then = heappop(self._due)
            if then:
                then()
        self.now = until

    def time_until(self, condition, most=60_000):
        start = self.now
        while not condition():
            assert self.now - start < most, "it never happened"
            self.wait(50)
        return self.now - start

    def stop(self, relay, silently=False):
        self.down.add(relay)
        for socket in [it for it in self.sockets if it.relay == relay]:
            socket.cut(silently)

    def publish(self, relay, topic, payload, page):
        if relay == self.relays[0]:
            self.traffic.append((topic, payload))
            self.published.append((self.now, page))
        if relay not in self.mute:
            self.deliver(relay, topic, payload)

    def deliver(self, relay, topic, payload):
        rng, weather = self.rng, self.weather
        for socket in self.sockets:
            if socket.relay == relay and topic in socket.topics and rng.random() >= weather.loss:
                for _ in range(1 + (rng.random() < weather.repeats)):
                    delay = rng.uniform(1, weather.longest_delay) if weather.loss else 10
                    delay += weather.round_trip
                    self.later(delay, lambda socket=socket: socket.hear(payload))


class Socket:
    def __init__(self, page, relay, topics, most_bytes, listener):
        self.page, self.air, self.relay, self.topics = page, page.air, relay, topics
        self.most_bytes, self.listener = most_bytes, listener
        self.air.dialled.append(relay)
        self.cancel = page.schedule(
            40 + ROUND_TRIPS_TO_CONNECT * self.air.weather.round_trip, self.open
        )

    def open(self):
        if self.relay in self.air.down or not self.page.online:
            self.listener.closed()
        else:
            self.air.sockets.append(self)
            self.listener.opened()

    def hear(self, payload):
        if self in self.air.sockets and len(payload) <= self.most_bytes:
            self.page.bytes[self.relay] += len(payload) + FRAMING_BYTES
            self.listener.heard(payload)

    def publish(self, topic, payload):
        if self in self.air.sockets:
            self.page.bytes[self.relay] += len(payload) + FRAMING_BYTES
            self.air.publish(self.relay, topic, payload, self.page)

    def cut(self, silently):
        self.close()
        if not silently:
            self.listener.closed()

    def close(self):
        self.cancel()
        if self in self.air.sockets:
            self.air.sockets.remove(self)


class Page(Platform):
    """One load of the app."""

    def __init__(self, air, storage):
        super().__init__(storage)
        self.air = air
        self.state = self.state._replace(has_relays=bool(air.relays))
        self.online, self.set_back = True, 0
        self.bytes = Counter()  # sent and received, by relay
        self.parked = None  # while it is frozen, the timers that have come due

    def schedule(self, milliseconds, then):
        wanted = [then]

        def ring():
            if self.parked is not None:
                self.parked.append(ring)
            elif wanted:
                then()

        self.air.later(milliseconds, ring)
        return wanted.clear

    def epoch_ms(self):
        return self.air.now - self.set_back

    def load_network(self, then):
        self.schedule(20, lambda: then(Network(self) if self.can_fetch else None))

    def cut_off(self):
        for socket in [it for it in self.air.sockets if it.page is self]:
            socket.cut(silently=True)


class Network(network.Network):
    def __init__(self, page):
        self.page, self.address = page, ADDRESS
        self.cipher, self.relays = page.air.cipher, page.air.relays

    def connect(self, *arguments):
        return Socket(self.page, *arguments)

    def later(self, milliseconds, then):
        return self.page.schedule(milliseconds, then)

    def clock(self):
        return self.page.epoch_ms()

    def qr_code(self, text):
        return [[(x * y + ord(text[-1 - x])) % 3 == 0 for x in range(49)] for y in range(49)]


class Handset(Phone):
    def __init__(self, air, storage, **options):
        self.air = air
        self.load(storage, **options)

    def load(self, storage, **options):
        page = Page(self.air, storage)
        super().__init__(self.air.rng.random(), storage, platform=page, **options)
        return self

    def wait(self, milliseconds=A_MOMENT):
        self.air.wait(milliseconds)
        return self

    @property
    def asleep(self):
        return self.platform.parked is not None

    def sleep(self, warned=True):
        """As iOS does it: the page is frozen, and its sockets die without a word."""
        if warned:
            self.loop.set_visible(False)
        self.platform.parked = []
        self.platform.cut_off()
        return self

    def wake(self):
        parked, self.platform.parked = self.platform.parked, None
        for ring in parked:
            self.air.later(0, ring)
        self.loop.set_visible(True)
        return self

    def reload(self, warned=True):
        if not self.asleep:
            self.sleep(warned)
        return self.load(self.storage)

    @property
    def link(self):
        around = not self.offered("share")
        self.tap(*["show_code"] * around, "share", *["back"] * around).wait(0)
        return self.platform.links[-1]
