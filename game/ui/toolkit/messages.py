"""How a control names the screen's method that it calls.

`tap("roll", 3)` writes `data-msg="roll 3"`. Arguments are whole numbers or single words.
`does(action, "name")` is for a control that is drawn on several screens, and brings its own action.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any, NamedTuple, ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

Props = ParamSpec("Props")
Attributes = dict[str, str | bool]

# For steppers and toggles, where two quick taps mean two.
REPEATABLE: Attributes = {"data-repeatable": True}
# Where focus goes when a scene opens, or when the focused control is gone.
FOCUS: Attributes = {"data-focus": True}

Offers = dict[str, Callable[[], None] | None]  # each usable message, and any action of its own

_drawings: list[Offers] = [{}]  # those of each drawing that is under way


class Drawing(NamedTuple):
    html: Markup
    offers: Offers


def draw(view: Callable[[], Node]) -> Drawing:
    """Render a view, and collect the messages that it offers."""
    _drawings.append({})
    try:
        return Drawing(Markup(fragment[view()]), _drawings[-1])
    finally:
        _drawings.pop()


def memoised_view(view: Callable[Props, Node]) -> Callable[Props, Markup]:
    """Wrap a view so that the same props are drawn only once. No other cache may hold HTML.

    It offers the view's messages again each time, without which its buttons would do nothing.
    """
    drawn: Callable[..., Drawing] = lru_cache(128)(lambda *props: draw(partial(view, *props)))

    def from_cache(*props: Hashable) -> Markup:
        html, offers = drawn(*props)
        _drawings[-1] |= offers
        return html

    return from_cache  # type: ignore[return-value]


def tap(method: str, *arguments: int | str, when: object = True) -> Attributes:
    """The attributes of a button that calls that method, and can be used only `when` true."""
    if when:
        return {"type": "button", "data-msg": _offer(method, arguments)}
    # Unlike `disabled`, this keeps the keyboard's focus in place.
    return {"type": "button", "aria-disabled": "true", "data-unusable": _message(method, arguments)}


def does(
    action: Callable[[], None], name: str, *words: int | str, when: object = True
) -> Attributes:
    """The attributes of a button that carries out this action. The name only identifies it."""
    if when:
        _drawings[-1][_message(name, words)] = action
    return tap(name, *words, when=when)


def entry(method: str, *arguments: int | str) -> Attributes:
    """The attributes of a control with a value. The method receives that value first."""
    return {"data-entry": _offer(method, arguments)}


def key(name: str) -> Attributes:
    """The attribute that gives a control its keyboard shortcut."""
    return {"aria-keyshortcuts": name}


def shortcut_of(character: str, place: str, shifted: bool) -> str | None:
    """The shortcut for a key, given its `key` and `code` in the DOM.

    A Latin letter or a digit means what it says. Any other goes by its place on a US keyboard,
    so that Russian letters and AZERTY's top row work too.
    """
    if character == "?" or (character.isascii() and character.isalnum() and character != "Dead"):
        return character
    if place.startswith(("Key", "Digit")):
        return place[-1]
    return "?" if place == "Slash" and shifted and not character.isascii() else None


def deliver(screen: object, message: str, *value: str) -> None:
    """Call the screen's method that the message names, with the message's arguments."""
    name, *words = message.split()
    getattr(screen, name)(*value, *(int(word) if word.isdigit() else word for word in words))


def _offer(method: str, arguments: tuple[int | str, ...]) -> str:
    _drawings[-1].setdefault(message := _message(method, arguments))
    return message


def _message(method: str, arguments: tuple[int | str, ...]) -> str:
    return " ".join(map(str, (method, *arguments)))


class RowNumbers(dict[Hashable, int]):
    """Numbers things as they are first listed, for the messages and ids of their rows.

    A position would pass to another thing when the list changes.
    """

    def __missing__(self, thing: Hashable) -> int:
        self[thing] = number = len(self)
        return number

    def thing(self, number: int) -> Any:
        return list(self)[number]
