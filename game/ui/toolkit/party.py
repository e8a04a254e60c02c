from typing import Protocol


class Party(Protocol):
    """This device's part in a table of phones. It lasts while any of its screens is open."""

    @property
    def hosting(self) -> bool: ...
    @property
    def bookmark(self) -> str: ...

    @property
    def rematch_note(self) -> str | None:
        """Why this phone cannot start one, if it cannot."""

    def before_paint(self) -> None:
        """Before the screens follow: a chance to open the one that is due."""

    def flush(self) -> None:
        """After they have: tell the other phones."""

    def sign(self) -> str | None:
        """A few words that stay on show, for as long as something is amiss."""

    def outlasts_a_fault(self) -> bool:
        """Whether it has dealt with an exception, so that no recovery screen is needed."""

    def set_visible(self, visible: bool) -> None: ...
    def show_phones(self) -> None: ...
    def rematch(self) -> None: ...
    def close(self) -> None: ...
