"""A finished card game, turn by turn and pile by pile. Now that it is over, nothing is secret."""

from collections.abc import Sequence

from htpy import Node, div, h2, h3, li, p, section, span, ul

from game.bulimia.cards import ORDER
from game.bulimia.moves import Deal, Move
from game.bulimia.reveal_progress import RevealProgress
from game.bulimia.state import Reveal, State
from game.bulimia.view import board_of
from game.core.match import Match
from game.ui.app import App
from game.ui.bulimia import card_view, words
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.table import sheet as sheet_view
from game.ui.bulimia.table.pile import pile_view
from game.ui.bulimia.table.standings import standings
from game.ui.screens.replay import Replay
from game.ui.table.log import Chapter
from game.ui.toolkit.phrases import in_sentences
from game.ui.toolkit.widgets import picture, player_name


class CardReplay(InEdition, Replay[State, Move]):
    layout = "card-replay"

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        self.deals = [step.move for step in match.steps if isinstance(step.move, Deal)]
        self.stops = [stop for reveal in match.state.reveals for stop in _stops(reveal)]
        self.names_by_turn = words.names_by_turn(match.events, match.names)
        super().__init__(app, match, len(self.stops))

    def chapters(self) -> Sequence[Chapter]:
        return words.chapters(
            self.edition, self.match.events, self.match.state.turns, self.match.names
        )

    def caption(self) -> str:
        moment = self.stops[self.stop]
        turn = words.turn_title(moment.reveal.turn, self.match.state.turns)
        if moment.stage == "piles":
            names = in_sentences(self.names_by_turn[moment.reveal.turn - 1])
            return f"{turn}: {words.pile_ending(self.edition, moment.pile, names)}"
        return f"{turn}: the {'hands' if moment.stage == 'gate' else 'standings'}"

    def stop_view(self) -> Node:
        moment, edition = self.stops[self.stop], self.edition
        names = self.names_by_turn[moment.reveal.turn - 1]
        spotlight = moment.pile.seat if moment.stage == "piles" else None
        content: Node
        if moment.stage == "gate":
            content = _secrets(
                edition, self.match.state, self.deals[moment.reveal.turn - 1], moment.reveal, names
            )
        elif moment.stage == "piles":
            content = pile_view(edition, moment, names)
        else:
            gazette = edition.gazette(names)
            sheets = gazette.sheets(board_of(self.match.state, self.record))
            content = [
                section(".panel")[standings(edition, moment.reveal, names)],
                sheet_view.sheet(edition, gazette, sheets[moment.reveal.turn - 1], None),
            ]
        gauge = edition.gauge(moment.ladies, spotlight)
        overview = div(".stack.overview")[h2(".centred")[self.caption()], gauge]
        return [overview, div(".stack")[content]]


def _secrets(
    edition: Edition, state: State, deal: Deal, reveal: Reveal, names: words.Names
) -> Node:
    gazette = edition.gazette(names)
    offers = [it for it in state.past_proposals if it.turn == reveal.turn]

    def row(seat: int) -> Node:
        hand = sorted(deal.hands[seat], key=ORDER.__getitem__)
        label = ", ".join(edition.faces[card].name for card in hand)
        return li[
            span[picture(edition.portrait(seat)), player_name(names[seat])],
            div(role="img", aria_label=label, title=label)[
                (card_view.miniature(edition, card) for card in hand)
            ],
        ]

    return section(".panel")[
        ul(".hands")[(row(pile.seat) for pile in reveal.piles)],
        bool(offers) and [h3["Behind closed doors"], [p[gazette.minute(it)] for it in offers]],
    ]


def _stops(reveal: Reveal) -> list[RevealProgress]:
    piles = (RevealProgress.at_end_of(reveal, pile) for pile in range(len(reveal.piles)))
    return [RevealProgress(reveal, "gate"), *piles, RevealProgress(reveal, "standings")]
