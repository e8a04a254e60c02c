"""Puts a frame on the page, and looks after focus, scrolling and speech."""

from pyscript import document, window

from game.browser.dom import find, options
from game.ui.toolkit.platform import Frame


class Painter:
    def __init__(self) -> None:
        self._live = document.getElementById("live")
        self._title = str(document.title)
        self._last: Frame | None = None

    def paint(self, frame: Frame) -> None:
        last, self._last = self._last, frame
        focused = document.activeElement
        if last is None or frame.html != last.html:
            window.shell.morph(frame.html)
        if last is None or frame.theme != last.theme:
            window.shell.setTheme(frame.theme)
        if last is None or frame.awake != last.awake:
            window.shell.keepAwake(frame.awake)
        if last is None or frame.sound != last.sound:
            window.shell.wantSound(frame.sound)
        if frame.alert != (last.alert if last else ""):
            document.title = f"{frame.alert} · {self._title}" if frame.alert else self._title
        new_scene = last is not None and frame.scene != last.scene
        if frame.speech or new_scene:  # a new scene must not keep the last one's secrets
            self._speak(frame.speech)
        if last and new_scene:
            self._enter_scene(frame.opener if frame.depth < last.depth else None)
        elif focused and not focused.isConnected:
            self._focus_afresh()
        if target := frame.to_show and find(f"#{frame.to_show}"):
            target.scrollIntoView(options(block="center"))

    def _speak(self, speech: str) -> None:
        # The same words twice are read out again only if the text has changed.
        self._live.textContent = speech + "\u00a0" * (
            bool(speech) and speech == self._live.textContent
        )

    def _enter_scene(self, opener: str | None) -> None:
        if control := opener and find(f'[data-msg="{opener}"]'):
            control.focus()
            return
        if not find(".dialog"):
            window.scrollTo(0, 0)
        self._focus_afresh()

    def _focus_afresh(self) -> None:
        if target := find("[data-focus]") or find("h1"):
            target.focus(options(preventScroll=True))
