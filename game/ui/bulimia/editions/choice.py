"""The choice of edition, worded for a child. Choosing the original first shows its content note."""

from htpy import Node, button, div, p, small, span, strong

from game.play.scheduler import Action
from game.ui.bulimia.editions.note import note_view
from game.ui.bulimia.settings import EDITION, FAMILY, HOT_AIR, ORIGINAL, choose, chosen_edition
from game.ui.toolkit.messages import tap
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import action, dock, flag, page, picture, top_bar

OFFERS = (
    (HOT_AIR, "balloon-0", "Hot Air", "For everyone", "Balloon pilots play tricks on each other."),
    (ORIGINAL, "hat-0", "Bulimia", "For grown-ups", "The 1998 original, about an illness."),
)
CAN_CHANGE = "You can change it in Settings, where the family setting keeps to Hot Air."


class EditionChoice(Screen):
    def __init__(self, ui: Ui, then: Action = lambda: None) -> None:
        super().__init__(ui)
        self.then = then
        self.at_note = False

    @property
    def scene(self) -> str:
        return "note" if self.at_note else ""

    def choose_edition(self, edition: str) -> None:
        if edition == ORIGINAL and chosen_edition(self.ui.settings) != ORIGINAL:
            self.at_note = True
        else:
            choose(self.ui.settings, edition)
            self._go_on()

    def accept_note(self) -> None:
        choose(self.ui.settings, ORIGINAL)
        self._go_on()

    def before_paint(self) -> None:
        if self.ui.settings[FAMILY]:  # switched on in another tab
            self._go_on()

    def _go_on(self) -> None:
        self.ui.close(self)
        self.then()

    def back(self) -> None:
        if self.at_note:
            self.at_note = False
        else:
            super().back()

    @property
    def _line(self) -> str:
        if self.ui.settings.of_party.get(EDITION.name) == ORIGINAL:
            return "The party has chosen the edition for grown-ups. You may play along in either."
        return "One card game, told in two ways. The rules are the same."

    def view(self) -> Node:
        if self.at_note:
            hot_air = action("Play Hot Air", None, tap("choose_edition", HOT_AIR))
            original = action("Play Bulimia", None, tap("accept_note"))
            return [note_view("Before you play"), dock(hot_air, original)]
        chosen = chosen_edition(self.ui.settings)
        return [
            top_bar("Choose an edition", back={**tap("back"), "data-page": "home"}),
            page(
                p(".centred")[self._line],
                div(".editions")[(_offer(chosen, *offer) for offer in OFFERS)],
                p(".aside.centred")[CAN_CHANGE],
            ),
        ]


def _offer(chosen: str | None, edition: str, emblem: str, title: str, who: str, line: str) -> Node:
    return button(
        tap("choose_edition", edition),
        # While Python loads, only Hot Air leads on: the original waits for its note.
        data_page=edition == HOT_AIR and f"rules/bulimia:{edition}",
        aria_pressed=chosen and flag(chosen == edition),
    )[picture(emblem), strong[title], span[who], small[line]]
