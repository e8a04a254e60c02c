from tests.phone.phone import Phone
from tests.phone.playing import (
    Loaded,
    dice_table,
    play_to_the_end,
    until,
    visit,
)


def dice(names):
    phone = Phone(chance=Loaded(6, 6, 5, 4, 5, 5, 4, 3, 1, 1, 2, 3))
    yield from visit(phone, "set_up gut-buster", "add_bot", "add_bot")
    yield from visit(phone, "set_up gut-buster", "show_options")
    yield dice_table(("human", "human", "easy", "expert"), ["spicy"], names, phone)
    yield phone.tap("pick 4", "roll")
    yield phone.wait()
    yield phone.tap("roll").wait().tap("roll").wait()
    yield phone.tap("bust")
    phone.wait()
    for path in (
        ["show_menu", "show_log"],
        ["show_menu"],
        ["show_menu", "leave_seat"],
        ["show_menu", "export"],
    ):
        yield from visit(phone, *path)
    phone.choose(coach=True)
    yield until(phone, lambda phone: phone.offered("pick"))
    yield until(phone, lambda phone: phone.offered("will"))
    yield until(phone, lambda phone: phone.offered("roll") and "Final round" in phone.text)
    yield until(phone, lambda phone: "and lose" in phone.text)
    yield play_to_the_end(phone)
    yield from visit(phone, "show_menu")
    yield from visit(phone, "share")
    yield phone.tap("show_replay")
    yield phone.wait().enter("slide", "9")
    phone.tap("back", "back")
    dice_table(("human",) * 4, ["team_feast", "ambassador"], names, phone)
    yield until(phone, lambda phone: phone.offered("bank") and "Round 3" in phone.text)
    yield play_to_the_end(phone)
    yield phone.tap("back", "show_records").wait()
