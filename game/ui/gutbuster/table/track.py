"""The score track: a lane for each side and each runner, with its eaters racing along it."""

from htpy import Node, div, li, span, strong, ul

from game.core.record import AVATARS
from game.gutbuster.race import Medal
from game.gutbuster.state import TOKENS, Eater
from game.play.seat import Players
from game.ui.gutbuster.table.scenes import Scene
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.widgets import icon, picture, player_name, unseen

AMBASSADOR_STRETCH = 100  # with no target, the track grows by this much at a time

Member = tuple[int, str, Eater, bool]  # avatar, name, figures, and whether a bot


def track(scene: Scene, players: Players) -> Node:
    state = scene.state
    seats = zip(players.avatars, players.names, state.eaters, map(bool, players.bots), strict=True)
    members = list(seats)
    lanes = [tuple(members[seat] for seat in side) for side in state.sides]
    others = zip(runner_avatars(players.avatars[0]), scene.runners, scene.runners_now, strict=False)
    lanes += [
        ((avatar, it.name.capitalize() if it.is_bot else it.name, eater, it.is_bot),)
        for avatar, it, eater in others
    ]
    finish = max(scene.to_beat or 0, state.options.target or 0)
    top = max(sum(eater.score for _, _, eater, _ in lane) for lane in lanes)
    length = finish or max(2, top // AMBASSADOR_STRETCH + 1) * AMBASSADOR_STRETCH
    mover = None if scene.mood == "over" else state.sides.index(state.side_of(scene.seat))
    return ul(
        class_=["track", f"lanes-{len(lanes)}"],
        aria_label=f"Scores, racing to {finish}" if finish else "Scores",
    )[
        (
            _lane(lane, scene.total if number == mover else None, length, finish)
            for number, lane in enumerate(lanes)
        )
    ]


def runner_avatars(own: int) -> list[int]:
    """The avatars for a race's runners, none of which is the player's own."""
    return [avatar for avatar in AVATARS if avatar != own]


def medal_picture(medal: Medal | None) -> Node:
    return picture(f"medal-{medal.name.lower()}") if medal else None


@memoised_view
def _lane(members: tuple[Member, ...], reach: int | None, length: int, finish: int) -> Node:
    """One side's lane. `reach` is its score with its plate, or None if it is not its turn."""
    score = sum(eater.score for _, _, eater, _ in members)
    at, to = (min(bites / length, 1) for bites in (score, reach or score))
    lane = li(
        class_=["lane", f"seat-{members[0][0]}", {"active": reach is not None}],
        style=f"--at:{at:.3f};--to:{to:.3f}",
    )
    runners = (
        [picture(f"eater-{avatar}"), eater.sweating and picture("sweat", "sweat")]
        for avatar, _, eater, _ in members
    )
    return lane[
        div(".members")[(_member(*member) for member in members)],
        strong(".score")[score, unseen(" bites")],
        div(".course", aria_hidden="true")[
            span(".bar")[span(".reach"), span(".run")],
            bool(finish) and span(".finish")[picture("finish-flag"), finish],
            span(".runners")[span[runners]],
        ],
    ]


def _member(_avatar: int, name: str, eater: Eater, bot: bool) -> Node:
    coins = (picture("coin", "coin" if n < eater.tokens else "coin spent") for n in range(TOKENS))
    about = f"{', a bot' * bot}, {eater.tokens} Iron Will{', with the sweats' * eater.sweating}. "
    return span(".member")[
        bot and icon("bot"), player_name(name), span(".coins")[coins], unseen(about)
    ]
