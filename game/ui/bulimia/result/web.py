"""The picture of who helped and who hurt whom: the players in a ring, with arrows between them."""

from collections.abc import Iterator, Sequence
from math import cos, hypot, sin, tau
from typing import NamedTuple

from htpy import Node, div, g, h2, li, path, section, span, strong, svg, ul

from game.bulimia.history import harm_done
from game.bulimia.state import Reveal
from game.ui.bulimia.editions.edition import Edition
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.widgets import picture, player_name

Point = tuple[float, float]

WIDTH, HEIGHT = 100, 92
ACROSS, DOWN = 38, 31  # the ring's radii
CLEARANCE = 9  # between a player's centre and an arrow's end
BEND = 4  # to the right, so that arrows in opposite directions lie apart


class Arrow(NamedTuple):
    sender: int
    to: int
    harm: int  # negative for help


def arrows(reveals: Sequence[Reveal]) -> Iterator[Arrow]:
    """To each player, one from whoever hurt them most and one from whoever helped them most."""
    everything = [Arrow(*pair, harm) for pair, harm in harm_done(reveals).most_common()]
    for seat in range(len(reveals[0].before)):
        worst, *_, best = (it for it in everything if it.to == seat)
        yield from [worst] * (worst.harm > 0) + [best] * (best.harm < 0)


def web_view(edition: Edition, reveals: Sequence[Reveal], names: Sequence[str]) -> Node:
    drawn, ladies, named = [*arrows(reveals)], reveals[-1].after, in_sentences(names)
    places = [_place(seat, len(names)) for seat in range(len(names))]
    largest = max((abs(it.harm) for it in drawn), default=1)
    facts = (
        f"{named[to]} was {'hurt' if harm > 0 else 'helped'} most by {named[sender]}."
        for sender, to, harm in drawn
    )
    players = (
        div(
            class_=["node", edition.colour(seat), _sides(x, y)],
            style=f"left:{x / WIDTH:.1%};top:{y / HEIGHT:.1%}",
        )[
            picture(edition.portrait(seat, ladies[seat])),
            span(".who")[player_name(names[seat])],
        ]
        for seat, (x, y) in enumerate(places)
    )
    return section("#web.panel")[
        h2["Who helped and hurt whom"],
        div(".ring", role="img", aria_label=" ".join(facts) or "Nobody helped or hurt anyone.")[
            svg(viewBox=f"0 0 {WIDTH} {HEIGHT}")[
                (
                    _arrow(places[it.sender], places[it.to], it.harm / largest, nth)
                    for nth, it in enumerate(sorted(drawn, key=lambda it: it.harm))
                )
            ],
            players,
        ],
        ul(".legend")[_key("hurt", "Hurt most"), _key("help", "Helped most")],
    ]


def _place(seat: int, seats: int) -> Point:
    """Clockwise, with one seat at the top."""
    angle = tau * (seat - seats // 2) / seats
    return WIDTH / 2 + ACROSS * sin(angle), HEIGHT / 2 - DOWN * cos(angle)


def _sides(x: float, y: float) -> dict[str, bool]:
    """Classes that put a name on the outside of the ring, clear of the arrows."""
    return {"upper": y < HEIGHT / 2 - 1, "west": x < WIDTH / 4, "east": x > WIDTH * 3 / 4}


def _arrow(start: Point, end: Point, strength: float, nth: int) -> Node:
    """An arrow, red if `strength` is positive, whose width grows with it from 0 to 1."""
    (x, y), (end_x, end_y), width = start, end, 0.7 + 1.5 * abs(strength)
    length = hypot(end_x - x, end_y - y)
    along_x, along_y = (end_x - x) / length, (end_y - y) / length

    def point(along: float, right: float) -> str:
        across, down = along * along_x - right * along_y, along * along_y + right * along_x
        return f"{x + across:.1f} {y + down:.1f}"

    tip, side = length - CLEARANCE + 1, BEND / 2
    neck, wing = tip - 2.4 - width, 1 + width * 0.8
    return g(class_="hurt" if strength > 0 else "help", style=f"--nth:{nth}")[
        path(
            ".shaft",
            d=f"M{point(CLEARANCE, side)}Q{point(length / 2, BEND)} {point(neck, side)}",
            stroke_width=f"{width:.1f}",
        ),
        path(d=f"M{point(tip, side)}L{point(neck, side - wing)}L{point(neck, side + wing)}z"),
    ]


def _key(kind: str, label: str) -> Node:
    sample = g(class_=kind)[
        path(".shaft", d="M0 3H11", stroke_width="1.6"), path(d="M16 3L11 0.5V5.5z")
    ]
    return li[svg(viewBox="0 0 16 6", aria_hidden="true")[sample], strong[label]]
