"""Why a file, a save or a link cannot be read, in a player's words rather than a parser's."""

from game.core.errors import (
    CutShortError,
    IllegalMoveError,
    NotJsonError,
    NotTextError,
    RecordError,
    WrongValueError,
)


def cause_of(error: RecordError) -> str:
    """Why a record cannot be read, as the end of a sentence that suits either edition.

    It quotes nothing from the record, whose ids for moves and cards are the original's words.
    """
    match error:
        case CutShortError():
            return "it is cut off before its end"
        case NotTextError():
            return "it is a photo, or another kind of file that is not text"
        case NotJsonError():
            return "it is not written as Second Helpings writes its games"
        case IllegalMoveError(move_number=int(number)):
            return f"move {number} breaks the rule that {error.cause}"
        case RecordError(move_number=int(number)):
            return f"move {number} is damaged"
        case WrongValueError():
            return error.complaint
    return error.cause
