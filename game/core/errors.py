"""The two ways a record can be wrong."""


class RecordError(ValueError):
    """A record or a move that cannot be accepted. The message is one line, for people."""

    def __init__(self, cause: str, move_number: int | None = None) -> None:
        super().__init__(cause if move_number is None else f"move {move_number}: {cause}")
        self.cause = cause
        self.move_number = move_number  # counted from 1


class MalformedError(RecordError):
    """A record that is not written the way the format says."""


class WrongValueError(MalformedError):
    """A value of the wrong kind. `cause` quotes it, and `complaint` is the cause without it."""

    def __init__(self, cause: str, move_number: int | None = None, complaint: str = "") -> None:
        super().__init__(cause, move_number)
        self.complaint = complaint


class NotTextError(MalformedError):
    """A file that is not UTF-8 or UTF-16 text."""


class NotJsonError(MalformedError):
    """Text that is not valid JSON."""


class CutShortError(MalformedError):
    """A file that begins as JSON and stops before its end."""


class IllegalMoveError(RecordError):
    """A well-formed move that breaks the rule which the message states."""


def require(obeyed: object, rule: str) -> None:
    """Raise IllegalMoveError, stating the rule, unless it was obeyed."""
    if not obeyed:
        raise IllegalMoveError(rule)
