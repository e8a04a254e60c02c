from game.bulimia.reveal_timing import beats
from tests.phone.playing import card_table, fill_hand, offer, play_hand, until, visit


def stage_of(phone):
    """The stage of the reveal's beat that is on show."""
    table = phone.ui.top
    return beats(table.seats.shared.update.public, phone.match.bots)[table.seats.reveal.beat].stage


def watching(phone, condition):
    """Plays on, and stops at the first frame of a reveal that meets the condition."""
    for _ in range(50):
        until(phone, lambda phone: phone.offered("reveal")).tap("reveal")
        while phone.scene == "cardtable-reveal":
            if condition(phone):
                return phone
            phone.platform.run_next()
    raise AssertionError("no reveal met the condition")


def finale(phone):
    """Plays on to the result, and yields the last turn once at each of its stages."""
    while not phone.offered("rematch"):
        until(phone, lambda phone: phone.offered("reveal")).tap("reveal")
        while phone.match.over and not phone.offered("rematch"):
            stage = stage_of(phone)
            yield phone
            while not phone.offered("rematch") and stage_of(phone) == stage:
                phone.platform.run_next()


def cards(names, edition):
    phone = card_table(("human",) * 3 + ("easy",) * 3, edition, names=names)
    yield phone.wait()
    if edition == "original":
        yield from visit(phone, "show_menu", "use_own_row")
    yield phone.wait().tap("show_hand")
    yield phone.tap("show_menu", "show_rules")
    phone.tap("back").wait().tap("show_hand")
    yield from visit(phone, "show_talk", "write_letter")
    yield from visit(offer(phone, 1, 4), "show_talk", "pick 5")
    yield from visit(offer(phone, 5), "show_talk")
    yield fill_hand(phone).wait()
    if edition == "hot-air":
        yield phone.tap("ask_for_hint")
        yield phone.tap("confirm").wait()
        phone.tap("back")
    phone.tap("show_talk", "write_letter").enter("write", "Not sent yet").tap("back")
    yield from visit(phone, "done")
    phone.tap("done", "send_and_done").choose(hints_seen=["hand"])
    yield phone.wait().tap("show_hand", "give 0")
    yield play_hand(play_hand(phone.tap("show_talk", "answer 0 accept", "back")))
    yield phone.tap("reveal")
    yield phone.wait(1000)
    yield phone.tap("skip")
    yield from visit(phone, "show_pile 0")
    yield phone.tap("deal").wait()
    yield watching(phone, lambda phone: "art-dagger" in phone.html and "<blockquote" in phone.html)
    yield watching(phone, lambda phone: 'class="cry' in phone.html)
    yield until(phone, lambda phone: phone.offered("heckle"))
    yield from visit(phone, phone.offered("heckle")[0])
    yield phone.tap("deal").wait().tap("show_hand")
    yield from finale(phone)
    yield phone
    yield phone.tap("show_replay")
    yield phone.wait().enter("slide", "0")
    yield phone.tap("back", "back", "set_up bulimia")
