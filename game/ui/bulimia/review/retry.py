"""A hand of a finished game, played again against what the others really sent. Nothing is saved."""

from dataclasses import replace

from htpy import Node, button, div, h2, p, section, small, strong

from game.bulimia.advice.hindsight import try_again
from game.bulimia.moves import Gifts
from game.bulimia.state import Reveal, State
from game.bulimia.talk_options import choices
from game.ui.bulimia import words
from game.ui.bulimia.comparison import by_seat
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.hand.arranging import ARRANGING_KEYS, Arranging
from game.ui.bulimia.hand.draft import Draft, restored
from game.ui.bulimia.hand.view import Props, arranging_view, prompt
from game.ui.bulimia.review.hands import PlayedHand
from game.ui.toolkit.messages import FOCUS, key, tap
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import action, dock, figures_table, page, player_name, top_bar

NOT_SAVED = "The others’ cards are the ones that they really sent. This changes no record."


class Retry(Arranging):
    keys = (
        *ARRANGING_KEYS,
        ("P", "Place the cards as they were played"),
        ("H", "As the coach would"),
    )

    def __init__(self, ui: Ui, hand: PlayedHand) -> None:
        super().__init__(ui)
        self.hand, self.avatars = hand, hand.players.avatars
        self.draft = restored(None, hand.view)
        self._choices = replace(choices(hand.view, may_heckle=False), open_offers=())
        ui.say(prompt(self._props))

    @property
    def _props(self) -> Props:
        return Props(self.edition, self.hand.players, self._choices, self.draft, self.needs or {})

    def keep(self, draft: Draft) -> None:
        self.draft = draft

    def place_as_played(self) -> None:
        self._place(self.hand.decision.advice.gifts)

    def place_as_coach(self) -> None:
        better = self.hand.decision.advice.better
        assert better
        self._place(better.gifts)

    def _place(self, gifts: Gifts) -> None:
        self.draft = self.draft.arranged(by_seat(gifts))
        self.ui.say("The cards are placed.", prompt(self._props))

    def show_outcome(self) -> None:
        hand = self.hand
        after = try_again(hand.match, hand.decision.turn, self.draft.play(hand.view))
        self.ui.open(RetryOutcome(self.ui, hand, after, self))

    def view(self) -> Node:
        as_coach = tap("place_as_coach", when=self.hand.decision.advice.better)
        done = tap("show_outcome", when=self.draft.complete)
        buttons = div("#hand-buttons.thumbs")[
            button(".button.minor", tap("place_as_played"), key("p"))["As played"],
            button(".button.minor", as_coach, key("h"))["As coach"],
            action("Done", "eye", done, key("s"), main=True),
        ]
        return arranging_view(
            self._props, top_bar(f"Try turn {self.hand.view.turn} again"), buttons
        )


class RetryOutcome(InEdition):
    def __init__(self, ui: Ui, hand: PlayedHand, after: State, retry: Retry) -> None:
        super().__init__(ui)
        self.hand, self.after, self.retry, self.avatars = hand, after, retry, retry.avatars
        self.real = hand.match.state.reveals[hand.decision.turn - 1]
        ui.say(self._headline, self._before)

    def finish(self) -> None:
        self.ui.close(self.retry)

    @property
    def _headline(self) -> str:
        hand, outcome = self.hand, self.after.outcome
        winners = outcome.winners if outcome else ()
        if hand.view.seat in winners:
            return f"{hand.name} would have won."
        place = f"{hand.name} would have been {_place(self.after.reveals[-1], hand.view.seat)}"
        if winners:
            return f"{place}, and {in_sentences(hand.players.names)[winners[0]]} would have won."
        return f"{place}."

    @property
    def _before(self) -> str:
        if self.after.reveals[-1].plays == self.real.plays:
            return "These are the cards that were played."
        return f"In the real game, {self.hand.name} was {_place(self.real, self.hand.view.seat)}."

    def view(self) -> Node:
        def cell(reveal: Reveal, seat: int) -> Node:
            lady = reveal.after[seat]
            return [strong[lady.weight], " ", small[words.gap(self.edition, lady)]]

        tried = self.after.reveals[-1]
        ranked = sorted(
            self.hand.view.living,
            key=lambda it: (not tried.after[it].alive, tried.after[it].distance),
        )
        rows = (
            (player_name(self.hand.players.names[seat]), cell(self.real, seat), cell(tried, seat))
            for seat in ranked
        )
        return [
            top_bar("What if?"),
            page(
                section(".panel.what-if")[
                    h2[self._headline],
                    p[self._before],
                    figures_table((f"After turn {self.real.turn}", "Real game", "This try"), rows),
                ],
                p(".aside")[NOT_SAVED],
            ),
            dock(
                action("Try again", "refresh", tap("back"), FOCUS),
                action("Review", "chart", tap("finish"), main=True),
            ),
        ]


PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


def _place(reveal: Reveal, seat: int) -> str:
    """Such as "second", "equal first" or "out"."""
    own = reveal.after[seat]
    if not own.alive:
        return "out"
    distances = [lady.distance for lady in reveal.after if lady.alive]
    place = PLACES[sum(it < own.distance for it in distances)]
    return f"equal {place}" if distances.count(own.distance) > 1 else place
