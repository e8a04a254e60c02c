"""Setting up a party of several phones, and playing in it: on pretend phones, or in browsers."""

from tests.phone.playing import NAMES, choose_edition, choose_options, choose_people, face, is_over

DICE, CARDS = "gut-buster", "bulimia"
MOST_ROUNDS = 10_000


def set_up(phone, game, edition="hot-air", short=True):
    phone.tap(f"set_up {game}")
    if phone.offered("choose_edition"):
        choose_edition(phone, edition)
    return choose_options(phone, "turns") if game == CARDS and short else phone


def open_to_phones(phone):
    """From the line-up, to the line-up."""
    phone.tap("own_phones", "confirm").wait()
    return phone.tap("back") if phone.scene == "codedialog" else phone


def lobby(air, game, name=NAMES[0], **options):
    return open_to_phones(choose_people(set_up(air.phone(), game, **options), [name]))


def join(air, link, name, edition="hot-air"):
    guest = air.phone(link=link).enter("rename", name).tap("join").wait()
    return choose_edition(guest, edition) if guest.offered("choose_edition") else guest


def party(air, game, guests, seatless=False, names=NAMES, **options):
    """The host and then her guests, at the start of a game. Bots fill it up."""
    host = lobby(air, game, names[0], **options)
    link = host.link
    if seatless:
        choose_people(host, [])
    others = [join(air, link, name) for name in names[1 : guests + 1]]
    host.tap("start").wait()
    return host, *others


def members_page(phone):
    if phone.scene.startswith("lineup"):
        return phone
    if not phone.offered("show_members"):
        phone.tap("show_menu")
    return phone.tap("show_members")


def fill_hand(phone):
    for message in phone.offered("give"):
        if not phone.offered("done"):
            phone.tap(message)
    return phone


def give_cards(phone):
    return fill_hand(phone).tap("done")


def write(phone, words, byline="anonymous"):
    return (
        phone.tap("show_talk", "write_letter", f"set_byline {byline}")
        .enter("write", words)
        .tap("send_own")
    )


def talk(phone, rng):
    if answers := phone.offered("answer"):
        phone.tap(rng.choice(answers))
    elif (partners := phone.tap("show_talk").offered("pick")) and rng.random() < 0.5:
        phone.tap(rng.choice(partners), "offer", "back")
    elif phone.tap("write_letter").offered("send_suggestion"):
        phone.tap(rng.choice(phone.offered("set_byline"))).tap("send_suggestion 0")
    else:
        phone.tap("back")


def act(phone, rng, chatty=0.0, hasty=1.0):
    """Whatever is due on this phone, if anything is."""
    seen = phone.glance()
    offered = seen.offered
    if offered("give"):
        talk(phone, rng) if rng.random() < chatty else give_cards(phone)
    elif offered("heckle") and rng.random() < chatty:
        phone.tap(offered("heckle")[0]).tap("send_suggestion 0")
    elif offered("skip"):
        if rng.random() < hasty:
            phone.tap("skip")
    elif offered("will"):
        phone.tap(rng.choice(["will", "bust"]))
    elif offered("bank") and rng.random() < 0.6:
        phone.tap("bank")
    elif due := offered("roll") or offered("show_hand") or offered("ready"):
        phone.tap(due[0])
    elif offered("deal") and "Start now" not in seen.text:
        phone.tap("deal")
    elif offered("reveal") and phone.scene == "cardtable-gate":
        phone.tap("reveal")


def play_until(condition, phones, rng, **manner):
    for _ in range(MOST_ROUNDS):
        for phone in phones:
            if condition():
                return
            act(phone.wait(50), rng, **manner)
    raise AssertionError(f"it never happened: {[phone.text[:200] for phone in phones]}")


def play_out(phones, rng, **manner):
    play_until(lambda: all(map(is_over, phones)), phones, rng, **manner)


def about(phone, name, *messages):
    """Tap these in a member's dialog, and come back to the line-up."""
    face(phone, name).tap(*messages)
    return phone.tap("back") if phone.scene == "facedialog" else phone
