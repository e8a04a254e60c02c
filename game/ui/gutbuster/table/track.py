"""The score track: a lane for each side, with its eaters racing along it."""

from htpy import Node, div, li, span, strong, ul

from game.gutbuster.state import TOKENS, Eater, State
from game.play.seat import Players
from game.ui.gutbuster.table.scenes import Scene
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.widgets import icon, picture, player_name, unseen

AMBASSADOR_STRETCH = 100  # with no target, the track grows by this much at a time

Member = tuple[int, str, Eater, bool]  # avatar, name, figures, and whether a bot


def track(scene: Scene, players: Players) -> Node:
    state = scene.state
    length = _length(state)

    def lane(side: tuple[int, ...]) -> Node:
        members = tuple(
            (
                players.avatars[seat],
                players.names[seat],
                state.eaters[seat],
                bool(players.bots[seat]),
            )
            for seat in side
        )
        active = scene.seat in side and scene.mood != "over"
        reach = scene.plate if active and scene.mood != "bust" else 0
        return _lane(members, active, reach, length, state.options.target)

    return ul(
        class_=["track", f"lanes-{len(state.sides)}"],
        aria_label=f"Scores, racing to {state.options.target}"
        if state.options.target
        else "Scores",
    )[map(lane, state.sides)]


def _length(state: State) -> int:
    top = max(state.side_score(side[0]) for side in state.sides)
    return state.options.target or max(2, top // AMBASSADOR_STRETCH + 1) * AMBASSADOR_STRETCH


@memoised_view
def _lane(
    members: tuple[Member, ...], active: bool, reach: int, length: int, target: int | None
) -> Node:
    score = sum(eater.score for _, _, eater, _ in members)
    at, to = (min(bites / length, 1) for bites in (score, score + reach))
    lane = li(
        class_=["lane", f"seat-{members[0][0]}", {"active": active}],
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
            target and span(".finish")[picture("finish-flag"), target],
            span(".runners")[span[runners]],
        ],
    ]


def _member(_avatar: int, name: str, eater: Eater, bot: bool) -> Node:
    coins = (picture("coin", "coin" if n < eater.tokens else "coin spent") for n in range(TOKENS))
    about = f"{', a bot' * bot}, {eater.tokens} Iron Will{', with the sweats' * eater.sweating}. "
    return span(".member")[
        bot and icon("bot"), player_name(name), span(".coins")[coins], unseen(about)
    ]
