from tests.browser.player import Player
from tests.phone.keeping import lucky_table
from tools.browser import wait_for

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"
UPDATE_ARRIVES = """() => {
    Object.defineProperty(shell, "updateReady", { get: () => true, set() {} });
    shell.applyUpdate = () => (window.updated = true);
    dispatchEvent(new Event("shellchange"));
}"""


def test_an_iphone_is_offered_an_update_and_the_steps_to_install_away_from_the_table(
    new_phone, host
):
    page = new_phone(user_agent=IPHONE, service_workers="allow").new_page()
    player = Player(page, host.url, lucky_table().storage)
    wait_for(page, "offline")  # saying so moves the buttons beside it
    page.evaluate(UPDATE_ARRIVES)
    assert player.offered("update") == player.offered("install") == []

    assert "Choose Add to Home Screen" in player.tap("back", "install").text
    player.tap("back", "update")
    assert page.evaluate("window.updated")
