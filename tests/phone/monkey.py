"""Uses whatever is on the screen, at random, and has every kind of accident."""

from collections import Counter
from random import Random

from game.ui.toolkit.platform import Device
from game.ui.toolkit.taps import Tap
from tests.phone.phone import Phone

TEXTS = ("", " ", "Ada", "ada", "<img src=x onerror=alert(1)>", "{0}{who}", "שרה", "🎲" * 30)
PROGRESS = (
    *("roll", "bank", "will", "bust", "skip"),
    *("show_hand", "give", "done", "reveal", "deal", "heckle", "send_suggestion"),
    *("start", "confirm", "jump_to_result", "share"),
)
MOST_KEYS = 40


class RandomPlayer:
    """Subclasses give it a device, and the accidents that can happen to one."""

    texts = TEXTS

    def __init__(self, rng, phone):
        self.rng, self.phone = rng, phone
        self.scenes = Counter()
        self.results = Counter()  # the games that it played to the end

    def run(self, actions):
        scene = self.phone.scene
        for _ in range(actions):
            self.act(scene)
            before, scene = scene, self.phone.scene
            assert scene != "recovery", f"something went wrong on {before}"
            self.scenes[scene.partition("-")[0]] += 1
            if scene.endswith("result") and "table" in before:
                self.results[scene] += 1
        return self

    def act(self, scene):
        rng, offered = self.rng, self.phone.offered()
        assert offered, f"nothing can be done on {scene}"
        draw = rng.random()
        progress = [message for message in offered if message.split()[0] in PROGRESS]
        if draw < 0.03:
            rng.choice(self.accidents())()
        elif draw < 0.10 and (fields := self.phone.offered(attribute="data-entry")):
            self.fill_in(rng.choice(fields))
        elif draw < 0.20:
            self.let_time_pass()
        elif draw > 0.93 or ("lineup" in scene and draw < 0.8):
            self.tap(rng.choice(offered))
        elif progress:
            self.tap("done" if "done" in progress else rng.choice(progress))
        elif "table" in scene:
            assert self.something_happens(), f"{scene} is a dead end"
        else:
            self.tap(rng.choice(offered))

    def fill_in(self, message):
        values = {
            "slide": ("0", "3", "40", "9999"),
            "drop": [give.split()[1] for give in self.phone.offered("give")] or ["0"],
        }
        self.enter(message, self.rng.choice(values.get(message.split()[0], self.texts)))


class Monkey(RandomPlayer):
    texts = (*TEXTS, "\ud83c")

    def __init__(self, seed, phone=None, links_from_friends=()):
        super().__init__(Random(seed), phone or Phone(seed))
        self.links_from_friends = links_from_friends

    def tap(self, message):
        platform = self.phone.platform
        platform.time += self.rng.choice([50, 400, 400, 1000])
        self.phone.loop.tap(Tap(message, platform.time))

    def enter(self, message, value):
        self.phone.enter(message, value)

    def let_time_pass(self):
        self.phone.wait(self.rng.choice([100, 700, 3000]))

    def something_happens(self):
        return self.phone.platform.run_next()

    def accidents(self):
        loop = self.phone.loop
        return [
            *(
                loop.go_back,
                lambda: loop.run(loop.show_keys),
                self.look_away,
                self.reload,
                self.reload,
            ),
            *(self.change_device, self.follow_link, self.damage_a_save, self.play_in_another_tab),
            *(self.upset_storage, self.upset_storage),
        ]

    def look_away(self):
        self.phone.loop.set_visible(False)
        assert not any(screen.private for screen in self.phone.ui.screens)
        self.phone.loop.set_visible(True)

    def reload(self):
        platform, storage = self.phone.platform, self.phone.storage
        if len(storage.items) > MOST_KEYS:
            storage.items.clear()
        self.phone = self.phone.reload(self.rng.random())
        self.phone.platform.links, self.phone.platform.downloads = (
            platform.links[-1:],
            platform.downloads[-2:],
        )
        self.phone.platform.file_to_pick = platform.file_to_pick
        assert not any(screen.private for screen in self.phone.ui.screens)

    def change_device(self):
        rng, platform = self.rng, self.phone.platform
        platform.state = Device(*(rng.random() < 0.3 for _ in Device._fields))
        platform.can_fetch = rng.random() < 0.9
        files = [text.encode(errors="replace") for text in platform.downloads[-2:]]
        platform.file_to_pick = rng.choice([None, b"{", *files, *files])
        self.phone.loop.run()

    def upset_storage(self):
        storage, draw = self.phone.storage, self.rng.random()
        storage.full, storage.denied = draw < 0.15, 0.15 <= draw < 0.25
        if draw > 0.9:
            storage.items.clear()

    def follow_link(self):
        if links := [*self.links_from_friends, *self.phone.platform.links[-1:]]:
            self.phone.loop.follow_link(self.rng.choice(links)[: self.rng.choice([40, None])])

    def damage_a_save(self):
        if items := self.phone.storage.items:
            key = self.rng.choice(sorted(items))
            cut = self.rng.randrange(len(items[key]) + 1)
            rest = self.rng.choice(["", self.rng.choice('07"[') + items[key][cut + 1 :]])
            items[key] = items[key][:cut] + rest

    def play_in_another_tab(self):
        other = Monkey(self.rng.random(), self.phone.reload(self.rng.random()))
        other.run(5)
        if self.rng.random() < 0.5:
            self.phone.loop.run(self.phone.loop.refresh)
