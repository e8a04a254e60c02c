"""The two ways a record can be wrong."""


class RecordError(ValueError):
    """A record or a move that cannot be accepted. The message is one line, for people."""

    def __init__(self, cause: str, move_number: int | None = None) -> None:
        super().__init__(cause if move_number is None else f"move {move_number}: {cause}")
        self.cause = cause
        self.move_number = move_number  # counted from 1


class MalformedError(RecordError):
    """It is not written the way the format says."""


class WrongValueError(MalformedError):
    """Its cause quotes the value that was found. `complaint` is the cause without that value."""

    def __init__(self, cause: str, move_number: int | None = None, complaint: str = "") -> None:
        super().__init__(cause, move_number)
        self.complaint = complaint


class NotTextError(MalformedError):
    pass


class NotJsonError(MalformedError):
    pass


class CutShortError(MalformedError):
    """It begins as JSON, and stops before its end."""


class IllegalMoveError(RecordError):
    """It is well written, but breaks the rule that the message states."""


def require(obeyed: object, rule: str) -> None:
    if not obeyed:
        raise IllegalMoveError(rule)
