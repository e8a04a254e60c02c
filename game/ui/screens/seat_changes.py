"""The dialogs that hand a seat to a bot, and take one over from a bot."""

from htpy import Node, div, p

from game.core.seating import HandOver
from game.party.local_party import LocalParty
from game.play.seat import AnySeat, Seats
from game.saves.people import tidy_name
from game.ui.app import App
from game.ui.screens.bot_dialog import LEVEL_CHOICES
from game.ui.screens.who import AsksWho
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import action, choices, dialog_title, player_name


def leavers(seats: Seats[AnySeat]) -> list[int]:
    """The seats at this device that may be handed to a bot now."""
    return [number for number, seat in seats.own.items() if seat.may(HandOver(number, "normal"))]


class LeaveSeat(Screen):
    dialog = True

    def __init__(self, ui: Ui, seats: Seats[AnySeat]) -> None:
        super().__init__(ui)
        self.seats, self.level = seats, "normal"

    def set_level(self, level: str) -> None:
        self.level = level

    def hand_over(self, seat: int) -> None:
        self.back()
        self.ui.hide_secrets()
        self.seats.own[seat].draft.keep(None)
        self.seats.own[seat].send(HandOver(seat, self.level))

    def view(self) -> Node:
        names = self.seats.shared.update.players.names
        return [
            dialog_title("Who is leaving?"),
            p["A bot plays that seat until someone takes it over."],
            choices("The bot’s level", LEVEL_CHOICES, self.level, "set_level"),
            div(".menu")[
                (
                    action(isolated(names[n]), "person", tap("hand_over", n))
                    for n in leavers(self.seats)
                )
            ],
        ]


class TakeSeat(AsksWho):
    """The dialog for taking a bot's seat.

    It opens on a seat that a person has left, if there is one, with that person's name.
    """

    dialog = True

    def __init__(self, app: App, party: LocalParty, seats: Seats[AnySeat]) -> None:
        super().__init__(app)
        self.party, self.shared = party, seats.shared
        self._own = set(seats.own)
        self.seat = max(self._bot_seats, key=lambda seat: seat in self._own, default=0)

    @property
    def _bot_seats(self) -> list[int]:
        return self.party.free_seats()

    def usual_name(self) -> str:
        holder = self.app.people.get(self.shared.update.players.people[self.seat])
        return holder.name if holder and self.seat in self._own else ""

    def before_paint(self) -> None:
        if self.seat not in self._bot_seats:  # the game has moved on, on other phones
            self.back()

    def choose_seat(self, seat: int) -> None:
        self.seat = seat

    def sit_down(self) -> None:
        person = self.app.people.find_or_add(self.take_name())
        self.back()
        self.ui.hide_secrets()
        self.party.take_seat(self.seat, person)

    def view(self) -> Node:
        names, person = self.shared.update.players.names, self.person
        seated = person is not None and not self.party.may_take(self.seat, person)
        free = [it for it in self.app.people.all if self.party.may_take(self.seat, it)]
        seats = [(seat, player_name(names[seat])) for seat in self._bot_seats]
        ready = tidy_name(self.name) and not seated
        return [
            dialog_title("Take over from a bot"),
            div(".wrapping")[choices("The seat", seats, self.seat, "choose_seat")],
            self.name_view("Who takes it?", "sit_down"),
            self.people_view(free),
            seated and p(role="status")["That person has another seat in this game."],
            action("Take the seat", "person", tap("sit_down", when=ready), main=True),
        ]
