from game.ui.toolkit.platform import Device
from tests.phone.keeping import with_many_games
from tests.phone.phone import Phone
from tests.phone.playing import (
    dice_table,
    visit,
)


def shell(names):
    phone = Phone()
    phone.platform.state = Device(can_vibrate=True, offline=True, ios=True)
    phone.loop.run()
    yield phone
    for message in (
        "show_records",
        "show_credits",
        "install",
        "show_rules gut-buster",
        "set_up bulimia",
    ):
        yield from visit(phone, message)
    yield from visit(phone, "set_up bulimia", "choose_edition original")
    yield phone.tap("show_settings")
    yield from visit(phone, "toggle family", "toggle family")
    yield from visit(phone, "show_keys")
    dice_table(names=names, phone=phone.tap("back"))
    phone.storage.full = True
    yield phone.tap("roll").wait()
    yield from visit(phone.tap("dismiss_notice"), "make_room")
    yield phone
    phone.storage.full = False
    phone.loop.run(phone.loop.refresh)
    phone.platform.state = Device(offline=True, update_ready=True, can_install=True)
    yield phone.tap("back")
    yield from visit(phone, "set_up gut-buster", "start")
    key = next(key for key in phone.storage.items if ":game:" in key)
    phone.storage.items[f"{key}2"] = phone.storage.items[key][:-5]
    yield from visit(phone, "show_records", "open_damaged 0")
    phone.platform.errors_expected = True
    phone.loop.run(lambda: 1 / 0)
    yield phone
    phone = with_many_games(70)
    phone.platform.state = Device(ios=True, installed=True)
    yield phone.tap("show_records", "export_everything").wait()
