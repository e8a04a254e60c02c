"""What has gone wrong with a file, a save or a link, in a player's words, not a parser's."""

from game.core import data
from game.core.errors import (
    CutShortError,
    IllegalMoveError,
    NotJsonError,
    NotTextError,
    RecordError,
    WrongValueError,
)
from game.core.mishap import Mishap

ADVICE: dict[type, str] = {
    CutShortError: "Export it or send it again.",
    NotTextError: "Choose a file made by Export. If you edited one, save it as UTF-8.",
    NotJsonError: "Choose a file made by Export: its name starts with “second-helpings”.",
}


def sentence_for(mishap: Mishap) -> str:
    kind, error, number = mishap
    wording: str = data.read_json("ui/mishaps.json")[kind]
    cause, advice = error and cause_of(error), ADVICE.get(type(error), "")
    return wording.format(cause=cause, advice=advice, number=number).strip()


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
