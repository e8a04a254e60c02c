"""wasm-gc has crashed the tab on iOS, so Pyodide must not use it there."""

import pytest

from tests.browser.player import Player
from tests.phone.playing import dice_table, play_to_the_end
from tools.browser import open_app

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"

# Pyodide keeps its wasm-gc in small modules beside the interpreter, which it compiles from bytes.
# Every wasm-gc instruction starts with 0xFB.
COUNT_GC_MODULES = """
window.gcModules = 0;
const note = ([bytes]) => (gcModules += new Uint8Array(bytes).includes(0xfb));
for (const name of ["Module", "compile", "instantiate", "validate"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
        apply: (real, self, given) => (note(given), Reflect.apply(real, self, given)),
        construct: (real, given) => (note(given), new real(...given)),
    });
}
"""


def device(new_phone, user_agent, platform, touch_points):
    page = new_phone(user_agent=user_agent).new_page()
    page.add_init_script(f"""{COUNT_GC_MODULES}
        Object.defineProperties(navigator, {{
            platform: {{ value: {platform!r} }}, maxTouchPoints: {{ value: {touch_points} }} }})""")
    return page


@pytest.mark.parametrize(
    ("user_agent", "platform"), [(IPHONE, "iPhone"), (MAC, "MacIntel")], ids=["iPhone", "iPad"]
)
def test_ios_plays_a_game_and_compiles_no_wasm_gc(new_phone, host, user_agent, platform):
    page = device(new_phone, user_agent, platform, touch_points=5)
    play_to_the_end(dice_table(("human", "expert"), phone=Player(page, host.url)))
    assert page.evaluate("shell.ios")
    assert page.evaluate("gcModules") == 0


def test_a_mac_does_compile_wasm_gc(new_phone, host):
    page = open_app(device(new_phone, MAC, "MacIntel", touch_points=0), host.url)
    assert not page.evaluate("shell.ios")
    assert page.evaluate("gcModules") == 2
