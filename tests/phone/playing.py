"""Setting tables up, and playing them by taps."""

import json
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


def choose_people(phone, names):
    """Leave exactly these people chosen, in this order."""
    phone.enter("type_name", "") if phone.offered("type_name", "data-entry") else None
    phone.tap(*(it for it in phone.pressed if it.startswith("toggle_person")))
    for name in names:
        phone.enter("type_name", name).tap("add_person")
    return phone


def choose_bots(phone, levels):
    while (bots := len(phone.offered("show_bot"))) != len(levels):
        phone.tap("add_bot" if bots < len(levels) else "remove_bot")
    if len(set(levels)) == 1:
        return phone.enter("set_levels", levels[0])
    for message, level in zip(phone.offered("show_bot"), levels, strict=True):
        phone.tap(message, f"set_level {level}", "back")
    return phone


def seat_players(phone, kinds, names):
    """People come before bots. If a bot is listed first, the table is turned to start with it."""
    people = kinds.count("human")
    choose_people(phone, [*names, *(it for it in NAMES if it not in names)][:people])
    choose_bots(phone, [kind for kind in kinds if kind != "human"])
    if people and kinds[0] != "human":
        phone.tap(phone.offered("start_with")[people])


def start(phone):
    phone.tap("start")
    return phone.tap("confirm") if phone.offered("confirm") else phone


def begin(phone, record):
    """Open a game that set-up could not make, as a new one."""
    phone.loop.run(lambda: (phone.app.party.begin(record), phone.app.navigation.show_party()))
    return phone


def dice_table(kinds=("human", "human"), toggles=(), names=("Ada", "Bo"), phone=None, faces=()):
    """Big Bite starts on, and so does Ambassador for one."""
    phone = phone or Phone(chance=Loaded(*faces))
    phone.tap("set_up gut-buster")
    seat_players(phone, kinds, names)
    if toggles:
        phone.tap("toggle_fold")
    start(phone.tap(*(f"toggle {option}" for option in toggles)))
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
    if short != ('aria-checked="true"' in phone.html):
        phone.tap("toggle turns")
    return start(phone)


def fill_hand(phone):
    for message in phone.offered("give"):
        if phone.offered("seal"):
            break
        phone.tap(message)
    return phone


def play_hand(phone):
    if phone.wait().offered("show_hand"):
        phone.tap("show_hand")
    return fill_hand(phone).tap("seal").wait_for_reveal()


def talk(phone, rng):
    """Use the pacts and the press, from a private hand."""
    if answers := phone.offered("answer"):
        phone.tap(rng.choice(answers))
    if phone.offered("plan_offer"):
        phone.tap("plan_offer").tap(rng.choice(phone.offered("pick")))
        if victims := [it for it in phone.offered("pick") if it not in phone.pressed]:
            phone.tap(*rng.sample(victims, rng.randrange(2)))
        phone.tap("send_offer")
    phone.tap("show_press")
    if phone.offered("set_byline"):
        phone.tap(rng.choice(phone.offered("set_byline")))
    if suggestions := phone.offered("send_suggestion"):
        phone.tap(rng.choice(suggestions))
    else:
        phone.tap("back")


def step(phone, rng, chatty=False):
    """One sensible thing to do next, at either table."""
    phone.wait()
    if phone.offered("give"):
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
    elif not phone.offered("rematch"):  # a last reveal runs on into the result
        ways_on = ("show_hand", "reveal", "deal")
        phone.tap(next(message for message in ways_on if phone.offered(message)))


def play_to_the_end(phone, seed=0, chatty=False):
    rng = Random(seed)
    for _ in range(5000):
        if phone.offered("rematch"):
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
