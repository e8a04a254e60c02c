"""Where everybody stands, as a scale or a sky. Screens also give the figures as text."""

from collections.abc import Sequence
from functools import cache

from htpy import Node, div, g, path, span, svg, text, use
from markupsafe import Markup

from game.bulimia.pile import EXPLOSIVE, FATAL, IDEAL, OPERABLE, Fate
from game.bulimia.state import Lady
from game.ui.widgets import picture

MARKS = {FATAL: "danger", IDEAL: "goal", OPERABLE: "", EXPLOSIVE: "danger"}
LOWEST, HIGHEST = 30, 220  # anyone beyond these rests against the stop

# The scale is a window on a large dial, whose centre is at (0, 0), far below the window.
RIM = 420
SWEEP = 52  # degrees
HAT = 38
FIRST_RING, RING_GAP = 366, 14  # each seat has a ring of her own, so hats never hide each other

WRECKS = {Fate.WASTED_AWAY: ("wreath", "duck-pond"), Fate.EXPLODED: ("kaboom", "popped")}


def _share(weight: int) -> float:
    return (min(max(weight, LOWEST), HIGHEST) - LOWEST) / (HIGHEST - LOWEST)


def _turned(weight: int) -> str:
    return f"transform:rotate({(_share(weight) - 0.5) * SWEEP:.2f}deg)"


def _classes(seat: int, spotlight: int | None) -> list[str]:
    return ["marker", "lit" if seat == spotlight else "" if spotlight is None else "dim"]


def scale(ladies: Sequence[Lady], spotlight: int | None) -> Node:
    def hat(seat: int, lady: Lady) -> Node:
        name = WRECKS[lady.fate][0] if lady.fate else f"hat-{seat}"
        top = RING_GAP * seat - FIRST_RING - HAT // 2
        return g(class_=_classes(seat, spotlight), style=_turned(lady.weight))[
            use(href=f"#{name}", x=-HAT // 2, y=top, width=HAT, height=HAT)
        ]

    needle = spotlight is not None and path(
        ".needle", d=f"M-4 -250 0 {8 - RIM} 4 -250z", style=_turned(ladies[spotlight].weight)
    )
    dial = svg(viewBox=f"-195 {-RIM - 6} 390 174", aria_hidden="true")
    return div(".gauge.scale")[dial[_dial(), needle, (hat(*item) for item in enumerate(ladies))]]


@cache
def _dial() -> Markup:
    def tick(weight: int) -> Node:
        marked = weight in MARKS
        return g(class_=["tick", {"marked": marked}, MARKS.get(weight)], style=_turned(weight))[
            path(d=f"M0 {-RIM}v{12 if marked else 7}"),
            marked and [text(y=30 - RIM)[weight], path(".guide", d=f"M0 {38 - RIM}v140")],
        ]

    return Markup(g[map(tick, range(LOWEST, HIGHEST + 1, 10))])


def sky(ladies: Sequence[Lady], spotlight: int | None) -> Node:
    def balloon(seat: int, lady: Lady) -> Node:
        name = WRECKS[lady.fate][1] if lady.fate else f"balloon-{seat}"
        place = f"--up:{_share(lady.weight):.3f};--along:{(seat + 0.5) / len(ladies):.3f}"
        return span(class_=_classes(seat, spotlight), style=place)[picture(name)]

    return div(".gauge.heights", aria_hidden="true")[
        _weather(), (balloon(*item) for item in enumerate(ladies))
    ]


@cache
def _weather() -> Markup:
    levels = (
        span(class_=["height", kind], style=f"--up:{_share(height):.3f}")[height]
        for height, kind in MARKS.items()
    )
    return Markup(
        div[picture("cloud", "cloud"), picture("cloud", "cloud"), picture("bird", "bird"), levels]
    )
