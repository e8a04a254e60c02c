from tests.phone.keeping import home, open_person
from tests.phone.phone import Phone
from tests.phone.playing import (
    NAMES,
    choose_bots,
    choose_options,
    choose_people,
    faces,
    play_to_the_end,
    visit,
)


def people(names):
    """A first set-up, and then the evening of a party that is too large for the dice."""
    phone = Phone()
    yield from visit(phone, "show_scanner")
    yield phone.tap("set_up gut-buster")
    yield from visit(phone, "show_face 0")
    yield from visit(phone, "show_face 1")
    yield choose_people(phone, [])
    home(choose_people(phone, NAMES[:4]).tap("start")).tap("set_up gut-buster")
    yield choose_people(phone, [*names[:6], *NAMES[:2]])
    yield choose_people(phone, names[:6])
    play_to_the_end(phone.tap("start", "confirm")).tap("rematch")
    yield phone.wait()
    yield phone.tap("show_menu", "leave_seat", "hand_over 1").wait()
    yield from visit(phone, "show_menu", "take_over")
    yield phone.tap("show_menu", "take_over").enter("rename", phone.match.names[0])
    yield play_to_the_end(phone.tap("back")).wait()
    yield phone.tap("next_game")
    yield from visit(phone, "show_tonight")
    yield from visit(phone, "show_tonight", "share_tonight")
    yield from visit(phone, "show_tonight", "reset_score")

    choose_options(phone.tap("choose_game bulimia", "choose_edition hot-air"), "turns")
    yield choose_people(phone, names[:6])
    yield choose_bots(choose_people(phone, names[:2]), ["easy"] * 3)
    yield from visit(phone, faces(phone, bots=True)[0])
    yield play_to_the_end(phone.tap("start")).wait()

    yield home(phone).tap("show_page daily")
    yield open_person(phone, NAMES[3])
    yield phone.tap("edit")
    yield phone.enter("type_name", names[0])
    yield from visit(phone, phone.offered("merge")[0])
