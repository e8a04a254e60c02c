"""Join, with a film of a host's screen as Chromium's camera."""

import threading
from base64 import b64encode

import pytest
from playwright.sync_api import Error, expect

from game.ui.screens.scanner import NO_CAMERA
from tests.browser.conftest import FRUGAL
from tests.browser.phones.table import open_lobby
from tests.browser.platform.faults import missing
from tests.phone.parties import DICE
from tools import dev
from tools.browser import START_TIMEOUT_MS, launch_options, wait_for

# As a hand holds it: askew, a little out of focus, and in poor light.
HELD = """<body style="margin: 0; background: #765"><img src="data:image/png;base64,{png}" style="
    margin: 0 460px; filter: blur(0.5px) contrast(0.7);
    transform: perspective(900px) rotateY(12deg) rotate({angle}deg) scale(1.5)">"""
WATCH_CAMERA = """() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.streams = [];
    navigator.mediaDevices.getUserMedia = async (wish) => {
        window.wish = wish;
        return streams[streams.push(await open(wish)) - 1];
    };
}"""
SCAN = """() => {
    window.seen = [];
    window.ended = shell.scan("eye", (text) => seen.push(text));
    document.body.append(Object.assign(document.createElement("video"), { id: "eye" }));
}"""
# As a dark-mode extension does.
RECOLOUR = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { background: #111 !important; stroke: #222 !important }");
    document.adoptedStyleSheets.push(sheet);
}"""
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def until(page, condition):
    page.evaluate(f"""async () => {{
        for (const end = Date.now() + {START_TIMEOUT_MS}; !({condition}); ) {{
            if (Date.now() > end) throw new Error("It never happened");
            await new Promise((resolve) => setTimeout(resolve, 20));
        }}
    }}""")


@pytest.fixture(scope="module")
def film(tmp_path_factory):
    return tmp_path_factory.mktemp("camera") / "film.mjpeg"


@pytest.fixture(scope="module")
def browser(browser, film):
    camera = "--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"
    with browser.browser_type.launch(**launch_options(*FRUGAL, *camera)) as with_camera:
        yield with_camera


@pytest.fixture
def ada(relay, sitter, browser, film):
    """A host, whose screen is then in front of the camera."""
    ada = open_lobby(sitter(), DICE)
    ada.page.get_by_role("img", name="QR code").wait_for()
    png, frames = b64encode(ada.page.screenshot()).decode(), []
    with browser.new_page(viewport={"width": 1280, "height": 720}) as studio:
        for angle in (-8, 5):
            studio.set_content(HELD.format(png=png, angle=angle))
            frames.append(studio.screenshot(type="jpeg", quality=60))
    film.write_bytes(b"".join(frames))
    return ada


def test_the_camera_leads_to_a_seat_and_is_then_switched_off(ada, sitter, host):
    bo = sitter(permissions=["camera"]).tap("show_scanner")
    bo.page.evaluate(WATCH_CAMERA)
    assert [sent for sent in host.log if "scanner" in sent.path] == []
    bo.tap("scan").sees("Ada invites you to play dice")
    until(bo.page, "streams.length === 1 && !streams[0].active")
    assert bo.page.evaluate("wish.video.facingMode") == "environment"
    assert bo.page.evaluate("wish.video.height.ideal") == 1080
    bo.enter("rename", "Bo").tap("join").sees("You are in")
    ada.sees("Bo")


def test_the_code_scans_however_the_page_is_recoloured(ada):
    link, page = ada.scan(), ada.page
    assert "#join=" in link
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert ada.scan() == link
    page.emulate_media(forced_colors="active", color_scheme="dark")
    assert ada.scan() == link
    page.evaluate(RECOLOUR)
    assert ada.scan() == link


def test_with_no_library_or_the_camera_refused_a_link_can_be_pasted(ada, sitter, host, problems):
    problems.allow("assets/scanner-")
    bo = sitter(permissions=[]).tap("show_scanner")
    bo.page.evaluate(WATCH_CAMERA)
    host.faults["scanner"] = missing
    bo.tap("scan").sees(NO_CAMERA)
    assert bo.page.evaluate("window.wish") is None

    host.faults.clear()
    until(bo.tap("scan").page, "window.wish")
    bo.sees(NO_CAMERA)
    expect(bo.page.locator("video")).to_have_count(0)

    bo.enter("paste", f"Come and play! {ada.scan()}").tap("open_link").sees("Ada invites you")
    bo.enter("rename", "Bo").tap("join").sees("You are in")


@pytest.mark.soak
def test_under_make_dev_a_code_is_told_once_and_a_hidden_page_films_nothing(ada, browser):
    with dev.listen("127.0.0.1", 0) as server, browser.new_page(permissions=["camera"]) as page:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        page.route("**/core.js", lambda route: route.abort())  # This needs no Python.
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        page.evaluate(WATCH_CAMERA)
        page.evaluate(SCAN)
        until(page, "seen.length")
        page.evaluate(SET_HIDDEN, True)
        until(page, "!streams[0].active")
        page.evaluate(SET_HIDDEN, False)
        until(page, "eye.srcObject === streams[1] && eye.currentTime > 0.5")
        page.evaluate("eye.remove(), ended")
        assert page.evaluate("streams.map((it) => it.active)") == [False, False]
        assert page.evaluate("seen") == [ada.scan()]
        server.shutdown()


@pytest.mark.soak
def test_an_installed_app_has_the_library_offline(new_phone, host, site):
    page = new_phone(service_workers="allow", permissions=[]).new_page()
    page.add_init_script("navigator.standalone = true")
    page.goto(host.url)
    wait_for(page, "offline")
    [library] = site.glob("assets/scanner-*")
    until(page, f"await caches.match('assets/{library.name}')")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate(SCAN)
    with pytest.raises(Error, match=r"NotAllowedError|NotFoundError"):  # It got to the camera.
        page.evaluate("ended")
