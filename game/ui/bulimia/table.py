"""The card table, which everyone may see: covers, the reveal, and the pause between turns."""

from collections.abc import Sequence

from htpy import Node

from game.bulimia.moves import Deal, Move, Play
from game.bulimia.pile import Effect, Fate
from game.bulimia.state import State
from game.bulimia.talk import table as talk
from game.bulimia.view import View, view_of
from game.core.bots import Work
from game.core.match import Match
from game.ui.app import App
from game.ui.bulimia import table_views, words
from game.ui.bulimia.ceremony import Ceremony, Stage
from game.ui.bulimia.draft import Draft
from game.ui.bulimia.edition import InEdition
from game.ui.bulimia.hand import Hand
from game.ui.bulimia.pile_again import PileAgain
from game.ui.bulimia.press_desk import HeckleDesk
from game.ui.phrases import taken_over
from game.ui.saves.shelf import Slot
from game.ui.screen import Job, Timer
from game.ui.screens.log import Chapter
from game.ui.screens.table import TABLE_KEYS, Table

Game = Match[State, Move]

COVER_MS = 600  # before a cover can be lifted: longer than any double tap
CARD_MS = 800


class CardTable(InEdition, Table[State, Move]):
    keys = (("N", "Next: lift the cover, or go on"), ("S", "Skip the reveal"), *TABLE_KEYS)

    def __init__(self, app: App, slot: Slot) -> None:
        super().__init__(app, slot)
        self.draft: Draft | None = None
        self.armed = False
        self.restage()

    @property
    def next_human(self) -> int | None:
        return next((seat for seat in self.match.state.actors if not self.match.bots[seat]), None)

    @property
    def shared(self) -> bool:
        """Whether several people were at the table when these cards were dealt."""
        deal = next(step for step in reversed(self.match.steps) if isinstance(step.move, Deal))
        return deal.bots.count(None) > 1

    @property
    def only_bots_left(self) -> bool:
        ladies = self.ceremony.ladies if self.ceremony else self.match.state.ladies
        return all(bot or not lady.alive for bot, lady in zip(self.match.bots, ladies, strict=True))

    @property
    def in_suspense(self) -> bool:
        return self.ceremony is not None and self.ceremony.stage != "standings"

    @property
    def scene(self) -> str:
        return self.ceremony.stage if self.ceremony else f"cover-{self.next_human}"

    def view_for(self, seat: int) -> View:
        return view_of(self.match.state, seat)

    def chapters(self) -> Sequence[Chapter]:
        book = words.chapters(self.edition, self.match.steps, self.names)
        return book[:-1] if self.in_suspense else book

    def restage(self) -> None:
        if not (self.match.state.hands or self.match.state.reveals):
            self.slot.write(self.settle(self.match))
        state = self.match.state
        draft = self.draft and self.draft.view
        if draft and (draft.seat, draft.turn) != (self.next_human, state.turn):
            self.draft = None
        self.ceremony = None if state.hands else Ceremony(state.reveals[-1], self._first_stage)

    @property
    def _first_stage(self) -> Stage:
        if not self.app.shelf.is_unwatched(self.slot.id):
            return "standings"
        return "gate" if self.shared else "piles"

    def resume(self) -> None:
        self.armed = False
        if not self.is_current():
            return
        if self.ceremony:
            self._introduce()
        elif self.next_human is None:
            self.job = self.job or Job(self._bots_play(), self.move_on)
        elif self.shared:
            self.app.say(f"Pass the phone to {self.names[self.next_human]}.")
        else:
            self.show_hand()

    # Playing a turn.

    def settle(self, match: Game) -> Game:
        dealt = match.with_chance(self.app.luck)
        return match if dealt is match else talk.opening_talk(dealt, self.app.whim)

    def bot_turn(self, match: Game) -> Work[Game]:
        seat = match.state.actors[0]
        view, level = view_of(match.state, seat), str(match.bots[seat])
        for move in (yield from talk.take_turn(view, level, self.app.whim)):
            match = match.play(move)
        return talk.heckling(match, self.app.whim)

    def _bots_play(self) -> Work[Game]:
        """They go last, so that a pact made on a human's screen can still sway them."""
        match = self.match
        while match.state.actors:
            match = yield from self.bot_turn(match)
        return match

    def show_hand(self) -> None:
        assert self.next_human is not None
        self.draft = self.draft or Draft(self.view_for(self.next_human))
        self.app.open(Hand(self.app, self, self.draft))

    def seal(self, play: Play) -> None:
        self.move_on(talk.heckling(self.match.play(play), self.app.whim))

    def deal(self) -> None:
        self.move_on(self.settle(self.match))

    def move_on(self, match: Game) -> None:
        if self.commit(match):
            self.app.shelf.set_unwatched(self.slot.id, not match.state.hands)
            self.start_afresh()

    def hand_over(self, seat: int, level: str) -> None:
        self.app.say(taken_over(self.names[seat]))
        super().hand_over(seat, level)

    def show_pile(self, seat: int) -> None:
        self.app.open(PileAgain(self.app, self.record, self.match.state.reveals[-1], seat))

    def heckle(self, seat: int) -> None:
        self.app.open(HeckleDesk(self.app, self, seat))

    # The reveal.

    def timer(self) -> Timer | None:
        ceremony = self.ceremony
        if self.jumping:
            return None
        if ceremony and ceremony.stage == "piles":
            moment = (ceremony.piles_done, ceremony.cards_shown)
            return (
                None
                if ceremony.pile_is_done
                else Timer(moment, self.app.paced(CARD_MS), self._turn_card)
            )
        at_cover = ceremony.stage == "gate" if ceremony else self.next_human is not None
        return Timer(self.scene, COVER_MS, self._arm) if at_cover and not self.armed else None

    def _arm(self) -> None:
        self.armed = True

    def go_on(self) -> None:
        assert self.ceremony
        ceremony = self.ceremony
        if ceremony.stage == "piles" and not ceremony.pile_is_done:
            while not ceremony.pile_is_done:
                self._turn_card(quietly=True)
            return
        ceremony.go_on()
        self._introduce()

    def skip(self) -> None:
        assert self.ceremony
        self.ceremony.skip()
        self._introduce()

    def _introduce(self) -> None:
        assert self.ceremony
        ceremony = self.ceremony
        if ceremony.stage == "gate":
            self.app.say("Every hand is sealed. Put the phone where everyone can see it.")
        elif ceremony.stage == "standings":
            self.app.shelf.set_unwatched(self.slot.id, False)
            self.app.say(words.state_of_play(self.edition, self.match.state, self.names))
        elif not ceremony.cards_shown:
            self.app.say(words.pile_opening(self.edition, ceremony.pile, self.names))

    def _turn_card(self, quietly: bool = False) -> None:
        assert self.ceremony
        pile, index = self.ceremony.pile, self.ceremony.cards_shown
        self.ceremony.cards_shown += 1
        self.app.say(words.effect_sentence(self.edition, pile, index, self.names))
        if (kept := self.ceremony.kept_her_word(index)) is not None:
            self.app.say(f"{words.PACT_VERDICTS[kept]}.")
        if self.ceremony.pile_is_done:
            self.app.say(words.pile_ending(self.edition, pile, self.names))
        fatal = pile.effects[index].fate and not (index and pile.effects[index - 1].fate)
        if fatal or not quietly:
            self.app.cue(_cue(pile.effects[index], bool(fatal)))

    def view(self) -> Node:
        return table_views.view(self)


def _cue(effect: Effect, fatal: bool) -> str:
    if fatal:
        return "blast" if effect.fate is Fate.EXPLODED else "farewell"
    return "rise" if effect.change > 0 else "fall" if effect.change < 0 else "dud"
