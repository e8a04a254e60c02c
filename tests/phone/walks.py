"""Walks that run on the runtime that ships, where a module missing from it would show.

To add one, write a function whose name starts with `walk_`. It is given the example records, as
text by file name. Import nothing that the app itself could not.
"""

import json

from game import read_record, replay
from game.gutbuster.seeds import faces
from game.ui.screens.replay import Replay
from game.ui.toolkit.screen import Screen
from tests.phone.keeping import home, merge, rename, with_many_games
from tests.phone.monkey import Monkey
from tests.phone.party_screens import party_screens
from tests.phone.phone import Phone, Storage
from tests.phone.playing import (
    NAMES,
    begin,
    card_table,
    choose_people,
    dice_table,
    fill_hand,
    play_to_the_end,
)

SEEN = set()  # the kinds of screen that have been shown


def settled(phone):
    """Waits for the phone to come to rest, but not for a kind of review that has been seen."""
    top = phone.ui.top
    return phone if isinstance(top, Replay) and type(top) in SEEN else phone.wait()


def explore(storage, *path, prepare=lambda phone: phone):
    """From a copy of `storage`, tries each kind of control on each kind of screen in reach."""
    phone = settled(prepare(Phone(storage=Storage(storage.items))))
    for message in path:
        settled((phone if message in phone.offered() else phone.wait()).tap(message))
    if (kind := type(phone.ui.top)) not in SEEN or not path:
        SEEN.add(kind)
        for message in {m.split()[0] if path else m: m for m in phone.offered()}.values():
            explore(storage, *path, message, prepare=prepare)


def unseen_screens(kind=Screen):
    if subclasses := kind.__subclasses__():
        return [name for subclass in subclasses for name in unseen_screens(subclass)]
    return [] if kind in SEEN else [kind.__name__]


def walk_the_example_records(records):
    games = [name for name in records if not name.endswith(".expected.json")]
    assert games
    for name in games:
        expected = json.loads(records[name.replace(".json", ".expected.json")])
        assert replay(read_record(records[name])).summary() == expected, name


def walk_from_a_first_visit(records):
    explore(Storage(), prepare=on_an_iphone)
    explore(Storage(), prepare=lambda phone: phone.tap("set_up bulimia", "choose_edition hot-air"))


def walk_the_note_and_the_family_link(records):
    storage = card_table().storage
    explore(storage, prepare=lambda phone: phone.tap("show_menu", "use_own_row"))
    assert "skin-sky" in Phone(storage=storage, query="?family").html


def walk_a_large_export(records):
    phone = with_many_games(70).tap("show_records", "export_everything")
    SEEN.add(type(phone.ui.top))
    assert len(json.loads(phone.wait().platform.downloads[0])["games"]) == 70


def on_an_iphone(phone):
    phone.platform.state = phone.platform.state._replace(ios=True)
    phone.loop.run()
    return phone


def walk_a_game_of_dice(records):
    phone = dice_table(("human", "easy", "normal", "expert"), toggles=["spicy"])
    phone.choose(coach=True)
    explore(phone.storage)
    explore(play_to_the_end(phone).storage)


def walk_a_game_of_cards_in_each_edition(records):
    kinds = ("human", "human", "easy", "normal", "expert")
    for edition in ("original", "hot-air"):
        phone = card_table(kinds, edition, short=True)
        explore(phone.storage)
        phone.platform.watchers.append(lambda _, ui=phone.ui: SEEN.add(type(ui.top)))
        explore(play_to_the_end(phone, chatty=True).storage)


def walk_a_line_that_is_not_sent(records):
    def write(phone):
        phone.wait().tap("show_hand", "show_talk", "write_letter").enter("write", "Psst").tap(
            "back"
        )
        return fill_hand(phone).tap("done")

    explore(card_table().storage, prepare=write)


def walk_a_table_with_a_dead_lady_to_heckle_it(records):
    match = replay(read_record(records["cards-sole-survivor.json"]))
    alive = [all(lady.alive for lady in step.state.ladies) for step in match.steps]
    phone = card_table()
    explore(begin(phone, match.after(alive.index(False, 1)).record).storage)


def walk_files_in_any_encoding_and_files_that_are_no_good(records):
    record = records["dice-plain.json"]
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be"):
        assert "1 game added" in imported(record.encode(encoding)), encoding
    for content in (b"", b"{", b"\xff\xfe\xfd", b"\xe9", b"[" * 9999, record[:-40].encode()):
        assert "cannot be imported" in imported(content), content


def imported(content):
    phone = Phone().tap("show_records")
    phone.platform.file_to_pick = content
    phone.platform.watchers.append(lambda _: SEEN.add(type(phone.ui.top)))
    return phone.tap("import_file").wait().text


def walk_a_shared_link_whole_and_cut_short(records):
    (link,) = play_to_the_end(dice_table()).tap("share").wait().platform.links
    phone = Phone(fragment=link)
    assert isinstance(phone.ui.top, Replay)
    phone.platform.watchers.append(lambda _: SEEN.add(type(phone.ui.top)))
    assert phone.tap("keep").wait().offered("next_game")
    assert "cannot be opened" in Phone(fragment=link[:40]).text


def walk_a_challenge_and_a_player_page(records):
    sender = play_to_the_end(dice_table(("human",))).wait()
    phone = Phone(7, fragment=sender.tap("share").platform.links[-1]).wait()
    explore(phone.storage)
    assert "Send it back" in play_to_the_end(phone.tap("start")).wait().text
    reply = phone.tap("share").wait().platform.links[-1]
    explore(phone.tap("back", "back").storage, prepare=lambda phone: phone.tap("show_records"))
    sender = Phone(storage=sender.storage, fragment=reply).wait()
    sender.platform.watchers.append(lambda _: SEEN.add(type(sender.ui.top)))
    assert "Both games" in sender.tap("compare", "show_replay").wait().text


def walk_an_evening_of_six_people(records):
    phone = choose_people(Phone().tap("set_up gut-buster"), NAMES[:6])
    play_to_the_end(play_to_the_end(phone.tap("start")).tap("rematch"))
    assert "Tonight 2 games" in phone.text
    SEEN.add(type(phone.tap("next_game", "show_tonight").ui.top))
    assert "Second Helpings tonight" in phone.tap("share_tonight").wait().text
    phone.tap("back", "back", "start", "show_menu", "leave_seat", "hand_over 1")
    phone.tap("show_menu", "take_over")
    SEEN.add(type(phone.ui.top))
    phone.enter("rename", "Gus").tap("sit_down")
    assert "Gus" in phone.match.names
    phone.platform.watchers.append(lambda _: SEEN.add(type(phone.ui.top)))
    choose_people(home(phone).tap("set_up gut-buster"), ["Hal"]).tap("start", "confirm")
    assert "Hal" not in merge(rename(phone, "Ada", "Adele"), "Adele", "Hal").text


def walk_the_seeded_dice(records):
    assert faces("daily-2026-12-25", 10, 1, 4) == (1, 3, 1, 6)


def walk_a_damaged_save(records):
    storage = dice_table().tap("roll").storage
    key = next(key for key in storage.items if "game:" in key)
    storage.items[key] = storage.items[key][:-12]
    explore(storage)


def walk_storage_that_is_full(records):
    def fill(phone):
        phone.storage.full = True
        phone.platform.watchers.append(lambda _: SEEN.add(type(phone.ui.top)))
        return phone.tap("roll")

    explore(dice_table().storage, prepare=fill)


def walk_an_unexpected_exception(records):
    def trip(phone):
        phone.platform.errors_expected = True
        phone.loop.run(lambda: 1 / 0)
        assert "ZeroDivisionError" in phone.text
        return phone

    explore(dice_table().storage, prepare=trip)


def walk_at_random_with_accidents(records):
    assert len(Monkey(seed=1).run(300).scenes) > 3


def walk_the_list_of_keys(records):
    explore(
        dice_table().storage, prepare=lambda phone: phone.loop.run(phone.loop.show_keys) or phone
    )


def take_every_walk(records, cipher):
    """Returns the names of the screens that no walk reached."""
    for name, walk in list(globals().items()):
        if name.startswith("walk_"):
            walk(records)
    SEEN.update(type(phone.ui.top) for phone in party_screens(cipher))
    return unseen_screens()
