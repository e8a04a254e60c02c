from tests.phone.playing import card_table, fill_hand, play_hand, until, visit


def watching(phone, condition):
    """Plays on, and stops at the first frame of a reveal that meets the condition."""
    for _ in range(50):
        until(phone, lambda phone: phone.offered("reveal")).tap("reveal")
        while phone.scene == "cardtable-piles":
            if condition(phone):
                return phone
            phone.platform.run_next()
    raise AssertionError("no reveal met the condition")


def finale(phone):
    """Plays on to the result, and yields the last turn once at each of its stages."""
    while not phone.offered("rematch"):
        until(phone, lambda phone: phone.offered("reveal")).tap("reveal")
        while phone.match.over and not phone.offered("rematch"):
            stage = phone.ui.top.progress.stage
            phone.wait(1000)
            yield phone
            while not phone.offered("rematch") and phone.ui.top.progress.stage == stage:
                phone.platform.run_next()


def cards(names, edition):
    phone = card_table(("human",) * 3 + ("easy",) * 3, edition, names=names)
    yield phone.wait()
    if edition == "original":
        yield from visit(phone, "show_menu", "show_page")
    yield phone.wait().tap("show_hand")
    yield phone.tap("show_menu", "show_rules")
    phone.tap("back").wait().tap("show_hand")
    yield from visit(phone, "show_press")
    yield phone.tap("plan_offer", "pick 1", "pick 4")
    phone.tap("send_offer", "plan_offer")
    yield phone.tap(phone.offered("pick")[-1], "send_offer")
    yield from visit(phone, "show_pacts")
    yield fill_hand(phone).wait()
    yield from visit(phone, "show_coach")
    phone.tap("show_press").enter("write", "Not sent yet").tap("back")
    yield from visit(phone, "seal")
    phone.tap("show_press").enter("write", "").tap("back")
    yield phone.tap("seal").wait().tap("show_hand", "give 0")
    yield play_hand(play_hand(phone.tap("answer 0 accept")))
    yield phone.tap("reveal")
    yield from visit(phone.wait(2000), "show_pile")
    yield phone.tap("skip")
    yield phone.tap("deal").wait()
    yield from visit(phone, "show_sheets")
    yield watching(
        phone, lambda phone: "pact-stamp broken" in phone.html and "<blockquote" in phone.html
    )
    yield watching(phone, lambda phone: 'class="cry' in phone.html)
    yield until(phone, lambda phone: phone.offered("heckle"))
    yield from visit(phone, phone.offered("heckle")[0])
    yield until(phone, lambda phone: "rival out" in phone.html)
    yield from finale(phone)
    yield phone
    yield from visit(phone, "show_story")
    yield phone.tap("show_replay")
    yield phone.wait()
    yield phone.tap("later")
    if edition == "original":
        yield from visit(phone, "show_hand 1 0")
    else:
        yield phone.tap("show_hand 1 0", "try_again 1 0", "place_as_played").wait()
        yield phone.tap("show_outcome")
        phone.tap("finish", "back")
    yield phone.enter("slide", "8")
    yield phone.tap("back", "back", "set_up bulimia")
