"""What one seat may know. Bots and private screens get this, never the state."""

from dataclasses import dataclass

from game.bulimia.moves import Hand
from game.bulimia.state import Lady, Reveal, State, living
from game.bulimia.talk.moves import Press
from game.bulimia.talk.pacts import Proposal


@dataclass(frozen=True)
class View:
    seat: int
    turns: int  # before any tie-break
    ladies: tuple[Lady, ...]
    hand: Hand
    reveals: tuple[Reveal, ...]
    actors: tuple[int, ...] = ()  # who has yet to seal her cards
    proposals: tuple[Proposal, ...] = ()  # this turn's, made by her or to her
    past_proposals: tuple[Proposal, ...] = ()  # the same, from earlier turns
    press: Press | None = None  # her own, not yet published

    @property
    def turn(self) -> int:
        return len(self.reveals) + 1

    @property
    def living(self) -> tuple[int, ...]:
        return living(self.ladies)


def view_of(state: State, seat: int) -> View:
    hand = state.hands[seat] if state.hands else ()
    return View(
        seat,
        state.turns,
        state.ladies,
        hand,
        state.reveals,
        state.actors,
        proposals=tuple(it for it in state.proposals if seat in it.parties),
        past_proposals=tuple(it for it in state.past_proposals if seat in it.parties),
        press=next((press for press in state.press if press.seat == seat), None),
    )
