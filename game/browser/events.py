"""DOM events, turned into messages. All are heard at the root, so painting binds nothing."""

from typing import Any

from pyscript import document, when, window

from game.browser.dom import find
from game.browser.drag import Drag
from game.browser.platform import BrowserPlatform
from game.saves.games import BOOKMARK_KEY
from game.saves.storage import PREFIX
from game.ui.loop import Loop
from game.ui.toolkit.messages import shortcut_of
from game.ui.toolkit.taps import Spot, Tap

TYPING = "textarea, select, input:not([type=range])"
CONTROL = "[data-msg], [data-unusable]"
BUTTON_KEYS = ("Enter", " ")
IME_KEY_CODE = 229  # Safari's only sign that an Enter confirms a word


def listen(loop: Loop, platform: BrowserPlatform) -> None:
    drag = Drag(loop.enter)
    bookmark_moved = False

    pressed: str | None = None  # the message under the finger as it came down
    button_key: str | None = None  # the key that is about to click the button in focus

    def send(control: Any, time: float, spot: Spot | None) -> None:
        repeatable = bool(control) and control.hasAttribute("data-repeatable")
        loop.tap(Tap(_message_of(control), time, spot, repeatable))

    @when("pointerdown", document)
    def pointer_down(event: Any) -> None:
        nonlocal pressed
        pressed = _message_of(event.target.closest(CONTROL))

    @when("click", document)
    def click(event: Any) -> None:
        nonlocal button_key
        control, key, button_key = event.target.closest(CONTROL), button_key, None
        if drag.swallows(event):
            return
        if not getattr(event, "detail", 0):  # WebKit's click on an <option> has none at all
            send(control, event.timeStamp, key)
        else:
            # A finger clicks whatever is under it as it lifts, even if that has only just arrived.
            replaced = pressed not in (None, _message_of(control))
            send(None if replaced else control, event.timeStamp, (event.clientX, event.clientY))

    @when("input", document)
    def typed(event: Any) -> None:
        if message := event.target.getAttribute("data-entry"):
            loop.enter(message, event.target.value)

    @when("keydown", document)
    def key_down(event: Any) -> None:
        nonlocal button_key
        key = getattr(event, "key", "")  # autofill sends key events that have none
        if not key or event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.isComposing or event.keyCode == IME_KEY_CODE:
            return
        if key in BUTTON_KEYS and event.target.matches("button"):
            button_key = key
            if event.repeat:
                event.preventDefault()  # a held key must not open the next player's hand
        elif key == "Tab":
            send(None, event.timeStamp, key)  # the next Enter then counts as a new tap
        elif key == "Escape":
            loop.go_back()
        elif event.target.matches(TYPING):
            if key == "Enter" and event.target.matches("input"):
                event.target.blur()
                if submit := find(f'[data-msg="{event.target.getAttribute("data-enter")}"]'):
                    event.preventDefault()
                    send(submit, event.timeStamp, key)
                if event.target.matches("[enterkeyhint=next]"):
                    event.target.focus()  # only a field without the focus is emptied by a paint
        elif loop.takes_shortcuts:
            shortcut(event, shortcut_of(key, event.code, event.shiftKey))

    def shortcut(event: Any, key: str | None) -> None:
        if key == "?":
            loop.run(loop.show_keys)
        elif key:
            named = f'[aria-keyshortcuts="{key}" i]'
            control = find(f"[data-msg]{named}") or find(f"[data-unusable]{named}")
            if control:
                event.preventDefault()
            if not event.repeat or (control and control.hasAttribute("data-repeatable")):
                send(control, event.timeStamp, key)

    @when("popstate", window)
    def history_moved() -> None:
        if fragment := platform.history.take_fragment(running=True):
            loop.follow_link(fragment)
        elif platform.history.arrived():
            loop.travel_back()

    @when("storage", window)
    def stored_elsewhere(event: Any) -> None:
        nonlocal bookmark_moved
        if event.key == PREFIX + BOOKMARK_KEY:
            bookmark_moved = True
        elif not event.key or event.key.startswith(PREFIX):
            loop.run(loop.refresh)

    @when("pagehide", window)
    def leaving() -> None:
        loop.set_visible(False)
        if bookmark_moved:
            loop.reclaim_bookmark()

    @when("visibilitychange", document)
    @when("pageshow", window)
    @when("online", window)  # another network: the old sockets are dead
    def shown_or_hidden() -> None:
        loop.set_visible(not document.hidden)

    @when("blur", window)
    def blurred() -> None:
        # An app switcher takes its picture of the page before the page counts as hidden.
        loop.run(loop.ui.hide_secrets)

    @when("shellchange", window)
    def device_changed() -> None:
        loop.run()


def _message_of(control: Any) -> str | None:
    """The message of a control, whether or not it can be used now."""
    if not control:
        return None
    return control.getAttribute("data-msg") or control.getAttribute("data-unusable") or None
