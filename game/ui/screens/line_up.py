"""Who is playing. It is the set-up of every party, and its list of members during a game."""

from collections.abc import Callable
from functools import partial

from htpy import Node, button, div, small, span

from game.catalog import GAMES
from game.core.bots import Work
from game.core.text import name_key
from game.party.commands import Add, AddBot, ChooseGame, Host, Start
from game.party.line_up import Place
from game.party.party import Member
from game.saves.people import Person, tidy_name
from game.ui.app import App, AppScreen
from game.ui.games import screens_of
from game.ui.screens import launch
from game.ui.screens.confirm import Confirm
from game.ui.screens.face_dialog import FaceDialog
from game.ui.screens.faces import faces_view, shown_line_up
from game.ui.screens.options_dialog import OptionsDialog
from game.ui.screens.party_controls import PartyControls
from game.ui.screens.tonight import TonightDialog
from game.ui.screens.who import person_label
from game.ui.toolkit.messages import FOCUS, REPEATABLE, RowNumbers, does, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.screen import Preloading
from game.ui.toolkit.widgets import (
    TYPED_NAME_LENGTH,
    action,
    dock,
    flag,
    icon,
    icon_button,
    name_field,
    top_bar,
)

PEOPLE_OFFERED = 5
SOMEONE = Member("someone", "Someone", 0)

Part = Callable[[PartyControls], Node]


class LineUpScreen(AppScreen, Preloading):
    shows_sign = False

    def __init__(self, app: App, news: Part = lambda _: None, buttons: Part | None = None) -> None:
        """A party of several phones adds its `news` at the top, and its `buttons` to the dock."""
        super().__init__(app)
        self.game = app.party.party.game
        self.screens = screens_of(self.game)
        self.setup = self.screens.setup(app)
        self.news, self.buttons = news, buttons or self._own_phones_button
        self.typed = ""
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

    def resume(self) -> None:
        party, start = self.app.party.overview().party, name_key(self.typed)
        others = (it for it in self.app.people.on_offer if not party.member(it.id))
        self._offered = [it for it in others if name_key(it.name).startswith(start)][
            :PEOPLE_OFFERED
        ]

    def type_name(self, text: str) -> None:
        self.typed = text[: 2 * TYPED_NAME_LENGTH]
        self.resume()

    def add_person(self) -> None:
        members = [it for it in self.app.party.overview().party.members if not it.invented]
        person = self.app.people.typed(self.typed, [it.avatar for it in members])
        if any(name_key(it.name) == name_key(person.name) for it in members):
            self.ui.notify(f"{isolated(person.name)} is already in.")
            self.type_name("")
        else:
            self._add(person)

    def _add(self, person: Person) -> None:
        self.app.party.send(Add(Member(person.id, person.name, person.avatar)))
        self.ui.say(f"{isolated(person.name)} is playing.")
        if self.typed or all(self.app.party.party.member(it.id) for it in self._offered):
            self.type_name("")

    def _add_typed_name(self) -> None:
        if tidy_name(self.typed) and self.app.party.overview().allows(Add(SOMEONE)):
            self.add_person()

    # The other messages.

    def show_face(self, row: int) -> None:
        self.ui.open(FaceDialog(self.app, self.setup, self._rows.thing(row)))

    def show_options(self) -> None:
        self.ui.open(OptionsDialog(self.app, self.game))

    def show_tonight(self) -> None:
        self.ui.open(TonightDialog(self.app, self.setup.portrait))

    def show_rules(self) -> None:
        self.ui.open(self.screens.rules(self.ui))

    def own_phones(self) -> None:
        from game.ui.screens.own_phones import OWN_PHONES_NEED

        self._add_typed_name()
        host = self.app.navigation.host_party
        self.ui.open(
            Confirm(self.ui, "Play on own phones?", OWN_PHONES_NEED, "Show the code", host)
        )

    def _start(self) -> None:
        self._add_typed_name()
        launch.once_free(self.app, self.game, partial(self.app.party.send, Start()))

    def _choose_game(self, game: str) -> None:
        self.app.party.send(ChooseGame(game))
        self.app.navigation.show_line_up()

    # The view.

    def view(self) -> Node:
        controls = PartyControls(self.app)
        view = controls.view
        shown, tonight = shown_line_up(view, self.setup), view.facts.tonight
        chooses = view.party.is_controlled_by(view.phone) and not view.facts.in_play

        def face_button(place: Place, content: Node) -> Node:
            row = self._rows[place.id]
            return button(tap("show_face", row), id=f"face-{row}")[content]

        options = span["Options", small[self.setup.describe(shown.options)]]
        return [
            top_bar("Who’s playing?", icon_button("help", "Rules", tap("show_rules"))),
            div(".page.set-up")[
                self.news(controls),
                self._games(controls) if chooses else None,
                faces_view(view, shown, self.setup, face_button),
                self._ways_to_add(controls) if chooses else None,
                div(".row.extras")[
                    button(".button.options", tap("show_options"))[icon("settings"), options],
                    bool(tonight.games) and action("Tonight", "star", tap("show_tonight")),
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
        view, directory = controls.view, self.app.people.directory

        def chip(person: Person) -> Node:
            usable = view.allows(Add(Member(person.id, person.name, person.avatar)))
            add = does(partial(self._add, person), "add_known", self._rows[person.id], when=usable)
            return button(add)[icon("plus"), person_label(directory, person)]

        bot = button(controls.sends(AddBot(), "add_bot"), REPEATABLE)[icon("plus"), "Bot"]
        if view.phone:  # other people join from their own phones
            return div(".chips.to-add")[bot]
        has_name = any(not it.invented for it in view.own_members)
        add = tap("add_person", when=tidy_name(self.typed) and view.allows(Add(SOMEONE)))
        field = name_field(
            "new-person",
            self.typed,
            "Add a player" if has_name else "Your name",
            "type_name",
            "add_person",
            icon_button("plus", "Add this player", add, REPEATABLE),
            more=True,
        )
        return [
            field,
            div(".chips.to-add", role="group", aria_label="Add")[bot, map(chip, self._offered)],
        ]

    def _own_phones_button(self, controls: PartyControls) -> Node:
        may_host = self.ui.platform.device().has_relays and controls.view.allows(Host())
        return may_host and action("Own phones", "phones", tap("own_phones"))

    def _start_button(self, controls: PartyControls) -> Node:
        only_bots = not (controls.view.party.members or tidy_name(self.typed))
        label = "Watch the bots" if only_bots and controls.view.allows(Start()) else "Start"
        return action(
            label, "play", controls.sends(Start(), "start", by=self._start), FOCUS, main=True
        )
