"""One person or bot of the line-up, and all that this phone may do about them."""

from collections.abc import Callable
from functools import partial

from htpy import Node, button, div, p

from game.core.record import AVATARS, LEVELS
from game.party import commands as c
from game.party.line_up import LineUp, Place
from game.party.party import HOST, Knock, Member
from game.ui.app import App
from game.ui.screens.party_controls import PartyControls, Question
from game.ui.screens.who import TypesName
from game.ui.toolkit.messages import Attributes, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import (
    action,
    dialog_title,
    flag,
    icon_button,
    name_field,
    picture,
    player_name,
)

CUT_OFF = "The phone that has it now can do and learn no more."


def naming(app: App, name: str, member: Member | None) -> c.Add | c.Rename:
    """The command for a name that is typed at this phone, for a member or for someone new.

    Typing a known name says that it is that person, who takes the member's place.
    """
    view = app.party.overview()
    person = app.people.typed(name, [it.avatar for it in view.party.members])
    may_swap = member and member.phone == HOST and app.people.get(person.id)
    if member and (person.id == member.id or not may_swap):
        return c.Rename(member.id, name)
    return c.Add(Member.of(person), in_place_of=member.id if member else "")


class FaceDialog(TypesName):
    dialog = True

    def __init__(self, app: App, place_id: str) -> None:
        super().__init__(app)
        self.id = place_id

    def before_paint(self) -> None:
        if all(place.id != self.id for place in PartyControls(self.app).line_up.places):
            self.ui.close(self)

    def back(self) -> None:
        self._keep_typed_name()
        super().back()

    def _keep_typed_name(self) -> None:
        view, name = self.app.party.overview(), (self.typed or "").strip()
        if (member := view.party.member(self.id)) is None or name in ("", member.name):
            return
        if not view.allows(command := naming(self.app, name, member)):
            self.ui.notify("That name cannot be used here. Try another.")
            return
        known = self.app.people.named(name)
        if isinstance(command, c.Rename) and known and known.id != member.id:
            self.ui.notify(f"Someone else here is called {isolated(known.name)} too.")
        self.app.party.send(command)

    def _send_and_close(self, command: c.Command) -> None:
        self.app.party.send(command)
        self.back()

    def view(self) -> Node:
        controls = PartyControls(self.app)
        shown, setup = controls.line_up, controls.setup
        place = next(it for it in shown.places if it.id == self.id)

        def closing(label: str, icon: str, command: c.Command, name: str) -> Node:
            send = controls.sends(command, name, by=partial(self._send_and_close, command))
            return controls.view.allows(command) and action(label, icon, send)

        starts = setup.starter and place in shown.seats[1:]
        first = starts and closing(
            f"{setup.starter}: starts", "fork", _starting(shown, place), "start_with"
        )
        title = dialog_title(player_name(place.name))
        if member := controls.view.party.member(self.id):
            menu = div(".menu")[first, _about_member(controls, member, isolated(place.name))]
            return [title, self._looks(controls, member, place.avatar), menu]
        levels = (
            button(
                controls.sends(c.SetLevel(place.id, it), "set_level", it),
                aria_pressed=flag(it == place.bot),
            )[it.title()]
            for it in LEVELS
        )
        about = p[setup.biography(place.avatar, str(place.bot))]
        return [
            title,
            div(".biography")[picture(setup.portrait(place.avatar)), about],
            div(".choices", role="group", aria_label="Its level")[levels],
            div(".menu")[first, closing("Remove", "trash", c.Remove(place.id), "remove")],
        ]

    def _looks(self, controls: PartyControls, member: Member, avatar: int) -> Node:
        if not any(controls.view.allows(c.SetFace(member.id, it)) for it in AVATARS):
            return None
        name = ("" if member.invented else member.name) if self.typed is None else self.typed
        done = icon_button("check", "Done", tap("back"))
        return [
            name_field("own-name", name, "Name", "type_name", "back", done),
            face_choices(
                controls.setup.portrait,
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
    view, button_for = controls.view, controls.button
    lend = Question(f"Let a bot play for {name}?", "They can take the seat back at any time.")
    bring = Question(f"Bring {name}’s place here?", CUT_OFF)
    remove = Question(f"Remove {name}?", "From then on, anyone who scans the code must be let in.")
    is_own = member.phone == view.phone
    passing = "Take the controls" if is_own else "Give the controls"

    def give_place(knock: Knock) -> Node:
        newcomer, check, _ = knock
        ask = Question(f"Give it {name}’s place?", f"The new phone shows {check}. {CUT_OFF}")
        label, command = f"Move to the phone showing {check}", c.LetIn(newcomer.phone, member.id)
        return button_for(label, "phones", command, "give_place", newcomer.phone[:8], ask=ask)

    return [
        controls.nudge_button([member]),
        map(give_place, view.facts.knocks),
        button_for("Lend the seat to a bot", "bot", c.LendSeat(member.id), "lend_seat", ask=lend),
        button_for(
            "Bring to this phone", "person", c.BringHere(member.id), "bring_here", ask=bring
        ),
        button_for(passing, "play", c.PassControls(member.phone), "pass_controls"),
        not (is_own and view.is_guest)  # she has Leave
        and button_for(
            "Remove", "trash", c.Remove(member.id), "remove", ask=None if is_own else remove
        ),
    ]
