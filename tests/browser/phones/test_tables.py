"""Separate profiles at one table, through a real broker."""

import json
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from game.remote.callers import STRANGERS_A_SECOND
from tests.browser.phones.table import Sitter, open_lobby, sit_down
from tests.phone.parties import CARDS, DICE, offer, play_out, play_until, set_up, write
from tools.browser import run_python

FORGERIES = 150  # from strangers, and as many again under a guest's key
FLOOD = """async ([relay, topic, key, forgeries]) => {
    const noise = () => crypto.getRandomValues(new Uint8Array(300));
    const socket = await new Promise((resolve) => {
        const tell = Object.assign(() => resolve(made), { destroy() {} });
        const made = phones.connect(relay, "flood", 0, tell);
    });
    socket.publish(topic, new Uint8Array(500_000));
    for (let n = 0; n < forgeries; n += 1) {
        socket.publish(topic, noise());
        socket.publish(topic, new Uint8Array([...key, ...noise()]));
    }
}"""
# The host's clock stops as well, so what it allows each second is the same on any machine.
COUNT_WORK = """
import collections, js, json
from game.browser import network, platform, storage
from game.remote.callers import Callers

work = collections.Counter()

def count(owner, name):
    real = getattr(owner, name)

    def counted(*arguments):
        result = real(*arguments)
        work["dropped" if name == "read" and result is None else name] += 1
        js.work = json.dumps(work)
        return result

    setattr(owner, name, counted)

count(Callers, "read"), count(network.NobleCipher, "agree")
count(platform.BrowserPlatform, "paint"), count(storage.LocalStorage, "put")
network.time = lambda stopped=network.time(): stopped
"""


def saved(phone):
    items = phone.page.evaluate("Object.entries(localStorage)")
    (text,) = (text for key, text in items if ":game:" in key)
    return json.loads(text)


@pytest.mark.parametrize(
    ("game", "edition"), [pytest.param(DICE, None, marks=pytest.mark.soak), (CARDS, "original")]
)
def test_a_whole_game_with_a_reload_on_each_side_and_a_broker_restart(relay, sitter, game, edition):
    ada = open_lobby(sitter(), game, edition=edition)
    bo = sit_down(sitter(ada.scan()), "<b>Bo", edition)
    ada.sees("<b>Bo").tap("back", "start")
    phones, rng = (ada, bo), Random(0)
    if game == CARDS:
        offer(write(bo.can("give 0"), "<i>Psst</i>"), 0)
        ada.sees("Bo offers peace").tap("answer 1 accept")
        bo.sees("Ada agrees")

    def restart():
        relay.close()
        relay.start()

    for accident in (bo.reload, ada.reload, restart):
        moves = len(saved(ada)["moves"]) + 2
        play_until(lambda moves=moves: len(saved(ada)["moves"]) >= moves, phones, rng)
        accident()
    play_out(phones, rng)

    assert saved(bo) == saved(ada)
    assert saved(ada)["players"][1]["name"] == "<b>Bo"
    assert "bot" not in saved(ada)["players"][1]
    if game == CARDS:
        assert ["leak", None, "<i>Psst</i>"] in saved(ada)["moves"]
    assert bo.tap("show_replay").wait().scene.startswith(("dicereview", "cardreview"))


def test_a_shared_screen_and_phones_play_dice_and_then_cards_with_no_touch_on_it(
    relay, sitter, new_phone, host
):
    television = Sitter(new_phone(viewport={"width": 1280, "height": 720}).new_page(), host.url)
    set_up(television, DICE).tap("own_phones", "confirm").sees("Scan to join")
    link = television.scan()
    bo = sitter(link).enter("rename", "Bo").tap("join").can("start")
    cy = sit_down(sitter(link), "Cy")
    phones, rng = (bo, cy), Random(0)
    bo.sees("Cy").tap("start")
    television.sees("Round 1")
    assert television.scan() == link  # from its corner
    play_out(phones, rng)

    bo.tap("next_game").can(f"choose_game {CARDS}").tap(f"choose_game {CARDS}")
    bo.can("choose_edition hot-air").tap("choose_edition hot-air")
    bo.can("show_options").tap("show_options", "toggle turns")
    expect(bo.page.get_by_role("switch", name="Short game")).to_be_checked()
    bo.tap("back", "start").can("give 0"), cy.can("give 0")
    play_out(phones, rng)
    assert all(phone.sees("Tonight 2 games") for phone in (television, bo, cy))


def test_a_flood_costs_the_host_little_work_and_play_goes_on(relay, sitter):
    ada, sent = sitter(), []
    bo = sitter(open_lobby(ada, DICE).scan())
    bo.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    sit_down(bo, "Bo")
    hello = next(frame for frame in sent if len(frame) > 100)
    at = hello.rindex(b"sh/")  # an echo may come first in the same frame
    topic, key = hello[at : at + 27].decode(), list(hello[at + 27 : at + 59])
    ada.sees("Bo").tap("back", "start")
    play_until(lambda: bo.offered("roll"), [ada], Random(0))

    def work():
        return Counter(json.loads(ada.page.evaluate("window.work ?? '{}'")))

    run_python(ada.wait().page, COUNT_WORK)
    bo.page.evaluate(FLOOD, [relay.url, topic, key, FORGERIES])
    play_until(lambda: work()["dropped"] >= 2 * FORGERIES, [ada], Random(0))
    done = work()
    assert 0 < done["agree"] <= 2 * STRANGERS_A_SECOND
    assert done["paint"] + done["put"] <= done["read"]  # which are the guest's own heartbeats

    moves = len(saved(ada)["moves"])
    bo.tap("roll")
    play_until(lambda: len(saved(ada)["moves"]) > moves, [ada], Random(0))
