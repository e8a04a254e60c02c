"""Who plays the next game, and with which options. It is the lobby of every kind of party."""

from abc import abstractmethod

from htpy import Node, p

from game.catalog import GAMES
from game.core.bots import Work
from game.core.tuples import with_item
from game.party.line_up import Member
from game.party.local_party import LocalParty
from game.saves.people import Person
from game.ui.app import App
from game.ui.games import screens_of
from game.ui.screens import launch, setup_view
from game.ui.screens.bot_dialog import BotDialog
from game.ui.screens.tonight import ShowsTonight
from game.ui.toolkit.messages import FOCUS, RowNumbers, key, tap
from game.ui.toolkit.screen import Preloading
from game.ui.toolkit.widgets import (
    TYPED_NAME_LENGTH,
    action,
    choices,
    dock,
    icon_button,
    page,
    top_bar,
)

PEOPLE_AT_FIRST = 8
DEVICES = (("one", "One phone"), ("own", "Own phones"))
OWN_PHONES_NEED = "Own phones need the internet, and pass encrypted moves through a relay."


class Setup(ShowsTonight, Preloading):
    """The set-up screen, with the choices that any device with the controls may make."""

    keys = (("S", "Start the game"),)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.party, self.game = app.party, app.party.due.game
        self.screens = screens_of(self.game)
        self.setup = self.screens.setup(app)
        self.unfolded = False
        self.rows = RowNumbers()  # of people's ids

    @property
    def skin(self) -> str:
        return self.setup.skin

    @property
    def scene(self) -> str:
        return self.screens.tile(self.ui.settings).kind

    def preload(self) -> Work[None]:
        yield from self.setup.preload()

    # Bots, and the order of seats.

    @property
    def _bots(self) -> list[Member]:
        return sorted((it for it in self.party.lobby.line_up if it.bot), key=lambda it: it.avatar)

    @property
    def _levels(self) -> tuple[str, ...]:
        return tuple(bot.bot or "" for bot in self._bots)

    def add_bot(self) -> None:
        self.party.set_bots([*self._levels, *(self._levels[-1:] or ["normal"])])

    def remove_bot(self) -> None:
        self.party.set_bots(self._levels[:-1])

    def set_levels(self, level: str) -> None:
        if level:
            self.party.set_bots([level for _ in self._levels])

    def show_bot(self, avatar: int) -> None:
        def set_level(level: str) -> None:
            place = [bot.avatar for bot in self._bots].index(avatar)
            self.party.set_bots(with_item(self._levels, place, level))

        self.ui.open(BotDialog(self.app, self.setup, avatar, set_level))

    def start_with(self, avatar: int) -> None:
        """Rotate the seats, so that the player with this avatar has the first."""
        seats = self.party.lobby.line_up
        first = [it.avatar for it in seats].index(avatar)
        self.party.set_order([it.id for it in seats[first:] + seats[:first]])

    def change_teams(self) -> None:
        first, second, *others = self.party.lobby.line_up
        self.party.set_order([it.id for it in (first, *others, second)])

    # Options.

    def toggle(self, option: str) -> None:
        self.party.set_options(self.setup.toggled(self.party.lobby.options, option))

    def toggle_fold(self) -> None:
        self.unfolded = not self.unfolded

    def toggle_advice(self) -> None:
        assert self.screens.advice
        setting = self.screens.advice.setting
        self.ui.settings[setting] = not self.ui.settings[setting]

    def show_page(self) -> None:
        """Open the game's own page of settings."""
        own = self.screens.settings_page(self.ui.settings)
        assert own
        self.ui.open(own.screen(self.ui))

    def show_rules(self) -> None:
        self.ui.open(self.screens.rules(self.ui))

    def choose_game(self, game: str) -> None:
        self.party.go_to_lobby(game)

    def start(self) -> None:
        launch.once_free(self.app, self.game, self.party.start)

    # What is on show.

    @abstractmethod
    def first_panels(self) -> Node: ...

    @abstractmethod
    def people_view(self) -> Node: ...

    def last_panels(self) -> Node:
        return None

    def main_button(self) -> Node:
        watching = all(it.bot for it in self.party.lobby.line_up)
        start = tap("start", when=not (watching and self.party.several_devices))
        label = "Watch the bots play" if watching and not self.party.several_devices else "Start"
        return action(label, "play", start, key("s"), FOCUS, main=True)

    def game_choices(self) -> Node:
        titles = [(game, screens_of(game).tile(self.ui.settings).title) for game in GAMES]
        return choices("The next game", titles, self.game, "choose_game")

    def view(self) -> Node:
        lobby, settings, advice = self.party.lobby, self.ui.settings, self.screens.advice
        setup, may_choose = self.setup, self.party.has_controls
        return [
            top_bar(
                self.screens.tile(settings).title, icon_button("help", "Rules", tap("show_rules"))
            ),
            page(
                self.first_panels(),
                may_choose and setup.length_view(lobby),
                setup_view.players(self.people_view(), lobby, setup, may_choose),
                setup.options_view(lobby, self.unfolded)
                if may_choose
                else p(".panel")[f"Options: {setup.describe(lobby.options)}."],
                bool(lobby.tonight.games) and self.tonight_view(lobby.tonight, setup.portrait),
                advice and setup_view.advice(advice, settings[advice.setting]),
                self.last_panels(),
            ),
            dock(self.main_button()),
        ]


class ChoosesPeople(Setup):
    """The set-up of the device that runs the match, where people at that device are chosen."""

    def __init__(self, app: App, party: LocalParty) -> None:
        super().__init__(app)
        self.local, self.roster = party, party.roster
        self.roster.offered_name = app.offered_name(self.setup.names)
        self.shown = PEOPLE_AT_FIRST
        self._listed: dict[str, None] = {}  # ids, in an order that taps do not change

    def toggle_person(self, row: int) -> None:
        person_id = self.rows.thing(row)
        if any(it.id == person_id for it in self.roster.chosen):
            self.roster.remove(person_id)
        else:
            self.roster.add(person_id)

    def show_more_people(self) -> None:
        self.shown += 3 * PEOPLE_AT_FIRST

    def type_name(self, text: str) -> None:
        self.roster.type_name(text[: 2 * TYPED_NAME_LENGTH])

    def invent_name(self) -> None:
        unused = [it for it in self.setup.names if not self.app.people.named(it)]
        name = self.app.bot_rng.choice(
            [it for it in unused if it != self.roster.typed_name] or [""]
        )
        self.roster.type_name(name)
        self.ui.say(name)

    def add_person(self) -> None:
        if person := self.roster.add_typed_name():
            self.ui.say(f"{person.name} is playing.")

    def _people_on_offer(self) -> list[Person]:
        people, chosen = self.app.people, self.roster.chosen
        self._listed |= dict.fromkeys(it.id for it in (*chosen, *people.all[: self.shown]))
        on_phones = {self.local.person_id(it.id) for it in self.local.members} - set(self.own_ids())
        return [it for it in map(people.get, self._listed) if it and it.id not in on_phones]

    def own_ids(self) -> list[str]:
        return [member.id for member in self.local.members]

    def people_view(self) -> Node:
        chosen, room = self.roster.chosen, not self.local.is_full
        chips = [
            setup_view.Chip(self.rows[it.id], it.name, self.setup.portrait(it.avatar), it in chosen)
            for it in self._people_on_offer()
        ]
        more = len(self.app.people.all) > self.shown
        return setup_view.people(chips, more, self.roster.typed_name, room)


class LocalSetup(ChoosesPeople):
    def __init__(self, app: App, party: LocalParty) -> None:
        super().__init__(app, party)
        self.devices = "one"

    def set_devices(self, devices: str) -> None:
        self.devices = devices

    def host_party(self) -> None:
        self.app.navigation.host_party()

    def first_panels(self) -> Node:
        return self.ui.platform.device().has_relays and [
            choices("Play on", DEVICES, self.devices, "set_devices"),
            self.devices == "own" and p(".aside")[OWN_PHONES_NEED],
        ]

    def main_button(self) -> Node:
        if self.devices == "one":
            return super().main_button()
        return action("Show the code", "phones", tap("host_party"), key("s"), FOCUS, main=True)
