"""Asks which one person this is: someone from the list, or a new name."""

from collections.abc import Sequence

from htpy import Node, button, div

from game.saves.drafts import StoredDraft
from game.saves.people import Person, tidy_name
from game.ui.app import App, AppScreen
from game.ui.toolkit.messages import RowNumbers, tap
from game.ui.toolkit.widgets import TYPED_NAME_LENGTH, flag, name_field, player_name

MOST_PEOPLE = 12


class AsksWho(AppScreen):
    """A screen with a name field, which a tap on a person fills in. It survives a reload."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._draft = StoredDraft(app.storage, "name", None)
        self._rows = RowNumbers()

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
        return self.app.people.named(self.name)

    def rename(self, name: str) -> None:
        self._draft.keep(name[: 2 * TYPED_NAME_LENGTH])

    def choose_person(self, row: int) -> None:
        if person := self.app.people.get(self._rows.thing(row)):
            self._draft.keep(person.name)

    def take_name(self) -> str:
        """Return the name in the field, and clear its draft for the next screen that asks."""
        name = tidy_name(self.name)
        self._draft.keep(None)
        return name

    def back(self) -> None:
        self._draft.keep(None)
        super().back()

    def name_view(self, label: str, entered: str) -> Node:
        return name_field("own-name", self.name, label, "rename", entered)

    def people_view(self, people: Sequence[Person] | None = None) -> Node:
        people, chosen = self.app.people.all if people is None else people, self.person
        chips = (
            button(tap("choose_person", self._rows[it.id]), aria_pressed=flag(it == chosen))[
                player_name(it.name)
            ]
            for it in people[:MOST_PEOPLE]
        )
        has_choice = any(it != chosen for it in people)
        return has_choice and div(".chips.people", role="group", aria_label="People")[chips]
