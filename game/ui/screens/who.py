"""Asks which one person this is: someone from the list, or a new name."""

from collections.abc import Callable, Iterable, Sequence

from htpy import Node, button, div, small, span

from game.catalog import GAMES
from game.core.text import name_key
from game.saves.drafts import StoredDraft
from game.saves.people import Directory, Person, Source, tidy_name
from game.ui.app import App, AppScreen
from game.ui.games import screens_of
from game.ui.toolkit.messages import Attributes, RowNumbers, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import TYPED_NAME_LENGTH, flag, name_field, player_name

MOST_PEOPLE = 12


def company_of(directory: Directory, person: Person) -> str:
    """Words to follow a name that others have too: whom this one plays with."""
    is_shared = any(it.id != person.id for it in directory.by_name.get(name_key(person.name), ()))
    return f" with {isolated(person.companion)}" if is_shared and person.companion else ""


def people_chips(
    app: App,
    people: Iterable[Person],
    attributes: Callable[[Person], Attributes],
    mark: Node = None,
) -> Node:
    """A button for each person, which tells her from any namesake."""

    def chip(person: Person) -> Node:
        company = company_of(app.people.directory, person)
        label = span(".who")[player_name(person.name), company and small[company]]
        return button(attributes(person))[mark, label]

    return list(map(chip, people))


class TypesName(AppScreen):
    """A screen with a name field."""

    typed: str | None = None  # None until anything is typed

    def type_name(self, text: str) -> None:
        self.typed = text[: 2 * TYPED_NAME_LENGTH]


class AsksWho(AppScreen):
    """A screen with a name field, which a tap on a person fills in. It survives a reload."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._draft = StoredDraft(app.storage, "name", None)
        self._rows = RowNumbers()
        self._tapped = app.people.directory.owner  # settles who is meant, of several namesakes

    def usual_name(self) -> str:
        """The name in the field until another is typed or chosen."""
        owner = self.app.people.owner
        return owner.name if owner else ""

    @property
    def name(self) -> str:
        return self._draft.value if isinstance(self._draft.value, str) else self.usual_name()

    @property
    def person(self) -> Person | None:
        """The person with the name in the field, or None if it is a new name."""
        tapped = self.app.people.get(self._tapped)
        return tapped if tapped and tapped.name == self.name else self.app.people.named(self.name)

    def rename(self, name: str) -> None:
        self._draft.keep(name[: 2 * TYPED_NAME_LENGTH])

    def choose_person(self, row: int) -> None:
        if person := self.app.people.get(self._rows.thing(row)):
            self._tapped = person.id
            self._draft.keep(person.name)

    def invented_name(self) -> str:
        return self.app.offered_name(screens_of(next(iter(GAMES))).setup(self.app).names)

    def take_person(self) -> Person:
        """Return the person in the field, who is now in the list, and clear the field's draft."""
        person = self.person or self.app.people.typed(tidy_name(self.name) or self.invented_name())
        self.app.people.note_playing([person._replace(source=Source.HERE)])
        self._draft.keep(None)
        return person

    def back(self) -> None:
        self._draft.keep(None)
        super().back()

    def name_view(self, label: str, entered: str) -> Node:
        return name_field("own-name", self.name, label, "rename", entered)

    def people_view(self, people: Sequence[Person] | None = None) -> Node:
        people, chosen = self.app.people.on_offer if people is None else people, self.person

        def choose(person: Person) -> Attributes:
            is_chosen: Attributes = {"aria-pressed": flag(person == chosen)}
            return tap("choose_person", self._rows[person.id]) | is_chosen

        chips = people_chips(self.app, people[:MOST_PEOPLE], choose)
        has_choice = any(it != chosen for it in people)
        return has_choice and div(".chips.people", role="group", aria_label="People")[chips]
