"""One player's private screen. It draws her view, and leaves the page when she looks away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node

from game.bulimia.talk import options
from game.bulimia.talk.moves import Answer
from game.ui.app import App
from game.ui.bulimia import hand_view
from game.ui.bulimia.draft import Draft
from game.ui.bulimia.edition import InEdition
from game.ui.bulimia.pact_desk import PactDesk
from game.ui.bulimia.press_desk import PressDesk
from game.ui.screen import Job
from game.ui.screens.table import TABLE_KEYS, AtTable

if TYPE_CHECKING:
    from game.bulimia.outlook import Outlook
    from game.bulimia.view import View
    from game.ui.bulimia.table import CardTable


class Hand(InEdition, AtTable):
    table: CardTable
    keys = (
        ("1 to 6", "Give that card"),
        ("A to F", "Choose who gets the next card"),
        ("S", "Seal"),
        ("P", "Pacts"),
        ("W", "Write to the press"),
        *TABLE_KEYS,
    )

    def __init__(self, app: App, table: CardTable, draft: Draft) -> None:
        super().__init__(app)
        self.table, self.draft = table, draft
        self.private = table.shared
        self.outlook: Outlook | None = None
        app.say(self.prompt())

    @property
    def knowledge(self) -> View:
        return self.table.view_for(self.draft.view.seat)

    def resume(self) -> None:
        if not self.table.is_current():
            return
        if not self.app.settings.aid:
            self.outlook = self.job = None
        elif not (self.outlook or self.job):
            from game.bulimia.outlook import outlook

            self.job = Job(outlook(self.draft.view), self._show_outlook)

    def _show_outlook(self, outlook: Outlook) -> None:
        self.outlook = outlook

    def back(self) -> None:
        """To the cover, or with no cover to go back to, home."""
        self.app.close(self if self.private else self.table)

    def prompt(self) -> str:
        target = self.draft.target
        promises, gifts = options.promises(self.knowledge), self.draft.gifts
        betrays = any(gifts.get(seat) not in keeping for seat, keeping in promises.items())
        if self.draft.play and betrays and target not in self.draft.given:
            return "Sealing this breaks your word. Dare you?"
        if target is None:
            return "Seal it, or tap a card to change it."
        if self.draft.play and target not in self.draft.given:
            return "Seal it, or swap: tap a card already given."
        if target == self.draft.view.seat:
            return "Tap the card to keep for yourself."
        return f"Tap a card for {self.table.names[target]}."

    def aim(self, seat: int) -> None:
        self.draft.target = seat
        self.app.say(self.prompt())

    def give(self, place: int) -> None:
        draft = self.draft
        if draft.target is not None:
            self._give(place, draft.target)
        elif (holder := draft.holder(place)) is not None:
            self.aim(holder)
        else:
            self.app.notify("That card is your discard. To use it, first tap who should get it.")

    def drop(self, place: str, seat: int) -> None:
        self._give(int(place), seat)

    def _give(self, place: int, seat: int) -> None:
        self.draft.give(place, seat)
        card = self.edition.faces[self.draft.hand[place]].name
        self.app.say(f"{card} to {self.table.names[seat]}.", self.prompt())
        self.app.cue("card")

    def answer(self, bot: int, verdict: str) -> None:
        move = Answer(self.draft.view.seat, bot, accept=verdict == "accept")
        if self.table.commit(self.table.match.play(move)):
            self.app.say("Agreed." if move.accept else "Refused.")

    def show_pacts(self) -> None:
        self.app.open(PactDesk(self.app, self))

    def show_press(self) -> None:
        self.app.open(PressDesk(self.app, self.table, self.draft.view.seat))

    def seal(self) -> None:
        assert self.draft.play
        self.dismiss_hint("hand")
        self.app.cue("seal")
        self.table.seal(self.draft.play)

    def view(self) -> Node:
        return hand_view.view(self)
