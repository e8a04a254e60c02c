"""The announcer's call and the live chat. Both know only the events that a scene has shown."""

from collections.abc import Sequence

from htpy import Node, b, li, ol

from game.ui.gutbuster.lines import read_lines
from game.ui.gutbuster.table.moments import Moment, Moments
from game.ui.gutbuster.table.scenes import Post, Scene
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.widgets import picture

POSTS_KEPT = 6
ANNOUNCER = read_lines("announcer")  # a line must fit one row of a phone. {n} is its figure
CALLS, CHAT, FANS = ANNOUNCER["calls"], ANNOUNCER["chat"], ANNOUNCER["fans"]
FIRST_POST = Post(-1, FANS[0], ANNOUNCER["welcome"], None)


def commented(scenes: Sequence[Scene], moments: Moments, moves: int) -> list[Scene]:
    """The scenes, each with its call and chat.

    They must be all those of the move that `moments` noted last.
    """
    earlier = told = moments.events - scenes[-1].told
    recent = moments.noted[-POSTS_KEPT - scenes[-1].told :]
    result = []
    for scene in scenes:
        known = [it for it in recent if it.at < earlier + scene.told]
        news = known[-1] if known and known[-1].at >= told else None
        told = earlier + scene.told
        posts = _posts(known) if scene.state.options.ambassador else ()
        result.append(scene._replace(call=_call(scene, news, moves), chat=posts))
    return result


def _call(scene: Scene, news: Moment | None, moves: int) -> str:
    if news and scene.mood != "over":
        return _line(CALLS[news.kind], news)
    lines: Sequence[str] = CALLS.get(scene.mood, ("",))  # a bot can take a seat in mid-turn
    return lines[moves % len(lines)]


def _posts(known: Sequence[Moment]) -> tuple[Post, ...]:
    posts = (
        Post(it.at, FANS[(it.at + 1) % len(FANS)], _line(CHAT[it.kind], it), it.seat)
        for it in known[-POSTS_KEPT:]
    )
    return (FIRST_POST, *posts)[-POSTS_KEPT:]


def _line(lines: Sequence[str], moment: Moment) -> str:
    return lines[moment.turn % len(lines)].format(n=moment.bites)


def chat(posts: Sequence[Post], avatars: Sequence[int], alone: bool) -> Node:
    """The live chat. With no opponent (`alone`), a large display has room for more of it."""
    return ol(class_=["chat", {"roomy": alone}], aria_label="Live chat")[
        (_post(it, None if it.about is None else avatars[it.about]) for it in posts)
    ]


@memoised_view
def _post(post: Post, avatar: int | None) -> Node:
    """One line of the chat, with a picture of the player that it is about."""
    face = picture("heart" if avatar is None else f"eater-{avatar}")
    return li(id=f"post-{post.at}")[face, b[post.fan], " ", post.text]
