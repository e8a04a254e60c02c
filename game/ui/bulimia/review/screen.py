"""The review of a card game: its findings, and then each turn. Nothing is secret any more."""

from collections.abc import Sequence

from htpy import Node, button, div, h2, h3, li, p, section, span, ul

from game.bulimia.advice.review import Review, review
from game.bulimia.cards import ORDER
from game.bulimia.moves import Deal, Move
from game.bulimia.reveal_progress import RevealProgress
from game.bulimia.state import Reveal, State
from game.bulimia.view import board_of
from game.core.match import Match
from game.play.scheduler import Job
from game.ui.app import App
from game.ui.bulimia import card_view, words
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.review import findings
from game.ui.bulimia.review.hands import PlayedHand, hand_panels, played_hand
from game.ui.bulimia.review.retry import Retry
from game.ui.bulimia.table import sheet as sheet_view
from game.ui.bulimia.table.pile import pile_view
from game.ui.bulimia.table.standings import standings
from game.ui.screens.replay import Replay
from game.ui.table.log import Chapter
from game.ui.toolkit.messages import memoised_view, tap
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import icon, page, picture, player_name, top_bar


class CardReview(InEdition, Replay[State, Move]):
    """The first stop has the findings. Each turn then has its hands, piles and standings."""

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        self.deals = [step.move for step in match.steps if isinstance(step.move, Deal)]
        self.stops = [None, *(stop for reveal in match.state.reveals for stop in _stops(reveal))]
        self.names_by_turn = words.names_by_turn(match.events, match.names)
        super().__init__(app, match, len(self.stops))
        self.review: Review | None = None
        self._findings = memoised_view(self._findings_view)

    @property
    def layout(self) -> str:
        return "card-replay" if self.stop else "card-findings"

    def job(self) -> Job[Review] | None:
        if self.review:
            return None
        return Job("review", lambda: self.showing_progress(review(self.match)), self._reviewed)

    def _reviewed(self, result: Review) -> None:
        self.review, self.progress = result, None
        self.ui.say("The review is ready.", "" if self.stop else self.caption())

    def _hand(self, turn: int, seat: int) -> PlayedHand:
        assert self.review
        [decision] = (it for it in self.review.decisions if (it.turn, it.seat) == (turn, seat))
        return played_hand(self.match, decision)

    def show_hand(self, turn: int, seat: int) -> None:
        self.ui.open(HandReview(self.ui, self._hand(turn, seat)))

    def try_again(self, turn: int, seat: int) -> None:
        self.ui.open(Retry(self.ui, self._hand(turn, seat)))

    def chapters(self) -> Sequence[Chapter]:
        return words.chapters(
            self.edition, self.match.events, self.match.state.turns, self.match.names
        )

    def caption(self) -> str:
        if (moment := self.stops[self.stop]) is None:
            found = self.review and findings.turning_point(self.edition, self.review, self.match)
            return found or "The review is being worked out."
        turn = words.turn_title(moment.reveal.turn, self.match.state.turns)
        if moment.stage == "piles":
            names = in_sentences(self.names_by_turn[moment.reveal.turn - 1])
            return f"{turn}: {words.pile_ending(self.edition, moment.pile, names)}"
        return f"{turn}: the {'hands' if moment.stage == 'gate' else 'standings'}"

    def stop_view(self) -> Node:
        if moment := self.stops[self.stop]:
            return self._turn_view(moment)
        if self.review:
            return self._findings(self.edition)
        return section(".panel.moment")[
            div(".panel-head")[h2[findings.TITLE]],
            self.chart_to_come("Working out every hand…"),
            findings.players(self.match),
            div(".moment-words")[p["Meanwhile, you can step through the turns."]],
        ]

    def _findings_view(self, edition: Edition) -> Node:
        assert self.review
        return [
            section(".panel.moment")[findings.overview(edition, self.review, self.match)],
            div(".stack")[findings.findings(edition, self.review, self.match)],
        ]

    def _turn_view(self, moment: RevealProgress) -> Node:
        edition = self.edition
        names = self.names_by_turn[moment.reveal.turn - 1]
        spotlight = moment.pile.seat if moment.stage == "piles" else None
        content: Node
        if moment.stage == "gate":
            deal, judged = self.deals[moment.reveal.turn - 1], self.review is not None
            content = _secrets(edition, self.match.state, deal, moment.reveal, names, judged)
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


class HandReview(InEdition):
    def __init__(self, ui: Ui, hand: PlayedHand) -> None:
        super().__init__(ui)
        self.hand, self.avatars = hand, hand.players.avatars

    def try_again(self, _turn: int, _seat: int) -> None:
        self.ui.open(Retry(self.ui, self.hand))

    def view(self) -> Node:
        return [top_bar(self.hand.turn), page(hand_panels(self.edition, self.hand))]


def _secrets(
    edition: Edition, state: State, deal: Deal, reveal: Reveal, names: words.Names, judged: bool
) -> Node:
    gazette = edition.gazette(names)
    offers = [it for it in state.past_proposals if it.turn == reveal.turn]

    def row(seat: int) -> Node:
        hand = sorted(deal.hands[seat], key=ORDER.__getitem__)
        label = ", ".join(edition.faces[card].name for card in hand)
        return li[
            button(tap("show_hand", reveal.turn, seat, when=judged))[
                span[picture(edition.portrait(seat)), player_name(names[seat])],
                span(role="img", aria_label=label, title=label)[
                    (card_view.miniature(edition, card) for card in hand)
                ],
                icon("next"),
            ]
        ]

    return section(".panel")[
        ul(".hands")[(row(pile.seat) for pile in reveal.piles)],
        bool(offers) and [h3["Secret offers"], [p[gazette.minute(it)] for it in offers]],
    ]


def _stops(reveal: Reveal) -> list[RevealProgress]:
    piles = (RevealProgress.at_end_of(reveal, pile) for pile in range(len(reveal.piles)))
    return [RevealProgress(reveal, "gate"), *piles, RevealProgress(reveal, "standings")]
