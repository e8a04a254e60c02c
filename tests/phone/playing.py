"""Setting tables up, and playing them by taps."""

import json
import re
from random import Random

from tests.phone.phone import Phone

NAMES = ("Ada", "Bo", "Cy", "Di", "Eve", "Flo", "Gus", "Hal")


class Loaded(Random):
    """Dice that land as they are told, and then fairly."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def choice(self, options):
        return self.faces.pop(0) if self.faces else super().choice(options)


def unseeded(phone):
    """The solo game just begun, as the first release saved it, so that Loaded dice apply."""
    key = next(key for key in phone.storage.items if key.endswith("game:" + phone.record.id))
    saved = json.loads(phone.storage.items[key])
    saved.pop("seed", None)
    phone.storage.items[key] = json.dumps(saved)
    return phone.tap("back", "carry_on gut-buster")


def faces(phone, bots=False):
    """The messages of the line-up's people, or of its bots."""
    found = re.findall(r'data-msg="(show_face \d+)"(.*?)</button>', phone.html)
    return [message for message, inside in found if ("#i-bot" in inside) == bots]


def face(phone, name):
    """Open the dialog of the person or bot with this name."""
    pattern = f'data-msg="(show_face \\d+)"(?:(?!</button>).)*>{re.escape(name)}</bdi>'
    return phone.tap(re.search(pattern, phone.html)[1])


def choose_people(phone, names):
    """Leave exactly these people at this phone, in this order."""
    for message in faces(phone):
        at_another_phone = f'data-msg="{message}"(?:(?!</button>).)*(Own phone|Chooses|Away)'
        if not re.search(at_another_phone, phone.html):
            phone.tap(message, "remove")
    for name in names:
        phone.enter("type_name", name).tap("add_person")
    return phone


def choose_bots(phone, levels):
    while len(bots := faces(phone, bots=True)) != len(levels):
        phone.tap("add_bot") if len(bots) < len(levels) else phone.tap(bots[-1], "remove")
    for message, level in zip(bots, levels, strict=True):
        phone.tap(message, f"set_level {level}", "back")
    return phone


def choose_options(phone, *names):
    return phone.tap("show_options", *(f"toggle {name}" for name in names), "back")


def seat_players(phone, kinds, names):
    """People come before bots. If a bot is listed first, the table is turned to start with it."""
    people = kinds.count("human")
    choose_people(phone, [*names, *(it for it in NAMES if it not in names)][:people])
    choose_bots(phone, [kind for kind in kinds if kind != "human"])
    if people and kinds[0] != "human":
        phone.tap(faces(phone, bots=True)[0], "start_with")


def start(phone):
    phone.tap("start")
    return phone.tap("confirm") if phone.offered("confirm") else phone


def begin(phone, record):
    """Open a game that set-up could not make, as a new one."""
    phone.loop.run(lambda: (phone.app.own_party.begin(record), phone.app.navigation.show_party()))
    return phone


def dice_table(kinds=("human", "human"), toggles=(), names=("Ada", "Bo"), phone=None, faces=()):
    """Big Bite starts on, and so does Ambassador for one."""
    phone = phone or Phone(chance=Loaded(*faces))
    phone.tap("set_up gut-buster")
    seat_players(phone, kinds, names)
    start(choose_options(phone, *toggles) if toggles else phone)
    return unseeded(phone) if faces and len(kinds) == 1 else phone


def choose_edition(phone, edition):
    phone.tap(f"choose_edition {edition}")
    return phone.tap("accept_note") if phone.offered("accept_note") else phone


def card_table(kinds=("human",) * 6, edition="original", short=False, names=(), phone=None):
    phone = phone or Phone()
    phone.tap("set_up bulimia")
    if phone.offered("choose_edition"):
        choose_edition(phone, edition)
    seat_players(phone, kinds, names)
    if short != ("Short game" in phone.text):
        choose_options(phone, "turns")
    return start(phone)


def holds_cards(phone):
    return phone.offered("give") or phone.offered("done")


def fill_hand(phone):
    while cards := phone.offered("give"):
        phone.tap(cards[0])
    return phone


def play_hand(phone):
    if phone.wait().offered("show_hand"):
        phone.tap("show_hand")
    return fill_hand(phone).tap("done").wait_for_reveal()


def offer(phone, partner, target=None):
    """Offer peace from a hand, or to team up against the target."""
    terms = "offer" if target is None else f"offer {target}"
    return phone.tap("show_talk", f"pick {partner}", terms, "back")


def talk(phone, rng):
    """Answer an offer, make one and write a letter, from a private hand."""
    if answers := phone.tap("show_talk").offered("answer"):
        phone.tap(rng.choice(answers))
    if partners := phone.offered("pick"):
        peace, *teams = phone.tap(rng.choice(partners)).offered("offer")
        phone.tap(rng.choice(teams) if teams and rng.random() < 0.5 else peace)
    phone.tap("write_letter")
    if phone.offered("set_byline"):
        phone.tap(rng.choice(phone.offered("set_byline")))
    if suggestions := phone.offered("send_suggestion"):
        phone.tap(rng.choice(suggestions))
    else:
        phone.tap("back")


def is_over(phone):
    return phone.scene.endswith("result")


def step(phone, rng, chatty=False):
    """One sensible thing to do next, at either table."""
    phone.wait()
    if holds_cards(phone):
        if chatty:
            talk(phone, rng)
        play_hand(phone)
    elif chatty and (heckles := phone.offered("heckle")):
        phone.tap(heckles[0]).enter("write", "Boo!").tap("send_own")
    elif phone.offered("will"):
        phone.tap(rng.choice(["will", "bust"]))
    elif phone.offered("bank") and rng.random() < 0.5:
        phone.tap("bank")
    elif phone.offered("roll"):
        phone.tap(*rng.sample(phone.offered("pick"), min(len(phone.offered("pick")), 1)), "roll")
    elif not is_over(phone):  # a last reveal runs on into the result
        ways_on = ("show_hand", "reveal", "deal")
        phone.tap(next(message for message in ways_on if phone.offered(message)))


def play_to_the_end(phone, seed=0, chatty=False):
    rng = Random(seed)
    for _ in range(5000):
        if is_over(phone):
            return phone
        step(phone, rng, chatty)
    raise AssertionError("the game did not end")


def until(phone, condition, seed=0):
    rng = Random(seed)
    while not condition(phone.wait()):
        if phone.offered("rematch"):
            phone.tap("rematch")
        step(phone, rng, chatty=True)
    return phone


def visit(phone, *messages):
    """The screen at the end of these taps. Afterwards the phone is back where it was."""
    depth = phone.platform.frame.depth
    yield phone.tap(*messages).wait()
    while phone.platform.frame.depth > depth:
        phone.tap("back")
