"""The party as a row of faces, each with its name and its marks."""

from collections.abc import Callable

from htpy import Node, b, li, small, span, ul

from game.party.line_up import LineUp, Place, line_up
from game.party.live_party import Overview
from game.ui.game_setup import GameSetup
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import icon, picture, player_name, unseen


def shown_line_up(view: Overview, setup: GameSetup) -> LineUp:
    """The next game's line-up or, during a game, the members with their faces in it."""
    shown, facts = line_up(view.party, setup.bot_name), view.facts
    if not facts.in_play:
        return shown
    faces = dict(zip(facts.holders, facts.update.players.avatars, strict=True))
    people = [it._replace(avatar=faces.get(it.id, it.avatar)) for it in shown.places if not it.bot]
    return shown._replace(places=tuple(people), seats=tuple(it for it in people if it.id in faces))


def faces_view(
    view: Overview, shown: LineUp, setup: GameSetup, wrap: Callable[[Place, Node], Node]
) -> Node:
    """`wrap` puts each face in its element."""
    party, facts = view.party, view.facts
    wins = {score.id: score.wins for score in facts.tonight.scores}
    has_starter = setup.starter and len(shown.seats) > 1 and not facts.in_play

    def note(place: Place) -> str:
        if (member := party.member(place.id)) is None:
            return str(place.bot).title()
        notes = {
            "Away": member.phone in facts.away,
            "Watching" if facts.in_play else "Sits out": place not in shown.seats,
            "You": member.phone and member.phone == view.phone,
            "Chooses": member.phone and party.is_controlled_by(member.phone),
            "Own phone": member.phone,
        }
        return next((words for words, is_true in notes.items() if is_true), "")

    def face(place: Place) -> Node:
        won, starts = wins.get(place.id), has_starter and place == shown.seats[0]
        content = [
            picture(setup.portrait(place.avatar)),
            player_name(place.name),
            small[place.bot and icon("bot"), note(place)],
            starts and span(".starter")[icon("fork"), setup.starter],
            bool(won)
            and b(".wins")[
                icon("star"), span(aria_hidden="true")[won], unseen(counted(won or 0, "win"))
            ],
        ]
        return li(class_=[f"seat-{place.avatar}", {"out": place not in shown.seats}])[
            wrap(place, content)
        ]

    return ul(".line-up", aria_label="Players", data_count=len(shown.places))[
        map(face, shown.places)
    ]
