from tests.phone.keeping import home, open_person
from tests.phone.phone import Phone
from tests.phone.playing import NAMES, choose_people, play_to_the_end, visit


def people(names):
    """A first set-up, and then the evening of a party that is too large for the dice."""
    phone = Phone()
    yield from visit(phone, "show_scanner")
    yield phone.tap("set_up gut-buster")
    yield from visit(phone, "show_bot 1")
    yield choose_people(phone, [])
    choose_people(phone, NAMES[:4])
    yield choose_people(phone, [*names[:6], *NAMES[:2]])
    yield choose_people(phone, names[:6])
    play_to_the_end(phone.tap("start")).tap("rematch")
    yield phone.wait()
    yield phone.tap("show_menu", "leave_seat", "hand_over 1").wait()
    yield from visit(phone, "show_menu", "take_over")
    yield phone.tap("show_menu", "take_over").enter("rename", phone.match.names[0])
    yield play_to_the_end(phone.tap("back")).wait()
    yield from visit(phone, "share_tonight")
    yield from visit(phone, "reset_score")

    phone.tap("set_up bulimia", "choose_edition hot-air", "toggle turns")
    yield choose_people(phone, names[:2]).enter("set_levels", "easy")
    yield from visit(phone, phone.offered("show_bot")[0])
    yield play_to_the_end(phone.tap("start")).wait()

    yield home(phone).tap("show_page daily")
    yield open_person(phone, NAMES[3])
    yield phone.tap("edit")
    yield phone.enter("type_name", names[0])
    yield from visit(phone, phone.offered("merge")[0])
