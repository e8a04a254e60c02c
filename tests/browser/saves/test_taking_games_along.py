import json
import zlib
from base64 import urlsafe_b64encode

from game.core import limits
from game.saves.link import LINK_PREFIX
from tests.browser.player import Player
from tests.browser.saves.keeping import download, shows, stored, upload
from tests.phone.keeping import export_all, home, lucky_table, saved_games
from tests.phone.playing import card_table, dice_table, play_hand, play_to_the_end

MARKUP = '<i id=x>&lt;"{0}</i>'
PRESS = "</textarea><img id=x src=x> {who} &amp;"


def test_files_are_merged_or_refused_with_their_cause(page, host):
    theirs = export_all(card_table(phone=home(play_to_the_end(dice_table(["human"])))))
    ours = lucky_table(names=("Cy", "Di"))
    player = Player(page, host.url, ours.storage)
    one = download(player, "show_menu", "export", "confirm")
    assert json.loads(one) == ours.record.to_json()

    page.locator("#notice").wait_for()  # which comes a frame after the download
    player.tap("dismiss_notice", "back", "show_records")
    assert "2 games added" in upload(player, theirs.encode())
    assert "1 game already here" in upload(player, one.replace(",", ",\r\n").encode("utf-16"))
    assert "limit of 16 MB" in upload(player, b" " * (limits.FILE_BYTES + 9))
    assert "limit of 32 levels" in upload(player, b"[" * 1_000_000)

    everything = json.loads(download(player, "export_everything"))
    assert len(everything["games"]) == 3
    assert everything["settings"]["edition"] == "original"


def test_a_link_opens_its_replay_in_a_new_page_and_in_a_running_one(new_phone, host):
    clipboard = new_phone(permissions=["clipboard-read", "clipboard-write"])
    sender = Player(clipboard.new_page(), host.url, play_to_the_end(dice_table()).storage)
    shows(sender.tap("share"), "Link copied")
    address = sender.page.evaluate("navigator.clipboard.readText()")
    assert address.startswith(host.url + LINK_PREFIX)

    player = Player(new_phone().new_page(), address)
    assert (player.scene, player.page.url) == ("dicereview-0", host.url)
    assert saved_games(stored(player.tap("keep").wait())) == saved_games(stored(sender))

    bomb = urlsafe_b64encode(zlib.compress(b" " * 20_000_000)).decode()
    for link, words in [
        (address[:-9], "damaged or cut short"),
        (host.url + LINK_PREFIX + bomb, "more than the limit of 1 MB"),
        (address, "Accuracy"),
    ]:
        player.page.goto(link)
        shows(player, words)
    assert player.tap("back").scene == "home"


def test_names_and_press_stay_text_on_every_screen_that_shows_them(page, host):
    page.add_init_script("""
        window.sawMarkup = false;
        new MutationObserver(() => (sawMarkup ||= Boolean(document.getElementById("x"))))
            .observe(document, { childList: true, subtree: true });
    """)
    dice = play_to_the_end(dice_table(["human"], names=[MARKUP])).record.to_json()
    player = Player(page, host.url).tap("show_records")
    upload(player, json.dumps(dice).encode())
    for message in ("dismiss_notice", "open_game 0"):
        assert MARKUP in player.tap(message).text
    assert MARKUP in player.tap("show_menu", "show_log").text
    player.tap("back", "show_replay", "later", "back", "back", "back")

    card_table(("human", *["easy"] * 4), short=True, names=[MARKUP], phone=player)
    player.wait().tap("show_hand", "show_talk", "write_letter").enter("write", PRESS).tap(
        "send_own"
    )
    text = play_hand(player).text
    assert MARKUP in text
    assert PRESS in text
    assert MARKUP in play_to_the_end(player).text
    player.tap("show_menu", "show_log", "back", "show_replay", "choose 0")
    assert page.evaluate("sawMarkup") is False
