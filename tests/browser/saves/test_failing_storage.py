import json

import pytest

from tests.browser.player import Player
from tests.browser.saves.keeping import download, move, stored
from tests.phone.keeping import (
    REFUSED,
    SETTINGS,
    WIPED,
    home,
    key_of,
    lucky_table,
    saved_games,
    set_aside,
)
from tests.phone.playing import dice_table

FILL = """() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("neighbour", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""
DENY = """() => {
    window.allowed = Object.getOwnPropertyDescriptor(window, "localStorage");
    Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Access is denied", "SecurityError") },
    });
}"""
SPELLS = [
    (FILL, "localStorage.removeItem('neighbour')"),
    (DENY, "void Object.defineProperty(window, 'localStorage', allowed)"),
]


@pytest.fixture
def phone():
    """At its second game."""
    return lucky_table(phone=home(lucky_table(names=("Cy", "Di")))).tap("roll", "roll")


def moves_in(games):
    return sum(len(game["moves"]) for game in games)


def test_play_goes_on_while_storage_is_full_denied_or_wiped_and_nothing_is_lost(page, host, phone):
    player = Player(page, host.url, phone.storage)
    for begin, end in SPELLS:
        before = moves_in(saved_games(stored(player)))
        page.evaluate(begin)
        assert REFUSED in move(player).text
        assert REFUSED not in move(player.tap("dismiss_notice")).text

        exported = json.loads(download(player, "back", "show_records", "export_everything"))
        assert len(exported["games"]) == 2
        assert moves_in(exported["games"]) >= before + 2

        page.evaluate(end)
        player.tap("back", "carry_on gut-buster")
        assert moves_in(saved_games(stored(player))) == moves_in(exported["games"])

    keys = stored(player).keys()
    page.evaluate("localStorage.clear()")
    assert WIPED in move(player).text
    assert stored(player).keys() == keys


def test_damaged_saves_and_settings_are_told_kept_and_rescued(page, host, phone):
    items = phone.storage.items
    cut = items[key_of(phone)] = items[key_of(phone)][:-8]
    later = items[SETTINGS] = '{"format":2,"theme":{"name":"dusk"}}'
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    player = Player(page, host.url, phone.storage)

    assert "This save cannot be read" in player.text
    assert "settings could not be read (format 2 needs a later release" in player.text
    assert download(player, "export") == cut
    assert "Rescue 3 moves" in player.text
    assert player.tap("carry_on").wait().scene == "dicetable"
    assert sorted(set_aside(stored(player))) == sorted([cut, later])

    assert dice_table(phone=player.tap("back")).scene == "dicetable"
    assert page.evaluate("window.asked")
    assert len(player.tap("back", "show_records").wait().offered("open_game")) == 3
