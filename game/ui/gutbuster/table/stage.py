"""The booth: the eater, the dice, and the tower of unbanked bites."""

from htpy import Node, div, h2, p, span, strong

from game.gutbuster.scoring import BREATHER
from game.play.seat import Players
from game.ui.gutbuster.table.eater import eater, figure, height_style, tower
from game.ui.gutbuster.table.scenes import Scene
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.widgets import picture, player_name, unseen


def stage(scene: Scene, players: Players, count: int, *below: Node) -> Node:
    live, avatar = scene.state.options.ambassador, players.avatars[scene.seat]
    banker = scene.banked.seat if scene.banked and scene.mood == "waiting" else scene.seat
    bowing = banker != scene.seat
    chase = _chase(scene)
    return div(class_=["stage", scene.mood, {"live": live, "chased": bool(chase)}])[
        div(".booth")[
            div(".room")[
                picture("bunting", "bunting"),
                bowing and figure(players.avatars[banker], "glad", 0, False, "leaving"),
                eater(scene, avatar),
                div(".cloth"),
                _serving(scene),
                div(".spread")[_throw(scene, count)],
            ],
            div(".stage-top")[chase, live and _audience(scene)],
            _ribbon(avatar, players.names[scene.seat], bowing),
        ],
        below,
    ]


@memoised_view
def _ribbon(avatar: int, name: str, after_bow: bool) -> Node:
    """The name of the player to act.

    It waits for the previous eater's bow to end, or it would name the wrong animal.
    """
    ribbon = h2(
        class_=["ribbon", f"seat-{avatar}", {"after-bow": after_bow}], id=f"ribbon-{avatar}"
    )
    return ribbon[player_name(name), unseen(" to play")]


def _stake(scene: Scene) -> Node:
    if scene.mood == "bust":
        return strong(".stamp")["Bust!"]
    return p(".unbanked", style=height_style(scene.plate))[
        strong[scene.plate], span[" on the plate"]
    ]


def _chase(scene: Scene) -> Node:
    if (to_beat := scene.to_beat) is None or scene.mood == "over":
        return None
    needed = to_beat + 1 - scene.total
    return p(".chase")[f"Needs {needed} more" if needed > 0 else f"Ahead by {1 - needed}"]


def _throw(scene: Scene, count: int) -> Node:
    if scene.mood == "skipped":
        return div(".throw.of-2")[picture("chili", "omen"), picture("chili", "omen")]
    return None if scene.mood in ("over", "banked") else dice(scene.faces or (0,) * count)


@memoised_view
def dice(faces: tuple[int, ...]) -> Node:
    label = f"Dice showing {', '.join(map(str, faces))}" if all(faces) else "Dice in hand"
    return div(class_=["throw", f"of-{len(faces)}"], role="img", aria_label=label)[
        (span(class_=["die", f"face-{face}", {"one": face == BREATHER}]) for face in faces)
    ]


def _serving(scene: Scene) -> Node:
    return div(".serving")[
        picture("plate", "plate"),
        tower(scene.banked.bites, "gulped") if scene.banked else tower(scene.plate),
        _stake(scene),
    ]


def _audience(scene: Scene) -> Node:
    eaten = sum(it.score for it in scene.state.eaters)
    return p(".on-air")[strong["Live"], span[f" {12 + 37 * eaten + 11 * scene.plate:,} fans"]]
