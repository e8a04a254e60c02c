"""One person or bot of the line-up, and all that this phone may do about them."""

from collections.abc import Callable
from functools import partial

from htpy import Node, button, div, p

from game.core.record import AVATARS, LEVELS
from game.party import commands as c
from game.party.line_up import LineUp, Place
from game.party.party import Member
from game.ui.app import App, AppScreen
from game.ui.game_setup import GameSetup
from game.ui.screens.faces import shown_line_up
from game.ui.screens.party_controls import PartyControls, Question
from game.ui.toolkit.messages import REPEATABLE, Attributes, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import (
    TYPED_NAME_LENGTH,
    action,
    dialog_title,
    flag,
    icon_button,
    name_field,
    picture,
    player_name,
)

CUT_OFF = "The phone that has it now can do and learn no more."


class FaceDialog(AppScreen):
    dialog = True

    def __init__(self, app: App, setup: GameSetup, place_id: str) -> None:
        super().__init__(app)
        self.setup, self.id = setup, place_id
        self.typed: str | None = None

    def before_paint(self) -> None:
        places = shown_line_up(self.app.party.overview(), self.setup).places
        if all(place.id != self.id for place in places):
            super().back()

    def type_name(self, text: str) -> None:
        self.typed = text[: 2 * TYPED_NAME_LENGTH]

    def back(self) -> None:
        """Close, keeping any name that was typed. A known one in place of a made-up one is her."""
        view, name = self.app.party.overview(), self.typed or ""
        member, known = view.party.member(self.id), self.app.people.named(name)
        if member and member.invented and known:
            self._send_if_allowed(c.Add(Member(known.id, known.name, known.avatar)))
        elif member and name.strip() not in ("", member.name):
            self._send_if_allowed(c.Rename(self.id, name))
        super().back()

    def _send_if_allowed(self, command: c.Command) -> None:
        if self.app.party.overview().allows(command):
            self.app.party.send(command)
        else:
            self.ui.notify("That name cannot be used here. Try another.")

    def _send_and_close(self, command: c.Command) -> None:
        self.app.party.send(command)
        self.back()

    def view(self) -> Node:
        controls = PartyControls(self.app)
        shown = shown_line_up(controls.view, self.setup)
        place = next(it for it in shown.places if it.id == self.id)
        member = controls.view.party.member(self.id)

        def closing(label: str, icon: str, command: c.Command, name: str) -> Node:
            send = controls.sends(command, name, by=partial(self._send_and_close, command))
            return controls.view.allows(command) and action(label, icon, send)

        starts = self.setup.starter and place in shown.seats[1:]
        first = starts and closing(
            f"{self.setup.starter}: starts", "fork", _starting(shown, place), "start_with"
        )
        if member:
            return [
                dialog_title(player_name(place.name)),
                self._looks(controls, member, place.avatar),
                div(".menu")[first, _about_member(controls, member, isolated(place.name))],
            ]
        number = [it for it in shown.places if it.bot].index(place)
        levels = (
            button(
                controls.sends(c.SetLevel(number, it), "set_level", it),
                aria_pressed=flag(it == place.bot),
            )[it.title()]
            for it in LEVELS
        )
        about = p[self.setup.biography(place.avatar, str(place.bot))]
        return [
            dialog_title(player_name(place.name)),
            div(".biography")[picture(self.setup.portrait(place.avatar)), about],
            div(".choices", role="group", aria_label="Its level")[levels],
            div(".menu")[first, closing("Remove", "trash", c.RemoveBot(number), "remove")],
        ]

    def _looks(self, controls: PartyControls, member: Member, avatar: int) -> Node:
        if not any(controls.view.allows(c.SetFace(member.id, it)) for it in AVATARS):
            return None
        name = ("" if member.invented else member.name) if self.typed is None else self.typed
        done = icon_button("check", "Done", tap("back"))
        return [
            name_field("own-name", name, "Name", "type_name", "back", done),
            face_choices(
                self.setup.portrait,
                avatar,
                lambda it: controls.sends(c.SetFace(member.id, it), "set_face", it),
            ),
        ]


def face_choices(
    portrait: Callable[[int], str], chosen: int, choose: Callable[[int], Attributes]
) -> Node:
    return div(".chips.faces-to-choose", role="group", aria_label="Face")[
        (
            button(choose(it), aria_pressed=flag(it == chosen), aria_label=f"Face {it + 1}")[
                picture(portrait(it))
            ]
            for it in AVATARS
        )
    ]


def _starting(shown: LineUp, place: Place) -> c.SetOrder:
    """The command that turns the table, so that this place has the first seat."""
    ids, first = tuple(it.id for it in shown.seats), shown.seats.index(place)
    return c.SetOrder(ids[first:] + ids[:first])


def _about_member(controls: PartyControls, member: Member, name: str) -> Node:
    view, nudge = controls.view, c.Nudge(member.id)
    lend = Question(f"Let a bot play for {name}?", "They can take the seat back at any time.")
    bring = Question(f"Bring {name}’s place here?", CUT_OFF)
    remove = Question(f"Remove {name}?", "From then on, anyone who scans the code must be let in.")
    is_own = member.phone == view.phone

    def give_place(newcomer: Member, check: str) -> Node:
        ask = Question(f"Give it {name}’s place?", f"The new phone shows {check}. {CUT_OFF}")
        label, command = f"Move to the phone showing {check}", c.LetIn(newcomer.phone, member.id)
        return controls.button(label, "phones", command, "give_place", newcomer.phone[:8], ask=ask)

    return [
        view.allows(nudge)
        and action(
            "Nudge again" if member.nudges else "Nudge",
            "chat",
            controls.sends(nudge, "nudge"),
            REPEATABLE,
        ),
        (give_place(*knock) for knock in view.facts.knocks),
        controls.button(
            "Lend the seat to a bot", "bot", c.LendSeat(member.id), "lend_seat", ask=lend
        ),
        controls.button(
            "Bring to this phone", "person", c.BringHere(member.id), "bring_here", ask=bring
        ),
        controls.button(
            "Take the controls" if is_own else "Give the controls",
            "play",
            c.PassControls(member.phone),
            "pass_controls",
        ),
        not (is_own and member.phone)
        and controls.button(
            "Remove", "trash", c.Remove(member.id), "remove", ask=None if is_own else remove
        ),
    ]
