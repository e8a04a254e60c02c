"""The party as a row of faces, each with its name and its marks."""

from collections.abc import Callable

from htpy import Node, b, div, li, small, span, ul

from game.party.line_up import Place
from game.ui.screens.party_controls import PartyControls
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import icon, picture, player_name, unseen


def faces_view(
    controls: PartyControls,
    wrap: Callable[[Place, Node], Node] = lambda _, face: div[face],
    with_bots: bool = True,
) -> Node:
    """`wrap` puts each face in its element."""
    view, shown, setup = controls.view, controls.line_up, controls.setup
    party, facts, places = view.party, view.facts, shown.places if with_bots else shown.people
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
        is_out = place not in shown.seats
        return li(class_=[f"seat-{place.avatar}", {"out": is_out}])[wrap(place, content)]

    return ul(".line-up", aria_label="Players", data_count=len(places))[map(face, places)]
