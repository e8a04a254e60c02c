"""The sample in docs/mosquitto, run by Mosquitto with TLS."""

import pytest

from game.remote.messages import BULLETIN_BYTES
from tests.browser.phones.table import Sitter
from tests.phone.parties import DICE, set_up
from tools.engines import mosquitto
from tools.site.steps import PACKAGES

pytestmark = pytest.mark.engines

# The sizes of what arrives of one message: at a listener, and at another who comes later.
SEND = """async ([relay, topic, size, retain]) => {
    const connect = () => mqtt.connectAsync(relay, { reconnectPeriod: 0, timerVariant: "native" });
    async function heard(publish) {
        const [listener, sender, sizes] = [await connect(), await connect(), []];
        await listener.subscribeAsync([topic, "sh/end"]);
        await new Promise((end) => {
            listener.on("message", (at, { length }) => at == "sh/end" ? end() : sizes.push(length));
            sender.on("close", end).on("error", end);
            if (publish) sender.publish(topic, "x".repeat(size), { retain });
            sender.publish("sh/end", "");
        });
        return sizes;
    }
    return { early: await heard(true), late: await heard(false) };
}"""


@pytest.fixture
def relay():
    with mosquitto(tls=True) as relay:
        yield relay


def test_a_guest_joins_and_sees_the_game_start(relay, host, new_phone):
    host.relays = [relay]
    pages = [new_phone(ignore_https_errors=True).new_page() for _ in range(2)]
    ada = set_up(Sitter(pages[0], host.url), DICE).tap("own_phones", "confirm")
    bo = Sitter(pages[1], ada.scan()).enter("rename", "Bo").tap("join").sees("You are in")
    ada.sees("Bo").tap("back", "start")
    bo.sees("to throw")
    for page in pages:
        page.close()


def test_it_carries_the_games_largest_message_and_refuses_other_uses(relay, host, browser):
    with browser.new_page(ignore_https_errors=True) as page:
        page.goto(host.url + "licenses.txt")
        page.add_script_tag(path=PACKAGES / "mqtt/dist/mqtt.min.js")

        def send(topic="sh/" + "0" * 24, size=1, retain=False):
            return page.evaluate(SEND, [relay, topic, size, retain])

        assert send(size=BULLETIN_BYTES) == {"early": [BULLETIN_BYTES], "late": []}
        assert send(size=BULLETIN_BYTES + 10_000)["early"] == []
        assert send(topic="home/door")["early"] == []
        assert send(topic="sh/deeper/still")["early"] == []
        assert send(retain=True)["late"] == []
