"""The review's first page: the chances, the turning point, costly choices and accuracy."""

from collections.abc import Sequence

from htpy import Node, div, h2, p, section, span, strong, ul

from game.bulimia.advice.review import Decision, Review
from game.ui.bulimia import words
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.review import hands
from game.ui.bulimia.review.hands import Game, played_hand
from game.ui.screens.accuracy import accuracy_row
from game.ui.toolkit.chart import Chart, Line, Turning
from game.ui.toolkit.names import in_sentences, isolated
from game.ui.toolkit.phrases import counted

TITLE = "Chance to win"
ACCURACY = (
    "Accuracy goes by what each player knew, not by how things turned out. "
    "100% means that the coach finds nothing better."
)


def graph(review: Review, match: Game) -> Chart:
    """The chances are too rough to print, so the chart has no figures."""
    lines = [
        Line(name, avatar, [chances[seat].value for chances in review.chances])
        for seat, (name, avatar) in enumerate(zip(match.names, match.record.avatars, strict=True))
    ]
    names, point = in_sentences(match.names), review.turning_point
    favourites = (
        f"after turn {turn}, {names[max(range(len(it)), key=it.__getitem__)]}"
        for turn, it in enumerate(review.chances[1:-1], start=1)
    )
    return Chart(
        f"Each player’s chance to win. Most likely to win: {'; '.join(favourites) or 'anyone'}.",
        lines,
        [(0, "None"), (1, "Sure")],
        ("Start", f"Turn {len(match.state.reveals)}"),
        [Turning(point.turn, review.chances[point.turn][point.seat].value, "")],
    )


def players(match: Game) -> Node:
    """The graph's legend, which needs no analysis."""
    lines = [Line(*it, [0]) for it in zip(match.names, match.record.avatars, strict=True)]
    return Chart("", lines, (), ("", "")).legend()


def overview(edition: Edition, review: Review, match: Game) -> Node:
    return [
        div(".panel-head")[h2[TITLE], span(".tag")["estimate"]],
        div(".chart")[graph(review, match).drawing()],
        players(match),
        div(".moment-words")[
            p[strong["Turning point (1). "], turning_point(edition, review, match)]
        ],
    ]


def turning_point(edition: Edition, review: Review, match: Game) -> str:
    turn, seat, gift = (point := review.turning_point).turn, point.seat, point.card
    names = in_sentences(words.names_by_turn(match.events, match.names)[turn - 1])
    way = "rose" if review.chances[-1][seat].value else "fell"
    told = f"{names[seat]}’s chance {way} most on turn {turn}."
    if gift is None:
        return told
    route = (
        f"which {names[gift.sender]} kept"
        if gift.sender == gift.to
        else f"from {names[gift.sender]} to {names[gift.to]}"
    )
    return f"{told} The card that did most was {edition.faces[gift.card].name}, {route}."


def findings(edition: Edition, review: Review, match: Game) -> Node:
    own = [
        [it for it in review.decisions if it.seat == seat and not it.stand_in]
        for seat in range(match.state.seats)
    ]
    people = (seat for seat, it in enumerate(match.seating.holders) if it.person and own[seat])
    return [
        (_person(edition, match, own[seat], review.costliest[seat]) for seat in people),
        _accuracy(edition, review, match, own),
    ]


def _person(
    edition: Edition, match: Game, own: Sequence[Decision], costliest: Decision | None
) -> Node:
    name = isolated(match.seating.holders[own[0].seat].name)
    if costliest:
        hand = played_hand(match, costliest)
        choice: Node = [
            h2[f"{name}’s costliest choice: turn {costliest.turn}"],
            hands.judgement(edition, hand),
            hands.try_button(hand),
        ]
    else:
        choice = [h2[f"{name}’s choices"], p["The coach finds nothing much better for any hand."]]
    # The last turn settles everything, so it would always be the luckiest.
    luckiest = max(own[:-1] or own, key=lambda it: abs(it.luck.value))
    missed = [played_hand(match, it) for it in own if it.hindsight][:1]
    return [
        section(".panel")[choice],
        section(".panel")[
            h2[f"What {name} could not know"],
            hands.luck(played_hand(match, luckiest)),
            ([hands.hindsight(edition, it), hands.try_button(it)] for it in missed),
        ],
    ]


def _accuracy(
    edition: Edition, review: Review, match: Game, own: Sequence[Sequence[Decision]]
) -> Node:
    def row(seat: int) -> Node:
        costly = sum(it.advice.better is not None for it in own[seat])
        remark = f"{costly} of {counted(len(own[seat]), 'hand')} had a better way"
        remark += ". Asked the coach" * (seat in match.record.coached_seats)
        name = match.seating.holders[seat].name
        return accuracy_row(edition.portrait(seat), name, remark, review.accuracy[seat])

    rows = ul(".accuracy")[map(row, range(len(own)))]
    return section(".panel")[h2["Accuracy"], rows, p(".aside")[ACCURACY]]
