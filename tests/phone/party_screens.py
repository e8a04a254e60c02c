"""Every screen of a party of several phones, for the gallery and for the runtime that ships."""

from random import Random

from tests.phone.air import Air
from tests.phone.parties import CARDS, DICE, give_cards, join, party, play_out, set_up
from tests.phone.playing import NAMES, choose_people, face, offer, visit


def party_screens(cipher, names=NAMES):
    air = Air(cipher)
    host = set_up(air.phone(), CARDS, "original")
    yield host
    yield choose_people(host, names[:1]).tap("own_phones")
    yield host.tap("confirm").wait()
    link = host.link
    host.tap("back")
    yield air.phone(link=link).wait()
    yield air.phone(link=link[: link.index("=") + 50]).wait()
    yield air.phone(link=link.replace("=3.", "=4.")).wait()
    bo, cy = (join(air, link, name, "original") for name in names[1:3])
    yield host.tap("add_bot")
    yield bo.wait()
    yield face(host, names[1])
    again = join(air, link, names[1], "original")
    yield host.tap("back")
    again.tap("leave").wait()

    host.tap("start").wait()
    yield offer(bo, 0).wait()
    yield give_cards(bo).wait()
    late = join(air, link, names[3], "original")
    yield late.wait()
    cy.sleep().wait()
    yield host
    yield from visit(host, "show_menu", "show_members")
    yield from visit(bo, "show_menu", "show_members")
    yield bo.tap("back").wait()
    bo.tap("return_to_party")
    air.phone(cy.storage).wait().sleep()
    yield cy.wake().wait()

    give_cards(cy.tap("play_here").wait()), give_cards(host).wait(3000)
    yield bo
    host.tap("skip")
    yield bo.wait()
    late.tap("leave").wait()
    play_out((host, bo, cy), Random(0))
    yield bo

    television, *guests = party(air, DICE, 2, seatless=True, names=names)
    yield television
    play_out((television, *guests), Random(0))
    yield guests[0].tap("next_game").wait()
    television.platform.state = television.platform.state._replace(large_display=True)
    television.loop.run()
    yield television
    air.down.update(air.relays)
    yield set_up(air.phone(), DICE).tap("own_phones", "confirm").wait(10_000)
