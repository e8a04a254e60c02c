"""A platform with no browser behind it, and a player's hands and eyes."""

import re
from heapq import heappop, heappush
from itertools import count
from random import Random

from game.core import data
from game.play.scheduler import SLICE_SECONDS
from game.saves.storage import StorageError
from game.ui.loop import Loop
from game.ui.toolkit.platform import Device
from game.ui.toolkit.taps import Tap

ENTITIES = {"&lt;": "<", "&gt;": ">", "&#34;": '"', "&#39;": "'", "&amp;": "&"}
# These fill in a moment after the tap.
READS_THE_SAVES = (
    "records",
    "playerpage",
    "editperson",
    "busy",
    "diceresult",
    "daily",
    "challenge",
    "puzzles",
)
EPOCH_MS = 1_800_000_000_000
MOST_STEPS = 200_000
STEPS_A_SLICE = 5


class Storage:
    def __init__(self, items=()):
        self.items = dict(items)
        self.full = False
        self.denied = False

    def _check(self, refused):
        if self.denied or refused:
            raise StorageError

    def get(self, key):
        self._check(False)
        return self.items.get(key)

    def put(self, key, text):
        self._check(self.full)
        self.items[key] = text

    def remove(self, key):
        self._check(False)
        self.items.pop(key, None)

    def list(self):
        self._check(False)
        return list(self.items)

    def watch(self, prefix):
        before = {}

        def changes():
            nonlocal before
            now = {key: self.items[key] for key in self.list() if key.startswith(prefix)}
            changed = {key for key, _ in now.items() ^ before.items()}
            before = now
            return {key: now.get(key) for key in changed}

        return changes


class Platform:
    """Its time passes only when it is told to."""

    def __init__(self, storage):
        self.storage = storage
        self.state = Device(can_vibrate=True)
        self.time = 0.0
        self.timers, self.tickets, self.cancelled = [], count(), set()
        self.readings = count()
        self.frame = None
        self.watchers = []  # each is called with every frame
        self.sounds, self.buzzes, self.downloads, self.links, self.requests = [], [], [], [], []
        self.file_to_pick = None
        self.camera = None  # call it with the text of a code, or with None to refuse
        self.can_fetch = True
        self.export_ends = True  # False if it fails, None if it is cancelled
        self.errors_expected = False

    def device(self):
        return self.state

    def paint(self, frame):
        self.frame = frame
        for watch in self.watchers:
            watch(frame)

    def now(self):
        return f"2026-03-09T20:00:00.{int(self.time):09}"

    def epoch_ms(self):
        return EPOCH_MS + self.time

    def scan(self, video_id, then):
        self.camera = then

    def stopwatch(self):
        """It moves on each time it is read, so a slice holds the same work on any machine."""
        return next(self.readings) * SLICE_SECONDS / (STEPS_A_SLICE + 0.5)

    def schedule(self, milliseconds, then):
        ticket = next(self.tickets)
        heappush(self.timers, (self.time + milliseconds, ticket, then))
        return lambda: self.cancelled.add(ticket)

    def run_next(self, until=float("inf")):
        """Returns whether anything was due."""
        while self.timers and self.timers[0][0] <= until:
            due, ticket, then = heappop(self.timers)
            if ticket in self.cancelled:
                self.cancelled.remove(ticket)
                continue
            self.time = max(self.time, due)
            then()
            return True
        return False

    def fetch(self, name, then):
        self.requests.append(name)
        self.schedule(0, lambda: then(data.read(name) if self.can_fetch else None))

    def pick_file(self, most_bytes, then):
        self.schedule(0, lambda: then(self.file_to_pick and self.file_to_pick[:most_bytes]))

    def share(self, fragment, then, words=""):
        self.links.append(fragment)
        self.schedule(0, lambda: then(f"{words}\nhttps://example.org/{fragment}".strip(), True))

    def load_network(self, then):
        self.schedule(0, lambda: then(None))  # air.py has phones that can

    def lay_out(self, html):
        pass

    def sound(self, cue):
        self.sounds.append(cue)

    def vibrate(self, cue):
        self.buzzes.append(cue)

    def fetch_text(self, address, then):
        self.schedule(0, lambda: then(f"The text of {address}" if self.can_fetch else None))

    def export(self, name, text, then):
        self.downloads.append(text)
        if self.export_ends is not None:
            self.schedule(0, lambda: then(self.export_ends))

    def apply_update(self):
        self.requests.append("update")

    def install(self):
        self.requests.append("install")

    def keep_storage(self):
        self.requests.append("persist")

    def report(self, error):
        if not self.errors_expected:
            raise error


class Seen:
    """What a player can tell from `self.html`."""

    @property
    def text(self):
        return words_of(self.html)

    def glance(self):
        """The screen at this moment. A real page may change between two readings."""
        seen = Seen()
        seen.html = self.html
        return seen

    @property
    def pressed(self):
        """The messages of the choices that are made."""
        buttons = re.findall(r'<button[^>]* aria-pressed="true"[^>]*>', self.html)
        return re.findall('data-msg="([^"]*)"', "".join(buttons))

    def message_for(self, start, words):
        """The message of the first usable control of that kind whose markup has these words."""
        reachable = self.html.rpartition('class="scrim"')[2]
        for message, inside in re.findall(f'data-msg="({start} [^"]*)"(.*?)</button>', reachable):
            if words in words_of(f"<{inside}"):
                return message
        return None

    def wait_for_reveal(self):
        """In a real page, which is hurried, a reveal is over by then."""
        return self.wait()

    def offered(self, start="", attribute="data-msg"):
        """The messages of the controls that can be used, in order."""
        reachable = self.html.rpartition('class="scrim"')[2].partition(">")[2]
        found = re.findall(f'{attribute}="([^"]*)"', reachable)
        return [m for m in found if not start or m == start or m.startswith(f"{start} ")]


class Phone(Seen):
    def __init__(
        self, seed=0, storage=None, fragment="", chance=None, early_taps=(), query="", platform=None
    ):
        self.storage = storage or Storage()
        self.platform = platform or Platform(self.storage)
        self.loop = Loop(self.platform, chance or Random(f"luck {seed}"), Random(f"whim {seed}"))
        self.app, self.ui = self.loop.app, self.loop.ui
        self.loop.lock(query)
        self.loop.start(fragment, early_taps)

    def choose(self, **settings):
        """As if in Settings, without leaving the screen."""
        self.loop.run(lambda: self.ui.settings.change(settings))
        return self

    @property
    def settings(self):
        return self.ui.settings.chosen()

    @property
    def match(self):
        """All of it, secrets included."""
        return self.app.party.match

    @property
    def party(self):
        return self.app.party.overview()

    def reload(self, seed=99):
        """Another page on the same storage, with different luck."""
        return Phone(seed, self.storage)

    @property
    def html(self):
        return self.platform.frame.html

    @property
    def scene(self):
        return self.platform.frame.scene

    @property
    def record(self):
        return self.loop.record

    def tap(self, *messages):
        """Each is a deliberate tap, a second after the last."""
        for message in messages:
            assert message in self.offered(), f"{message!r} is not in {self.offered()}"
            self.platform.time += 1000
            before = self.scene
            self.loop.tap(Tap(message, self.platform.time))
            if self.scene in READS_THE_SAVES and self.scene != before:
                self.wait(0)
        return self

    def enter(self, message, value):
        assert message in self.offered(attribute="data-entry"), message
        self.loop.enter(message, value)
        return self

    def wait_for_reveal(self):
        """Like `wait`, except that it stops as a reveal begins."""
        while self.scene != "cardtable-reveal" and self.platform.run_next():
            pass
        return self

    def wait(self, milliseconds=float("inf")):
        """By default, until nothing more happens by itself."""
        until = self.platform.time + milliseconds
        for _ in range(MOST_STEPS):
            if not self.platform.run_next(until):
                if milliseconds != float("inf"):
                    self.platform.time = until
                return self
        raise AssertionError(f"{self.scene} never comes to rest")


def words_of(html):
    """All that can be seen or heard: the text, and the labels."""
    html = re.sub(r"<with-names>.*?</with-names>", lambda it: re.sub("</?bdi.*?>", "", it[0]), html)
    labels = re.findall(r'(?:aria-label|title|placeholder|value)="([^"]*)"', html)
    text = " ".join([re.sub(r"<[^>]*>", " ", html), *labels])
    for entity, character in ENTITIES.items():
        text = text.replace(entity, character)
    return " ".join(text.replace("\u2068", "").replace("\u2069", "").split())
