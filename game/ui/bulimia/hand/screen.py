"""One player's hand. On a shared phone, it closes when the page loses focus."""

from typing import NamedTuple

from htpy import Node, div, p

from game.bulimia.advice.hint import Hint
from game.bulimia.bots.appraisal import Study, study_hand
from game.bulimia.talk_options import open_offers
from game.play.scheduler import Action, Job
from game.play.seat import Request
from game.ui.bulimia.hand.draft import Draft
from game.ui.bulimia.hand.letters import UnsentDialog
from game.ui.bulimia.hand.seated import CardSeat
from game.ui.bulimia.hand.talk import ANSWERS, Answering, TalkDialog, offer_line, question
from game.ui.bulimia.hand.view import breaks_promise, hand_buttons, hand_view, hint_buttons
from game.ui.bulimia.hint_words import reason_for
from game.ui.toolkit.confirm import Confirm
from game.ui.toolkit.names import in_sentences, isolated
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import picture

LESSON = "End nearest 120 to win."
COACHED = "Records will show that you were coached in this game."


class HandExits(NamedTuple):
    menu: Action
    leave: Action | None  # for Back, where there is no cover to go back to


class Hand(Answering):
    key_lists = ("hand", "any table")

    def __init__(self, ui: Ui, seat: CardSeat, exits: HandExits) -> None:
        super().__init__(ui, seat)
        self.exits, self.private = exits, exits.leave is None
        self._offers_told = self.own.view.offers
        self._wants_hint = False
        self._study: Study | None = None
        self._say_what_is_due()

    def before_paint(self) -> None:
        """Announce offers and answers from other phones, which may come at any moment."""
        super().before_paint()
        if self in self.ui.screens:
            view, names = self.own.view, in_sentences(self.names)
            for offer in (it for it in view.offers if it not in self._offers_told):
                if offer in open_offers(view):
                    self.ui.say(question(offer, names))
                    self.ui.cue("card")
                elif offer.seat == view.seat:
                    tell = self.ui.notify if self.ui.top is self else self.ui.say
                    tell(f"{names[offer.to]}: {ANSWERS[offer.accepted]}")
            self._offers_told = view.offers

    def back(self) -> None:
        if self._wants_hint:
            self._wants_hint = False
        else:
            (self.exits.leave or super().back)()

    def show_menu(self) -> None:
        self.exits.menu()

    def show_talk(self) -> None:
        self.ui.open(TalkDialog(self.ui, self.seat))

    # Giving cards. To change a hint that is on show is to take it.

    def aim(self, seat: int) -> None:
        self._arrange(self._shown.aimed_at(seat))

    def give(self, place: int) -> None:
        assert self._shown.target is not None
        self.drop(place, self._shown.target)

    def drop(self, place: str | int, seat: int) -> None:
        name = self.edition.faces[self.draft.hand[int(place)]].name
        self.ui.say(f"{name} to {isolated(self.names[seat])}.")
        self.ui.cue("card")
        self._arrange(self._shown.giving(int(place), seat))

    def take_hint(self) -> None:
        self._arrange(self._shown)

    def _arrange(self, draft: Draft) -> None:
        self._wants_hint = False
        self.keep(draft)
        self._say_what_is_due()

    def done(self) -> None:
        if self.draft.unsent_letter(self.own.view):
            self.ui.open(UnsentDialog(self.ui, self.seat, self._play))
        else:
            self._play()

    def _play(self) -> None:
        self.ui.cue("done")
        self.seat.send(self.draft.play(self.own.view))
        self.seat.draft.keep(None)

    def _say_what_is_due(self) -> None:
        view, target, names = self.own.view, self.draft.target, in_sentences(self.names)
        if not self.draft.given:
            self.ui.say(*(question(it, names) for it in open_offers(view)))
        if target is None:
            self.ui.say("Everyone has a card.")
        else:
            self.ui.say("Keep a card." if target == view.seat else f"A card for {names[target]}.")

    # The hint.

    def ask_for_hint(self) -> None:
        if self.seat.may(Request.COACHED):
            self.ui.open(Confirm(self.ui, "Show a hint?", COACHED, "Show it", self._show_hint))
        else:
            self._show_hint()

    def _show_hint(self) -> None:
        if self.seat.may(Request.COACHED):
            self.seat.send(Request.COACHED)
        self._wants_hint = True
        if self._study:
            self._studied(self._study)

    def job(self) -> Job[Study] | None:
        if self._study or not self._wants_hint:
            return None
        return Job("hint", lambda: study_hand(self.own.view), self._studied)

    def _studied(self, study: Study) -> None:
        self._study = study
        self.ui.say(self._hint_line)

    @property
    def _hint(self) -> Hint | None:
        """The hint that is on show, if one is."""
        is_shown = self._wants_hint and self.edition.gives_advice
        return Hint(self.own.view, self._study) if is_shown and self._study else None

    @property
    def _hint_line(self) -> str:
        placed = tuple(self.draft.gifts.values()) if self.draft.complete else None
        hint = self._hint
        return reason_for(self.edition, hint, placed, self.names) if hint else "Thinking…"

    @property
    def _shown(self) -> Draft:
        """The arrangement on the board: the hint's or the player's own."""
        if hint := self._hint:
            return self.draft.arranged(dict(zip(hint.view.living, hint.best, strict=True)))
        return self.draft

    def view(self) -> Node:
        edition, view, draft = self.edition, self.own.view, self._shown
        offers, is_newcomer = open_offers(view), self.tip_is_due("hand")
        line: Node = None
        if self._wants_hint and edition.gives_advice:
            line = _advice(self._hint_line)
        elif offers and not is_newcomer:
            line = offer_line(edition, offers[0], self.names)
        elif draft.complete and any(breaks_promise(self.own, *it) for it in draft.gifts.items()):
            line = div(".tip")[picture("dagger"), p["This breaks your promise."]]
        elif is_newcomer:
            line = _advice(LESSON)
        talk_is_due = bool(offers[0 if is_newcomer else 1 :] or draft.unsent_letter(view))
        target = None if draft.target is None else edition.portrait(draft.target)
        buttons = (
            hint_buttons()
            if self._hint
            else hand_buttons(target, draft.target == view.seat, edition.gives_advice, talk_is_due)
        )
        return hand_view(edition, self.seat.update.players, self.own, draft, line, buttons)


def _advice(text: str) -> Node:
    return div(".tip")[picture("lightbulb"), p[text]]
