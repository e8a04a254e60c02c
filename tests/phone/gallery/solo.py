from tests.phone.phone import Phone
from tests.phone.playing import dice_table, play_to_the_end, until, visit
from tests.phone.solo import challenge_from, play_as, play_perfectly


def solo(names):
    phone = Phone()
    yield play_as(phone.tap("show_page daily"), names[0])
    yield from visit(phone, "change_player")
    yield until(phone.tap("start"), lambda phone: "Round 6" in phone.text)
    yield play_to_the_end(phone).wait()
    yield from visit(phone, "share")
    play_perfectly(phone.tap("show_daily", "choose_day 2026-03-07").wait().tap("start"))
    yield phone.wait()
    yield phone.tap("show_daily").wait()
    yield phone.tap("back")

    sender = dice_table(("human",), names=names[1:], phone=Phone(7))
    play_to_the_end(sender, seed=1).wait()
    yield sender
    phone = Phone(storage=phone.storage, fragment=challenge_from(sender)).wait()
    yield phone
    yield until(phone.tap("start"), lambda phone: "Round 4" in phone.text)
    yield play_to_the_end(phone).wait()
    yield from visit(phone, "show_replay")
    reply = challenge_from(phone.reload())
    yield Phone(storage=sender.storage, fragment=reply).wait().tap("compare").wait()

    yield play_perfectly(dice_table(("human", "easy"), names=names[:1], phone=phone.tap("back")))
    yield phone.tap("back", "show_records").wait()
    yield phone.tap("open_player 0").wait()
    phone.tap("back", "back", "show_page puzzles")
    for choice in (0, 1, 1):
        yield phone.wait()
        yield phone.tap(f"choose {choice}")
        phone.tap("next")
