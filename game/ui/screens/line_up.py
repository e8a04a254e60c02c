"""Who is playing. It is the set-up of every party, and its list of members during a game."""

from collections.abc import Callable
from functools import partial

from htpy import Node, button, div, small, span

from game.catalog import GAMES
from game.core.bots import Work
from game.core.text import name_key
from game.party.commands import Add, AddBot, ChooseGame, Command, OpenToPhones, Start
from game.party.line_up import Place
from game.party.party import Member
from game.saves.people import Person, tidy_name
from game.ui.app import App
from game.ui.games import screens_of
from game.ui.screens import launch
from game.ui.screens.face_dialog import FaceDialog, naming
from game.ui.screens.faces import faces_view
from game.ui.screens.options_dialog import OptionsDialog
from game.ui.screens.party_controls import PartyControls
from game.ui.screens.tonight import TonightDialog
from game.ui.screens.who import TypesName, people_chips
from game.ui.toolkit.confirm import Confirm
from game.ui.toolkit.messages import FOCUS, REPEATABLE, Attributes, RowNumbers, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.screen import Preloading
from game.ui.toolkit.widgets import (
    action,
    dock,
    flag,
    icon,
    icon_button,
    name_field,
    top_bar,
)

PEOPLE_OFFERED = 5

Part = Callable[[PartyControls], Node]


class LineUpScreen(TypesName, Preloading):
    shows_sign = False

    def __init__(
        self, app: App, alerts: Part = lambda _: None, buttons: Part | None = None
    ) -> None:
        """A party of several phones adds its `alerts` on top, and `buttons` to the dock."""
        super().__init__(app)
        self.game = app.party.party.game
        self.screens = screens_of(self.game)
        self.setup = self.screens.setup(app)
        self.alerts, self.buttons = alerts, buttons or self._own_phones_button
        self._rows = RowNumbers()  # of ids
        self._offered: list[Person] = []  # they keep their places as they are added

    @property
    def skin(self) -> str:
        return self.setup.skin

    @property
    def scene(self) -> str:
        return self.screens.tile(self.ui.settings).kind

    def preload(self) -> Work[None]:
        return self.setup.preload()

    # Adding people.

    @property
    def _name(self) -> str:
        return tidy_name(self.typed or "")

    def resume(self) -> None:
        party, start = self.app.party.overview().party, name_key(self._name)
        others = (it for it in self.app.people.on_offer if not party.member(it.id))
        matching = [it for it in others if name_key(it.name).startswith(start)]
        self._offered = matching[:PEOPLE_OFFERED]

    def type_name(self, text: str) -> None:
        super().type_name(text)
        self.resume()

    def add_person(self) -> bool:
        """Add whoever is named in the field. Returns whether nobody has been left out."""
        view, name = self.app.party.overview(), self._name
        invented = next((it for it in view.own_members if it.invented), None)
        if any(name_key(it.name) == name_key(name) for it in view.party.members if it != invented):
            self.ui.notify(f"{isolated(name)} is already in.")
            self.type_name("")
        elif name and view.allows(command := naming(self.app, name, invented)):
            self._seat(name, command)
        elif name:
            self.ui.notify(f"The party is full. Remove someone to make room for {isolated(name)}.")
        return not self._name

    def _seat(self, name: str, command: Command) -> None:
        self.app.party.send(command)
        self.ui.say(f"{isolated(name)} is playing.")
        if self.typed or all(self.app.party.party.member(it.id) for it in self._offered):
            self.type_name("")

    # The other messages.

    def show_face(self, row: int) -> None:
        self.ui.open(FaceDialog(self.app, self._rows.thing(row)))

    def show_options(self) -> None:
        self.ui.open(OptionsDialog(self.app))

    def show_tonight(self) -> None:
        self.ui.open(TonightDialog(self.app))

    def show_rules(self) -> None:
        self.ui.open(self.screens.rules(self.ui))

    def own_phones(self) -> None:
        from game.ui.screens.own_phones import OWN_PHONES_NEED

        if self.add_person():
            host = self.app.navigation.host_party
            self.ui.open(
                Confirm(self.ui, "Play on own phones?", OWN_PHONES_NEED, "Show the code", host)
            )

    def _start(self) -> None:
        if self.add_person():
            launch.ask_before_putting_aside(
                self.app, self.game, partial(self.app.party.send, Start())
            )

    def _choose_game(self, game: str) -> None:
        self.app.party.send(ChooseGame(game))
        self.app.navigation.show_line_up()

    # The view.

    def view(self) -> Node:
        controls = PartyControls(self.app)
        view = controls.view
        chooses = view.party.is_controlled_by(view.phone) and not view.facts.in_play

        def face_button(place: Place, content: Node) -> Node:
            row = self._rows[place.id]
            return button(tap("show_face", row), id=f"face-{row}")[content]

        options = span["Options", small[self.setup.describe(controls.line_up.options)]]
        return [
            top_bar("Who’s playing?", icon_button("help", "Rules", tap("show_rules"))),
            div(".page.set-up")[
                self.alerts(controls),
                self._games(controls) if chooses else None,
                faces_view(controls, face_button),
                self._ways_to_add(controls) if chooses else None,
                div(".row.extras")[
                    button(".button.options", tap("show_options"))[icon("settings"), options],
                    bool(view.facts.tonight.games)
                    and action("Tonight", "star", tap("show_tonight")),
                ],
            ],
            dock(self.buttons(controls), self._start_button(controls) if chooses else None),
        ]

    def _games(self, controls: PartyControls) -> Node:
        def choice(game: str) -> Node:
            choose = controls.sends(
                ChooseGame(game), "choose_game", game, by=partial(self._choose_game, game)
            )
            title = screens_of(game).tile(self.ui.settings).title
            return button(choose, aria_pressed=flag(game == self.game))[title]

        return div(".choices", role="group", aria_label="The game")[map(choice, GAMES)]

    def _ways_to_add(self, controls: PartyControls) -> Node:
        view = controls.view

        def adds(person: Person) -> Attributes:
            add = Add(Member.of(person))
            seat = partial(self._seat, person.name, add)
            return controls.sends(add, "add_known", self._rows[person.id], by=seat)

        bot = button(controls.sends(AddBot(), "add_bot"), REPEATABLE)[icon("plus"), "Bot"]
        if view.is_guest:  # other people join from their own phones
            return div(".chips.to-add")[bot]
        has_name = any(not it.invented for it in view.own_members)
        add = tap("add_person", when=self._name)
        field = name_field(
            "new-person",
            self.typed or "",
            "Add a player" if has_name else "Your name",
            "type_name",
            "add_person",
            icon_button("plus", "Add this player", add, REPEATABLE),
            more=True,
        )
        known = people_chips(self.app, self._offered, adds, icon("plus"))
        return [field, div(".chips.to-add", role="group", aria_label="Add")[bot, known]]

    def _own_phones_button(self, controls: PartyControls) -> Node:
        may_host = self.ui.platform.device().has_relays and controls.view.allows(OpenToPhones())
        return may_host and action("Own phones", "phones", tap("own_phones"))

    def _start_button(self, controls: PartyControls) -> Node:
        only_bots = not (controls.view.party.members or self._name)
        label = "Watch the bots" if only_bots and controls.view.allows(Start()) else "Start"
        return action(
            label, "play", controls.sends(Start(), "start", by=self._start), FOCUS, main=True
        )
