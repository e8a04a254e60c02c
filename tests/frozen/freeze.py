"""`python -m tests.frozen.freeze VERSION` plays some games, and keeps all that they leave."""

import json
import sys
from pathlib import Path
from random import Random

from game.core.bots import finish
from game.saves.storage import GAME_KEY, PREFIX
from tests.party.test_namesakes import HOUSEHOLDS, answer, importing, with_ids
from tests.phone.air import Air
from tests.phone.keeping import export_all, home, import_file, open_person
from tests.phone.parties import CARDS, give_cards, party, play_until
from tests.phone.phone import Phone, Storage
from tests.phone.playing import card_table, dice_table, play_hand, play_to_the_end, step
from tests.phone.solo import play_as
from tests.remote.sodium import Sodium

NAMES = ("Ada", "Zoë 🎲", "שרה")
TALK = {"truce", "plot", "accept", "refuse", "press", "heckle", "bot"}


def hand_over(phone):
    phone.wait().tap("show_menu", "leave_seat")
    return phone.tap(phone.offered("hand_over")[-1])


def dice(phone, kinds, toggles=()):
    dice_table(kinds, toggles, NAMES, home(phone))
    for seed in range(6):
        step(phone, Random(seed))
    return phone


def cards(before):
    """Stops at a hand, in the first game that has had every kind of table talk by then."""
    for seed in range(500):
        phone, rng = home(Phone(seed, Storage(before.storage.items))), Random(seed)
        phone.platform.time = before.platform.time
        card_table(("human",) * 3 + ("easy", "normal", "expert"), names=NAMES, phone=phone)
        hand_over(phone)
        while not phone.offered("rematch"):
            step(phone, rng, chatty=True)
            if phone.offered("give") and {move[0] for move in phone.record.moves} >= TALK:
                phone.tap("show_talk", "write_letter").enter("write", "“Ça va?” <b>").tap(
                    "send_own"
                )
                return phone
    raise AssertionError("no game had every kind of table talk")


def summarised(storage):
    phone = Phone(storage=Storage(storage))
    saves = phone.app.saves
    for listing in finish(saves.survey()).listings:
        if listing.over:
            saves.summarise(listing, saves.open(listing.id).match.record)
    return phone.storage.items


def table_of_phones():
    """The host's storage and then her guests', with one hand done."""
    phones = party(Air(Sodium()), CARDS, guests=2)
    play_until(lambda: phones[1].offered("give"), phones[:1], Random(0))
    give_cards(phones[1]).wait(500)
    return [phone.storage.items for phone in phones]


def people():
    """Two Mums merged, two Adas kept apart, and Cy hidden."""
    phone = answer(importing(*HOUSEHOLDS), "same_person")
    answer(import_file(phone, with_ids(("Ada", "far-ada"), ("Gran", "gran"))), "keep_apart")
    return open_person(phone, "Cy").tap("edit", "toggle_hidden").storage.items


def freeze(folder):
    phone = Phone()
    phone.choose(theme="dark", pace="brisk", sound=True, vibration=False, shortcuts=False)
    play_to_the_end(dice(phone, ["human"]))
    challenge = phone.wait().tap("share").platform.links[-1]
    phone = Phone(storage=phone.storage, fragment=challenge).wait()
    play_to_the_end(play_as(phone, NAMES[1]).tap("start")).wait()
    reply = phone.tap("share").wait().platform.links[-1]
    phone.loop.follow_link(reply)
    phone.wait().tap("compare").wait()
    for _ in range(2):  # the second is practice
        play_to_the_end(home(phone).tap("show_page daily").wait().tap("start")).wait()
    home(phone).tap("show_page puzzles")
    for _ in range(3):
        phone.wait().tap("choose 0", "next")
    play_to_the_end(hand_over(dice(phone, ("human", "human", "easy"), ["spicy"])))
    hand_over(phone.tap("rematch")).tap("show_menu", "take_over")
    play_to_the_end(phone.enter("rename", "Gus").tap("sit_down"))
    links = phone.tap("share").platform.links[-1:]
    phone = play_to_the_end(cards(phone), chatty=True).tap("show_menu", "export", "share").wait()
    links, game = links + phone.platform.links, phone.platform.downloads[-1]
    phone.choose(coach=True)
    phone = cards(hand_over(dice(phone, ("human", "human", "normal"))))
    phone.app.storage.keep_damaged(game[:300])

    storage = dict(phone.storage.items)
    ids = [key.removeprefix(PREFIX + GAME_KEY) for key in storage if GAME_KEY in key]
    expected = {
        "games": {game_id: phone.app.saves.open(game_id).match.summary() for game_id in ids},
        "settings": phone.settings,
    }
    revealing = Phone(storage=Storage(storage))
    while revealing.scene.startswith(("hand", "cardtable-cover")):
        play_hand(revealing)
    folder.mkdir()
    for name, content in {
        "storage.json": json.dumps(storage, indent=1) + "\n",
        "storage-in-a-reveal.json": json.dumps(revealing.storage.items, indent=1) + "\n",
        "storage-with-summaries.json": json.dumps(summarised(storage), indent=1) + "\n",
        "storage-with-merges.json": json.dumps(people(), indent=1) + "\n",
        "table-of-phones.json": json.dumps(table_of_phones(), indent=1) + "\n",
        "expected.json": json.dumps(expected) + "\n",
        "everything.json": export_all(phone),
        "game.json": game,
        "challenge.txt": challenge + "\n",
        "reply.txt": reply + "\n",
        "links.txt": "\n".join(links) + "\n",
    }.items():
        (folder / name).write_text(content)


if __name__ == "__main__":
    freeze(Path(__file__).with_name(sys.argv[1]))
