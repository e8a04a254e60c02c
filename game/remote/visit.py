"""All that a guest stores of a party, apart from the host's latest state."""

from contextlib import suppress
from typing import Any, NamedTuple, Self

from game.core.errors import RecordError
from game.core.reader import read_json
from game.remote.messages import Command, Sent, Status
from game.saves.release_1_1 import move_notation, without_class_names
from game.saves.storage import GUEST_KEY, MirroredStorage
from game.saves.stored import load


class Visit(NamedTuple):
    code: str  # the invitation
    private_key: str
    name: str
    person: str = ""  # the guest's id on this device
    avatar: int = 0
    epoch: int = 0
    status: Status = Status.CALLING
    last_id: int = 0
    unanswered: tuple[Sent, ...] = ()
    held: Sent | None = None  # a move that waits to travel with another
    kept: str = ""  # the id of the last finished game that the host sent

    def posting(self, command: Command, decision: int, now: float) -> Self:
        """With one more command to send. Its id follows the clock, in case storage falls behind."""
        sent = Sent(max(self.last_id + 1, int(now)), decision, command)
        return self._replace(unanswered=(*self.unanswered, sent), last_id=sent.id)


def load_visit(storage: MirroredStorage) -> Visit | None:
    return load(storage, GUEST_KEY, Visit, _from_release_1_1)


def _from_release_1_1(stored: Any) -> Any:
    """That release stored each waiting move as text, under the name of its class."""
    match stored:
        case {"packed": _, "unanswered": [*unanswered], "held": held}:
            return stored | {
                "unanswered": list(map(_upgraded, unanswered)),
                "held": _upgraded(held),
            }
    return stored


def _upgraded(sent: Any) -> Any:
    if not isinstance(sent, dict):
        return sent
    value = None
    with suppress(RecordError):
        value = read_json(str(sent.get("text")))
    request = without_class_names(value)
    return sent | {
        "command": ["request", request] if type(request) is str else ["move", move_notation(value)]
    }
