"""Uses whatever is on the screen, at random, and has every kind of accident."""

from random import Random

from game.ui.host import Device
from game.ui.messages import Tap
from tests.table.phone import Phone

TEXTS = (
    "",
    " ",
    "Ada",
    "ada",
    "<img src=x onerror=alert(1)>",
    "{0}{who}",
    "שרה",
    "🎲" * 30,
    "\ud83c",
)
KINDS = ("human", "human", "easy", "normal", "expert")
PROGRESS = ("roll", "bank", "will", "bust", "give", "seal", "show_hand", "go_on", "skip", "deal",
            "start", "confirm", "show_result", "jump_to_result")  # fmt: skip


class Monkey:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.phone = Phone(seed)
        self.scenes = set()
        self.results = 0

    def run(self, actions):
        for _ in range(actions):
            before = self.phone.scene
            self.act()
            scene = self.phone.scene
            self.scenes.add(scene.partition("-")[0])
            self.results += scene.endswith("result") and "table" in before
            assert self.phone.offered(), f"nothing can be done on {scene}"
        return self

    def act(self):
        luck, phone = self.rng.random(), self.phone
        progress = [m for m in phone.offered() if m.split()[0] in PROGRESS]
        if luck < 0.02:
            self.have_an_accident()
        elif luck < 0.08 and (fields := phone.offered(attribute="data-entry")):
            self.fill_in(self.rng.choice(fields))
        elif luck < 0.30:
            phone.wait(self.rng.choice([100, 700, 3000]))
        elif luck < 0.96 and progress and "setup" not in phone.scene:
            self.tap(progress[-1] if progress[-1] == "seal" else self.rng.choice(progress))
        elif "table" in phone.scene and not progress and luck < 0.96:
            assert phone.host.run_next(), f"{phone.scene} is a dead end"
        else:
            self.tap(
                "start" if "start" in progress and luck > 0.8 else self.rng.choice(phone.offered())
            )

    def tap(self, message):
        host = self.phone.host
        host.time += self.rng.choice([50, 400, 400, 1000])
        self.phone.app.tap(Tap(message, host.time))

    def fill_in(self, message):
        values = {
            "set_kind": KINDS,
            "slide": ("0", "3", "40", "9999"),
            "drop": [m.split()[1] for m in self.phone.offered("give")],
        }
        self.phone.enter(message, self.rng.choice(values.get(message.split()[0], TEXTS)))

    def have_an_accident(self):
        rng, phone = self.rng, self.phone
        host, storage = phone.host, phone.storage
        storage.full, storage.denied = rng.random() < 0.05, rng.random() < 0.02
        host.state = Device(*(rng.random() < 0.3 for _ in Device._fields))
        host.file_to_pick = rng.choice(
            [None, b"{", *(text.encode() for text in host.downloads[-2:])]
        )
        saved = sorted(storage.items)
        accident = rng.choice(["reload", "reload", "back", "away", "keys", "link", "damage", "tab"])
        if accident == "reload":
            self.phone = phone.reload(rng.random())
        elif accident == "back":
            phone.app.go_back()
        elif accident == "away":
            phone.app.set_visible(False)
            phone.app.set_visible(True)
        elif accident == "keys":
            phone.app.ask_for_keys()
        elif accident == "link" and host.links:
            phone.app.follow_link(host.links[-1][: rng.choice([40, None])])
        elif accident == "damage" and saved:
            key = rng.choice(saved)
            storage.items[key] = storage.items[key][: rng.randrange(len(storage.items[key]) + 1)]
        elif accident == "tab":
            other = Monkey(rng.random())
            other.phone = phone.reload(rng.random())
            for message in other.phone.wait(700).offered():
                if message.split()[0] in PROGRESS:
                    other.tap(message)
        if len(saved) > 40:
            storage.items.clear()
