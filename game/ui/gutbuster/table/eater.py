"""The eater on the stage, and the tower of food. CSS animates them.

Each keeps its id whatever its role, so that a Bank restyles pictures that are already painted.
"""

from math import ceil

from htpy import Node, div, i

from game.ui.gutbuster.table.moments import PILE, TOWER
from game.ui.gutbuster.table.scenes import Scene
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.widgets import picture

BITES_A_LAYER = 4
KINDS_OF_LAYER = 6
MOST_LAYERS = 18
# The tower grows evenly up to this many bites, and this share of its room. Then it slows down.
EVEN_BITES, EVEN_HEIGHT = 36, 0.8

EXPRESSIONS = {
    "waiting": "ready",
    "tumbling": "gape",
    "wavering": "panic",
    "bust": "dizzy",
    "banked": "glad",
    "skipped": "hot",
    "over": "glad",
}


def eater(scene: Scene, avatar: int) -> Node:
    fullness = (scene.plate > 0) + (scene.plate >= PILE) + (scene.plate >= TOWER)
    expression = EXPRESSIONS.get(scene.mood) or ("chew", "chew", "strain", "stuffed")[fullness]
    if scene.banked and scene.banked.seat == scene.seat:  # a solo game, or a second turn
        expression = "glad"
    sweating = scene.state.eaters[scene.seat].sweating or scene.mood in ("wavering", "skipped")
    return figure(avatar, expression, fullness, sweating or scene.plate >= PILE)


@memoised_view
def figure(
    avatar: int, expression: str, fullness: int = 0, sweating: bool = False, role: str = "seated"
) -> Node:
    classes = ["eater", role, f"fur-{avatar}", f"looks-{expression}", f"full-{fullness}"]
    return div(class_=classes, id=f"eater-{avatar}")[
        div(".puppet")[
            picture(f"bib-{avatar}", "bib"),
            div(".head")[
                picture(f"head-{avatar}", "fur"),
                i(".cheeks"),
                picture(f"look-{expression}", "look"),
                sweating and picture("drips", "drips"),
            ],
            picture(f"paws-{avatar}", "paws"),
        ]
    ]


def height_style(bites: int) -> str:
    """The CSS for the tower's height, as a share of its room. Every bite adds to it."""
    if bites <= EVEN_BITES:
        return f"--height:{EVEN_HEIGHT * bites / EVEN_BITES:.2%}"
    return f"--height:{1 - (1 - EVEN_HEIGHT) * EVEN_BITES / bites:.2%}"


@memoised_view
def tower(bites: int, role: str = "standing") -> Node:
    layers = min(ceil(bites / BITES_A_LAYER), MOST_LAYERS)
    return div(class_=["tower", role], id="tower", style=height_style(bites))[
        (
            i(class_=f"layer art art-layer-{n % KINDS_OF_LAYER}", style=f"--n:{n}")
            for n in range(layers)
        )
    ]
