"""How far a turn's reveal has got. Nothing beyond that point may reach the page."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from game.bulimia.pile import Effect
from game.bulimia.state import Lady, Pile, Reveal
from game.bulimia.talk.pacts import Pact
from game.core.tuples import with_item

# Only a last turn has "last-cards", "held" and "decider", and only a finished game has "award".
Stage = Literal["gate", "piles", "last-cards", "held", "decider", "verdict", "award", "standings"]


@dataclass(frozen=True)
class RevealProgress:
    reveal: Reveal
    stage: Stage
    place: int = 0  # in `reveal.piles`, of the pile that is being turned over
    face_up: tuple[int, ...] = ()  # how many cards of each pile; empty before the first

    @classmethod
    def at_end_of(cls, reveal: Reveal, place: int) -> Self:
        """The moment at which that pile, and those before it, have been turned over."""
        face_up = (len(pile.effects) * (n <= place) for n, pile in enumerate(reveal.piles))
        return cls(reveal, "piles", place, tuple(face_up))

    def turned(self, place: int, cards: int) -> Self:
        """The moment at which that pile is being turned over, and has so many cards face up."""
        face_up = self.face_up or (0,) * len(self.reveal.piles)
        return replace(self, place=place, face_up=with_item(face_up, place, cards))

    def of_pile(self, place: int) -> Self:
        """The same moment, for another pile."""
        return replace(self, place=place)

    @property
    def cards_shown(self) -> int:
        return self.face_up[self.place] if self.face_up else 0

    @property
    def pile(self) -> Pile:
        return self.reveal.piles[self.place]

    @property
    def pile_is_done(self) -> bool:
        return self.cards_shown == len(self.pile.effects)

    @property
    def effect(self) -> Effect | None:
        """The effect of the card that has just been shown, if any has."""
        return self.pile.effects[self.cards_shown - 1] if self.cards_shown else None

    @property
    def lady(self) -> Lady:
        return Lady(self.effect.weight, self.effect.fate) if self.effect else Lady(self.pile.before)

    def pacts_on(self, card: int) -> list[tuple[Pact, bool]]:
        """The pacts that applied to that card of the pile, and whether the card kept each."""
        gift = self.pile.senders[card], self.pile.seat
        return [(it, it.verdicts[gift]) for it in self.reveal.pacts if gift in it.verdicts]

    def keeps_pacts(self, card: int) -> bool | None:
        """Whether that card kept every pact that applied to it. None if none applied."""
        pacts = self.pacts_on(card)
        return all(kept for _, kept in pacts) if pacts else None

    @property
    def ladies(self) -> tuple[Lady, ...]:
        """Every lady, counting only the cards shown so far."""
        if self.stage == "standings":
            return self.reveal.after
        ladies = self.reveal.before
        for place, pile in enumerate(self.reveal.piles):
            ladies = with_item(ladies, pile.seat, self.of_pile(place).lady)
        return ladies
