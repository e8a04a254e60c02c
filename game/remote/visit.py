"""All that a guest saves of a table: her key, the latest state, and her moves on their way."""

from dataclasses import replace
from typing import NamedTuple, Self

from game.catalog import live_rules_of
from game.core.rules import HandOver
from game.play.seat import AnyUpdate, Request
from game.play.wire import to_text
from game.remote.messages import Seating, Sent, Status, read_move


class Visit(NamedTuple):
    code: str  # the invitation
    private_key: str
    name: str
    epoch: int = 0
    status: Status = Status.CALLING
    version: int = 0
    packed: str = ""  # the news that brought that version, so that her hand is there without a host
    last_id: int = 0
    unanswered: tuple[Sent, ...] = ()
    held: Sent | None = None  # it waits to travel with another move
    kept: str = ""

    def sending(self, move: object, seating: Seating) -> Self:
        companions = live_rules_of(seating.game).travels_with
        sent, held = Sent(0, seating.decision, to_text(move)), self._held(seating)
        if type(move) in companions:
            return self._replace(held=sent)
        if held and move is Request.TAKE_BACK:
            return self._replace(held=None)
        if held and type(move) is companions[type(read_move(seating.game, held.text))]:
            return self._posting(held)._posting(sent)._replace(held=None)
        return self._posting(sent)

    def foreseen(self, update: AnyUpdate, seating: Seating) -> AnyUpdate:
        """Her update as it will be once the host has her moves, so far as she can tell."""
        private, requests, held = update.private, update.requests, self._held(seating)
        for sent in filter(None, (held, *self.unanswered)):
            move = read_move(seating.game, sent.text)
            requests = tuple(it for it in requests if it != move)
            current = sent.decision == seating.decision
            if private and current and not isinstance(move, Request | HandOver):
                private = live_rules_of(seating.game).predict(private, move)
        if held:
            requests += (Request.TAKE_BACK,)
        return replace(update, private=private, requests=requests)

    def _held(self, seating: Seating) -> Sent | None:
        return self.held if self.held and self.held.decision == seating.decision else None

    def _posting(self, sent: Sent) -> Self:
        numbered = sent._replace(id=self.last_id + 1)
        return self._replace(unanswered=(*self.unanswered, numbered), last_id=numbered.id)
