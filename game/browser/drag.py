"""Dragging a `data-drag` element onto a `data-drop` one enters the first's value in the second."""

from collections.abc import Callable
from math import dist
from typing import Any, NamedTuple

from pyscript import document, when

SLOP_PX = 14  # a shorter move is an unsteady tap
CLICK_AFTER_MS = 50
HOLD_MS = 600  # a longer press was made to read the element's title, and is no tap


class Touch(NamedTuple):
    element: Any
    spot: tuple[float, float]
    time: float


class Drag:
    """The drag in progress. It belongs to the first pointer that moves; others are ignored."""

    def __init__(self, enter: Callable[[str, str], None]) -> None:
        self._enter = enter
        self._presses: dict[int, Touch] = {}  # by pointer
        self._dragger: int | None = None
        self._over: Any = None
        self._ended = float("-inf")
        when("pointerdown", document)(self._press)
        when("pointermove", document)(self._move)
        when("pointerup", document)(self._drop)
        when("pointercancel", document)(self._release)

    def swallows(self, click: Any) -> bool:
        """Whether a click is a side effect of a drag or a hold, and so must be ignored.

        A mouse follows a drag with a click, and a second finger may lift in mid-drag.
        """
        return self._dragger is not None or click.timeStamp - self._ended < CLICK_AFTER_MS

    def _press(self, event: Any) -> None:
        self._release(event)
        if element := event.target.closest("[data-drag]"):
            element.classList.add("pressed")  # a finger does not always make it :active
            self._presses[event.pointerId] = Touch(
                element, (event.clientX, event.clientY), event.timeStamp
            )

    def _move(self, event: Any) -> None:
        press = self._presses.get(pointer := event.pointerId)
        if press is None:
            return
        x, y = event.clientX, event.clientY
        if self._dragger is None and dist(press.spot, (x, y)) > SLOP_PX:
            self._dragger = pointer
        if self._dragger == pointer:
            press.element.classList.add("dragged")
            press.element.style.translate = f"{x - press.spot[0]}px {y - press.spot[1]}px"
            under = document.elementFromPoint(x, y)
            self._hover(under and under.closest("[data-drop]"))

    def _hover(self, target: Any) -> None:
        if self._over:
            self._over.classList.remove("hovered")
        self._over = target or None
        if self._over:
            self._over.classList.add("hovered")

    def _drop(self, event: Any) -> None:
        over = self._over
        if (dragged := self._release(event)) and over:
            self._enter(over.getAttribute("data-entry"), dragged.getAttribute("data-drag"))

    def _release(self, event: Any) -> Any:
        """End this pointer's press. Returns the element that it was dragging, if any."""
        press = self._presses.pop(pointer := event.pointerId, None)
        if press is None:
            return None
        press.element.classList.remove("pressed")
        if event.type == "pointerup" and event.timeStamp - press.time > HOLD_MS:
            self._ended = event.timeStamp
        if pointer != self._dragger:
            return None
        self._dragger, self._ended = None, event.timeStamp
        self._hover(None)
        press.element.classList.remove("dragged")
        press.element.style.translate = ""
        return press.element
