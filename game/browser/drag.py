"""Dragging a `data-drag` element onto a `data-drop` one enters the first's value in the second."""

from collections.abc import Callable
from math import dist
from typing import Any

from js import document

from game.browser.dom import on

SLOP_PX = 14  # a shorter move is an unsteady tap
CLICK_AFTER_MS = 50


class Drag:
    def __init__(self, enter: Callable[[str, str], None]) -> None:
        self._enter = enter
        self._held: Any = None
        self._over: Any = None
        self._from = (0.0, 0.0)
        self._moving = False
        self._ended = float("-inf")
        on(document, "pointerdown", self._press)
        on(document, "pointermove", self._move)
        on(document, "pointerup", self._drop)
        on(document, "pointercancel", lambda _: self._let_go())

    def just_ended(self, click: Any) -> bool:
        """A mouse follows a drag with a click, which is not a tap."""
        return bool(click.timeStamp - self._ended < CLICK_AFTER_MS)

    def _press(self, event: Any) -> None:
        self._let_go()
        self._held = event.target.closest("[data-drag]") or None
        self._from = (event.clientX, event.clientY)

    def _move(self, event: Any) -> None:
        if self._held is None:
            return
        x, y = event.clientX, event.clientY
        self._moving = self._moving or dist(self._from, (x, y)) > SLOP_PX
        if self._moving:
            self._held.classList.add("dragged")
            self._held.style.translate = f"{x - self._from[0]}px {y - self._from[1]}px"
            under = document.elementFromPoint(x, y)
            self._hover(under and under.closest("[data-drop]"))

    def _hover(self, target: Any) -> None:
        if self._over:
            self._over.classList.remove("hovered")
        self._over = target or None
        if self._over:
            self._over.classList.add("hovered")

    def _drop(self, event: Any) -> None:
        held, over = self._held, self._over
        if self._moving:
            self._ended = event.timeStamp
        self._let_go()
        if over:
            self._enter(over.getAttribute("data-entry"), held.getAttribute("data-drag"))

    def _let_go(self) -> None:
        self._hover(None)
        if self._moving:
            self._held.classList.remove("dragged")
            self._held.style.translate = ""
        self._held, self._moving = None, False
