"""Small helpers for talking to JavaScript."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

navigator = window.navigator
_waiting: set[object] = set()  # the event loop holds its tasks only weakly


def find(selector: str) -> Any:
    """The first match that is not behind a dialog, or None (never JavaScript's null)."""
    return document.querySelector(f"#app :is({selector}):not([inert] *)") or None


def options(**fields: object) -> Any:
    """A JavaScript object with these fields."""
    return to_js(fields)


def after_paint(then: Callable[[], None]) -> None:
    """Call `then` once the latest changes to the page are on the display."""
    window.shell.afterPaint(create_once_callable(then))


def attempt(
    promise: Any,
    then: Callable[[Any], None] = lambda _result: None,
    otherwise: Callable[[str], None] = lambda _refusal: None,
) -> None:
    """Call `then` with the promise's result, or `otherwise` with the name of its error."""

    async def wait() -> None:
        try:
            result = await promise
        except JsException as error:
            otherwise(error.name)
        else:
            then(result)

    task = asyncio.ensure_future(wait())
    _waiting.add(task)
    task.add_done_callback(_waiting.discard)
