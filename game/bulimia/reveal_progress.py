"""How far a turn's reveal has got. Nothing beyond that point may reach the page."""

from dataclasses import dataclass
from typing import Literal, Self

from game.bulimia.pile import Effect
from game.bulimia.state import Lady, Pile, Reveal
from game.bulimia.talk.pacts import Pact
from game.core.tuples import with_item

Stage = Literal["gate", "piles", "standings"]


@dataclass(frozen=True)
class RevealProgress:
    reveal: Reveal
    stage: Stage
    beat: int = 0  # each pile has one for its owner's entrance, and then one for each card

    @classmethod
    def at_end_of(cls, reveal: Reveal, pile: int) -> Self:
        return cls(reveal, "piles", (pile + 1) * (len(reveal.piles) + 1) - 1)

    @classmethod
    def beats_of(cls, reveal: Reveal) -> list[Self]:
        piles = len(reveal.piles)
        return [cls(reveal, "piles", beat) for beat in range(piles * (piles + 1))]

    @property
    def piles_done(self) -> int:
        return self.beat // (len(self.reveal.piles) + 1)

    @property
    def cards_shown(self) -> int:
        return self.beat % (len(self.reveal.piles) + 1)

    @property
    def pile(self) -> Pile:
        return self.reveal.piles[self.piles_done]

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

    @property
    def is_fatal(self) -> bool:
        earlier = self.pile.effects[: max(self.cards_shown - 1, 0)]
        return not self.lady.alive and not any(effect.fate for effect in earlier)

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
        for pile in self.reveal.piles[: self.piles_done]:
            ladies = with_item(ladies, pile.seat, pile.after)
        return with_item(ladies, self.pile.seat, self.lady)
