"""The dialogs that hand a seat to a bot, and take one over from a bot."""

from htpy import Node, div, p

from game.core.record import LEVELS
from game.core.seating import HandOver
from game.party.commands import TakeSeat
from game.party.live_party import Overview
from game.party.party import SOMEONE, Member
from game.play.seat import AnySeat, Seats
from game.saves.people import tidy_name
from game.ui.app import App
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
            choices(
                "The bot’s level", [(it, it.title()) for it in LEVELS], self.level, "set_level"
            ),
            div(".menu")[
                (
                    action(isolated(names[n]), "person", tap("hand_over", n))
                    for n in leavers(self.seats)
                )
            ],
        ]


def free_seats(view: Overview) -> list[int]:
    """The bots' seats that someone at this phone could take now."""
    takers = (*view.own_members, SOMEONE)
    seats = range(len(view.facts.holders))
    return [seat for seat in seats if any(view.allows(TakeSeat(it, seat)) for it in takers)]


class TakeOverDialog(AsksWho):
    """Opens on a seat that someone here has left, if there is one, with that person's name."""

    dialog = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        view = app.party.overview()
        self._asks_who = not view.is_guest
        self.seat = max(free_seats(view), key=lambda it: bool(view.facts.holders[it]), default=0)

    def usual_name(self) -> str:
        holder = self.app.people.get(self.app.party.overview().facts.holders[self.seat])
        return holder.name if holder else ""

    def before_paint(self) -> None:
        if self.seat not in free_seats(self.app.party.overview()):  # other phones have moved on
            self.back()

    def choose_seat(self, seat: int) -> None:
        self.seat = seat

    def sit_down(self) -> None:
        own = self.app.party.overview().own_members
        taker = Member.of(self.take_person()) if self._asks_who else own[0]
        self.back()
        self.ui.hide_secrets()
        self.app.party.send(TakeSeat(taker, self.seat))

    def view(self) -> Node:
        view = self.app.party.overview()
        names, person = view.facts.update.players.names, self.person

        def may_take(member: Member) -> bool:
            return view.allows(TakeSeat(member, self.seat))

        refused = self._asks_who and not may_take(Member.of(person) if person else SOMEONE)
        ready = not self._asks_who or (tidy_name(self.name) and not refused)
        seats = [(seat, player_name(names[seat])) for seat in free_seats(view)]
        free = [it for it in self.app.people.on_offer if may_take(Member.of(it))]
        return [
            dialog_title("Take over from a bot"),
            div(".wrapping")[choices("The seat", seats, self.seat, "choose_seat")],
            self._asks_who
            and [self.name_view("Who takes it?", "sit_down"), self.people_view(free)],
            refused and p(role="status")["That person has had another seat, or the party is full."],
            action("Take the seat", "person", tap("sit_down", when=ready), main=True),
        ]
