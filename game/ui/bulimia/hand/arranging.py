"""Giving out the cards of a hand, in a game or when a hand is tried again."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial

from game.bulimia.advice.needs import Needs, needs
from game.play.scheduler import Job
from game.ui.bulimia import odds
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.hand.draft import Draft
from game.ui.bulimia.hand.view import Props, prompt
from game.ui.toolkit.names import isolated

ARRANGING_KEYS = (
    ("1 to 6", "Give that card"),
    ("A to F", "Choose who gets the next card"),
    ("S", "Done"),
)


class Arranging(InEdition):
    draft: Draft
    needs: Needs | None = None  # worked out in the background as the hand opens

    @property
    @abstractmethod
    def _props(self) -> Props: ...

    @abstractmethod
    def keep(self, draft: Draft) -> None: ...

    def job(self) -> Job[Needs] | None:
        if self.needs is not None:
            return None
        return Job(
            "needs", lambda: needs(self._props.choices.view), partial(setattr, self, "needs")
        )

    def aim(self, seat: int) -> None:
        """Choose the seat that gets the next card."""
        self.keep(replace(self.draft, target=seat))
        self.ui.say(prompt(self._props))

    def give(self, place: int) -> None:
        if self.draft.target is not None:
            self.drop(place, self.draft.target)
        elif (holder := self.draft.holder(place)) is not None:
            self.aim(holder)
        else:
            self.ui.notify("That card is left over. To use it, first tap who should get it.")

    def drop(self, place: str | int, seat: int) -> None:
        self.keep(self.draft.giving(int(place), seat))
        props, card = self._props, self.draft.hand[int(place)]
        self.ui.say(f"{self.edition.faces[card].name} to {isolated(props.players.names[seat])}.")
        if need := props.needs.get((seat, card)):
            self.ui.say(f"{odds.condition(self.edition, need)}: {odds.how_often(need.chance)}.")
        self.ui.say(prompt(props))
        self.ui.cue("card")
