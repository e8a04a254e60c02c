"""Editing one person: her name and face, and who else she is or is not."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from htpy import Node, div, h2, p, section

from game.play.scheduler import Action, Job
from game.saves.index import Survey
from game.saves.listing import Listing
from game.saves.people import Person, Source, people_in, tidy_name
from game.saves.storage import fingerprint
from game.ui.app import App
from game.ui.screens.face_dialog import face_choices
from game.ui.screens.who import TypesName, people_chips
from game.ui.toolkit.confirm import Confirm
from game.ui.toolkit.messages import RowNumbers, does, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import action, name_field, page, switch, top_bar

SOURCES = {
    Source.HERE: "plays here",
    Source.PARTY: "played on another phone",
    Source.FILE: "came in a file",
    Source.NAME: "came in a file",
    Source.LINK: "came in a link",
}


def have_met(listings: Sequence[Listing], person_id: str) -> set[str]:
    """The ids of all who were in a game with this person, and so cannot be her."""
    games = (it.people for it in listings)
    return set[str]().union(*(game for game in games if person_id in game))


class EditPerson(TypesName):
    def __init__(
        self, app: App, person_id: str, face: Callable[[int], str], close_page: Action
    ) -> None:
        """`close_page` closes the person's page, which a merge or a split makes untrue."""
        super().__init__(app)
        self.people, self.id, self.face, self._close_page = app.people, person_id, face, close_page
        self.met: set[str] | None = None
        self.parts: list[Person] = []  # who could be split off
        self._rows = RowNumbers()

    @property
    def person(self) -> Person:
        person = self.people.get(self.id)
        assert person
        return person

    def before_paint(self) -> None:
        if self.people.get(self.id) is None:  # the list was replaced in another tab
            self._close_page()

    def job(self) -> Job[Any] | None:
        return Job("games", self.app.saves.survey, self._read_games) if self.met is None else None

    def _read_games(self, survey: Survey) -> None:
        self.met = have_met(survey.listings, self.person.id)
        self.parts = list(self._parts(survey.listings))

    def _parts(self, listings: Sequence[Listing]) -> Iterator[Person]:
        """Those who were merged into her. Release 1.2.0 kept only their ids, which games name."""
        person, index = self.person, self.app.saves.index
        merged = [it for it in self.people.directory.merged if it.id in person.other_ids]
        yield from (it for it in merged if all(it.id not in other.other_ids for other in merged))
        games = filter(None, (index.as_saved(it) for it in listings if person.id in it.people))
        seen = {
            it.id: it._replace(companion=next((other.name for other in game if other != it), ""))
            for game in (people_in(it.seating, it.record.avatars, Source.FILE) for it in games)
            for it in game
        }
        unexplained = [it for it in person.other_ids if all(it not in part.ids for part in merged)]
        if person.id in seen or len(unexplained) > 1 or person == self.people.owner:
            for other_id in unexplained:
                yield seen.get(other_id) or Person(other_id, person.name, source=Source.LINK)

    def rename(self) -> None:
        self.people.change(self.person._replace(name=tidy_name(self.typed or "")))
        self.back()

    def set_face(self, avatar: int) -> None:
        self.people.change(self.person._replace(avatar=avatar))

    def make_owner(self) -> None:
        self.people.set_owner(self.id)

    def toggle_hidden(self) -> None:
        self.people.change(self.person._replace(hidden=not self.person.hidden))

    def _ask_to_merge(self, other: Person) -> None:
        def merge() -> None:
            if (absorbed := self.people.get(other.id)) and absorbed != self.person:
                self.people.merge(self.person, absorbed)
            self._close_page()

        text = f"All of {isolated(other.name)}’s games become {isolated(self.person.name)}’s."
        self.ui.open(Confirm(self.ui, "Are they one person?", text, "Merge them", merge))

    def _split_off(self, part: Person) -> None:
        if self.people.directory.id_of(part.id) != part.id:
            self.people.split_off(part)
        self._close_page()

    def view(self) -> Node:
        person = self.person
        name = person.name if self.typed is None else self.typed
        can_rename = tidy_name(name) not in ("", person.name)
        is_owner = self.people.owner == person
        owner = tap("make_owner", when=not is_owner)
        others = [it for it in self.people.all if it.id not in {person.id, *(self.met or ())}]
        return [
            top_bar("Edit"),
            page(
                section(".panel")[
                    name_field("own-name", name, "Name", "type_name", "rename"),
                    action("Rename", "pen", tap("rename", when=can_rename), main=True),
                    face_choices(self.face, person.avatar, partial(tap, "set_face")),
                    switch("This phone’s owner", "Starts the daily.", is_owner, owner),
                    switch("Hidden", "No longer plays.", person.hidden, tap("toggle_hidden")),
                ],
                self._choice("Not the same person as", self.parts, "split_off", self._split_off),
                self.met is not None
                and self._choice("The same person as", others, "merge", self._ask_to_merge),
            ),
        ]

    def _choice(
        self, title: str, people: Sequence[Person], message: str, choose: Callable[[Person], None]
    ) -> Node:
        chips = people_chips(
            self.app, people, lambda it: does(partial(choose, it), message, self._rows[it.id])
        )
        return bool(people) and section(".panel")[h2[title], div(".chips.people")[chips]]


def same_person_panel(app: App, listings: Sequence[Listing], answered: Action) -> Node:
    """Asks about the first two namesakes who could be one person."""
    people = app.people
    pairs = people.directory.open_questions()
    if not (
        pair := next((it for it in pairs if it[1].id not in have_met(listings, it[0].id)), None)
    ):
        return None

    def answer(same: bool) -> None:
        people.merge(*pair) if same else people.keep_apart(*(it.id for it in pair))
        answered()

    def described(person: Person) -> str:
        company = f", with {isolated(person.companion)}" if person.companion else ""
        return f"{isolated(person.name)} {SOURCES[person.source]}{company}."

    number = fingerprint(pair[0].id + pair[1].id)[:8]
    return section(".panel.warning")[
        h2[f"Two people called {isolated(pair[0].name)}?"],
        (p[described(it)] for it in pair),
        div(".row")[
            action("Two people", None, does(partial(answer, False), "keep_apart", number)),
            action("The same person", None, does(partial(answer, True), "same_person", number)),
        ],
    ]
