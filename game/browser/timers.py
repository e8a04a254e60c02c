"""The page's timers. One proxy serves them all, so that a cancelled timer leaves nothing behind."""

from collections.abc import Callable
from itertools import count

from pyscript import window
from pyscript.ffi import create_proxy

_due: dict[int, Callable[[], None]] = {}
_tickets = count()
_ring = create_proxy(lambda ticket, _owner: _due.pop(ticket, lambda: None)())


def schedule(milliseconds: float, then: Callable[[], None], owner: str) -> Callable[[], None]:
    """Call `then` later. Returns a function that calls it off.

    The owner is "app" or "network", so that tests can hurry pauses and leave time-outs alone.
    """
    ticket = next(_tickets)
    _due[ticket] = then
    window.setTimeout(_ring, milliseconds, ticket, owner)

    def cancel() -> None:
        _due.pop(ticket, None)

    return cancel
