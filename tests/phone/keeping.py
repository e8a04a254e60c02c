"""Looking into a pretend phone's storage, and carrying files to and from it."""

import json

from game.saves.storage import DAMAGED_KEY, GAME_KEY, PREFIX
from tests.phone.phone import Phone, Storage
from tests.phone.playing import dice_table, play_to_the_end

SETTINGS = PREFIX + "settings"

REFUSED = "This browser is not saving: its storage is full or blocked. Export before you leave."
WIPED = "This browser’s storage was cleared. Your games are back: export them."


def lucky_table(phone=None, names=("Ada", "Bo")):
    """A game of dice in which the first throws are safe, so that Roll can always be tapped."""
    table = dice_table(phone=phone, names=names, faces=[2] * 60)
    return table.wait()


def with_many_games(count):
    """A phone at Home with that many copies of one finished game between Ada and Bo."""
    items = home(play_to_the_end(dice_table())).storage.items
    game = json.loads(items.pop(next(key for key in items if GAME_KEY in key)))
    for n in range(count):
        copy = game | {"id": f"g{n}", "date": f"2026-01-01T{n:04}"}
        items[f"{PREFIX}{GAME_KEY}g{n}"] = json.dumps(copy, separators=(",", ":"))
    return Phone(1, Storage(items))  # another seed, or new people would get the same ids


def copy_of(phone):
    """Another phone with the same saves."""
    return Phone(7, Storage(phone.storage.items))


def key_of(phone):
    return PREFIX + GAME_KEY + phone.record.id


def saved_games(items):
    return [json.loads(text) for key, text in items.items() if key.startswith(PREFIX + GAME_KEY)]


def set_aside(items):
    return [text for key, text in items.items() if key.startswith(PREFIX + DAMAGED_KEY)]


def home(phone):
    while phone.scene != "home":
        phone.loop.go_back()
    return phone


def export_all(phone):
    return home(phone).tap("show_records", "export_everything").wait().platform.downloads[-1]


def import_file(phone, content):
    """`content` is bytes, text, or anything to write as JSON."""
    if not isinstance(content, bytes):
        content = (content if isinstance(content, str) else json.dumps(content)).encode()
    phone.platform.file_to_pick = content
    return home(phone).tap("show_records", "import_file").wait()


def make_room(phone, content):
    """Choose a file of these bytes in the Make room dialog."""
    phone.platform.file_to_pick = content
    return phone.tap("make_room", "choose_saved_file").wait()


def notices_of(phone):
    """A list that gains each notice as it is put up."""
    shown = []

    def watch(_frame):
        if phone.ui.notice and not any(phone.ui.notice is notice for notice in shown):
            shown.append(phone.ui.notice)

    phone.platform.watchers.append(watch)
    return shown


def open_person(phone, name):
    """That player's page in Records."""
    home(phone).tap("show_records")
    return phone.tap(phone.message_for("open_player", f"{name} "))


def rename(phone, name, new_name):
    return open_person(phone, name).tap("edit").enter("type_name", new_name).tap("rename")


def merge(phone, kept, absorbed):
    open_person(phone, kept).tap("edit")
    return phone.tap(phone.message_for("merge", absorbed), "confirm").wait()
