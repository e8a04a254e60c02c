"""All that a guest stores of a party, apart from the host's latest state."""

from typing import NamedTuple, Self

from game.remote.messages import Order, Sent, Status
from game.saves.storage import GUEST_KEY, GUEST_STATE_KEY, MirroredStorage
from game.saves.stored import load


class Visit(NamedTuple):
    code: str  # the invitation
    private_key: str
    name: str
    person: str = ""  # the guest's id on this device
    avatar: int = 0
    known_as: str = ""  # her name in the party, as it was last seen
    epoch: int = 0
    status: Status = Status.CALLING
    last_id: int = 0
    unanswered: tuple[Sent, ...] = ()
    held: Sent | None = None  # a move that waits to travel with another
    kept: str = ""  # the id of the last finished game that the host sent

    def posting(self, command: Order, decision: int, now: float) -> Self:
        """With one more command to send. Its id follows the clock, in case storage falls behind."""
        sent = Sent(max(self.last_id + 1, int(now)), decision, command)
        return self._replace(unanswered=(*self.unanswered, sent), last_id=sent.id)


def stored_visit(storage: MirroredStorage) -> Visit | None:
    return load(storage, GUEST_KEY, Visit)


def forget_visit(storage: MirroredStorage) -> None:
    storage.remove(GUEST_KEY)
    storage.remove(GUEST_STATE_KEY)
