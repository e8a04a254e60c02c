"""Editing one person: name, avatar, whether this device is theirs, and merging with another."""

from collections.abc import Callable
from functools import partial
from typing import Any

from htpy import Node, button, div, h2, p, section

from game.core.bots import Work
from game.core.record import AVATARS
from game.play.scheduler import Action, Job
from game.saves.people import Person, tidy_name
from game.ui.app import App, AppScreen
from game.ui.screens.confirm import Confirm
from game.ui.toolkit.messages import RowNumbers, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import (
    TYPED_NAME_LENGTH,
    action,
    flag,
    name_field,
    page,
    picture,
    player_name,
    switch,
    top_bar,
)


class EditPerson(AppScreen):
    def __init__(
        self, app: App, person_id: str, face: Callable[[int], str], close_page: Action
    ) -> None:
        """`close_page` closes the person's page, which a merge or a removal makes untrue."""
        super().__init__(app)
        self.people, self.id, self.face, self._close_page = app.people, person_id, face, close_page
        self.typed: str | None = None
        self.met: set[str] | None = None  # the ids of all who were in a game with this person
        self._rows = RowNumbers()

    @property
    def person(self) -> Person:
        person = self.people.get(self.id)
        assert person
        return person

    def before_paint(self) -> None:
        if self.people.get(self.id) is None:  # removed in another tab
            self._close_page()

    def job(self) -> Job[Any] | None:
        return (
            Job("met", self._find_met, partial(setattr, self, "met")) if self.met is None else None
        )

    def _find_met(self) -> Work[set[str]]:
        listings, _ = yield from self.app.saves.survey()
        games = ({holder.person for holder in it.seating.holders} for it in listings)
        return set[str]().union(*(game for game in games if self.person.id in game))

    def type_name(self, text: str) -> None:
        self.typed = text[: 2 * TYPED_NAME_LENGTH]

    def rename(self) -> None:
        self.people.change(self.person._replace(name=tidy_name(self.typed or "")))
        self.back()

    def set_face(self, avatar: int) -> None:
        self.people.change(self.person._replace(avatar=avatar))

    def make_owner(self) -> None:
        self.people.set_owner(self.id)

    def merge(self, row: int) -> None:
        def merge() -> None:
            if other := self.people.get(other_id):
                self.people.merge(self.person, other)
            self._close_page()

        other_id = self._rows.thing(row)
        kept, other = self.person, self.people.get(other_id) or self.person
        text = f"All of {isolated(other.name)}’s games become {isolated(kept.name)}’s, for good."
        self.ui.open(Confirm(self.ui, "Are they one person?", text, "Merge them", merge))

    def remove(self) -> None:
        self.people.remove(self.person.id)
        self._close_page()

    def view(self) -> Node:
        person = self.person
        name = person.name if self.typed is None else self.typed
        taken = self.people.named(name) not in (None, person)
        can_rename = tidy_name(name) not in ("", person.name) and not taken
        faces = (
            button(
                tap("set_face", it),
                aria_pressed=flag(it == person.avatar),
                aria_label=f"Face {it + 1}",
            )[picture(self.face(it))]
            for it in AVATARS
        )
        is_owner = self.people.owner == person
        line = "The daily and invitations start with this name."
        return [
            top_bar("Rename or merge"),
            page(
                section(".panel")[
                    h2["Name"],
                    name_field("own-name", name, "Name", "type_name", "rename"),
                    action("Rename", "pen", tap("rename", when=can_rename), main=True),
                    p(".aside", role="status")[
                        "Someone here has that name. If they are one person, merge them below."
                        if taken
                        else "Earlier games go with the new name."
                    ],
                ],
                section(".panel")[
                    h2["Face"],
                    div(".chips.faces-to-choose", role="group", aria_label="Face")[faces],
                    switch(
                        "This phone’s owner", line, is_owner, tap("make_owner", when=not is_owner)
                    ),
                ],
                self.met is not None and self._merge_and_remove(person, self.met),
            ),
        ]

    def _merge_and_remove(self, person: Person, met: set[str]) -> Node:
        others = [it for it in self.people.all if it != person and it.id not in met]
        chips = (button(tap("merge", self._rows[it.id]))[player_name(it.name)] for it in others)
        return [
            bool(others)
            and section(".panel")[
                h2["The same person as"],
                p(".aside")["Anyone who was in a game with this person is left out."],
                div(".chips.people")[chips],
            ],
            not met and action("Remove this person", "trash", tap("remove")),
        ]
