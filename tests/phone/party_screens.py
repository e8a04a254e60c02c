"""Every screen of a party of several phones, for the gallery and for the runtime that ships."""

from random import Random

from tests.phone.air import Air
from tests.phone.parties import CARDS, DICE, join, offer, party, play_out, seal, set_up
from tests.phone.playing import NAMES, choose_people, visit


def party_screens(cipher, names=NAMES):
    air = Air(cipher)
    host = set_up(air.phone(), CARDS, "original")
    yield host
    choose_people(host.tap("set_devices own", "host_party").wait(), names[:1])
    link = host.link
    yield air.phone(link=link).wait()
    yield air.phone(link=link[:-9]).wait()
    yield air.phone(link=link.replace("=2.", "=3.")).wait()
    bo, cy = (join(air, link, name, "original") for name in names[1:3])
    yield host.tap("dismiss_notice", "add_bot")
    yield bo.wait()

    host.tap("start").wait()
    yield offer(bo, 0).wait()
    yield seal(bo).wait()
    late = join(air, link, names[3], "original")
    yield late.wait()
    cy.sleep().wait()
    yield host
    yield from visit(host, "show_menu", "show_members")
    yield from visit(bo, "show_members")
    yield bo.tap("back").wait()
    bo.tap("return_to_party")
    air.phone(cy.storage).wait().sleep()
    yield cy.wake().wait()

    seal(cy.tap("play_here").wait()), seal(host).wait(3000)
    yield bo
    host.tap("skip")
    yield bo.wait()
    late.tap("leave").wait()
    play_out((host, bo, cy), Random(0))
    yield bo

    television, *guests = party(air, DICE, 2, seatless=True, names=names)
    yield television
    play_out((television, *guests), Random(0))
    yield guests[0].tap("set_up gut-buster").wait()
    air.down.update(air.relays)
    alone = set_up(air.phone(), DICE).tap("set_devices own")
    yield alone
    yield alone.tap("host_party").wait(10_000)
