"""A match that this device runs: its owner, every seat, and the reveal's clock."""

from collections.abc import Callable
from functools import partial

from game.catalog import live_rules_of
from game.party.services import Services
from game.play.live_match import LiveMatch
from game.play.reveal_clock import RevealClock
from game.play.seat import AnySeat, AnyUpdate, Request, Seat, Send
from game.saves.drafts import StoredDraft
from game.saves.games import SavedGame


class OpenMatch:
    def __init__(self, services: Services, saved: SavedGame, several_devices: bool) -> None:
        record, storage = saved.match.record, services.saves.storage
        self.id, self.game = saved.id, record.game
        rngs = services.chance_rng, services.bot_rng
        self.live = LiveMatch(saved, *rngs, services.notify, several_devices)
        self.clock = RevealClock(live_rules_of(record.game), not several_devices, self._request)
        self.shared: AnySeat = Seat(self._connect_shared, StoredDraft(storage, saved.id, None))
        self.seats: list[AnySeat] = [
            Seat(partial(self.live.connect, seat), StoredDraft(storage, saved.id, seat))
            for seat in range(len(record.players))
        ]

    def _connect_shared(self, listener: Callable[[AnyUpdate], None]) -> Send:
        def hear(update: AnyUpdate) -> None:
            self.clock.hear(update)
            listener(update)

        return self.live.connect(None, hear)

    def _request(self, request: Request) -> None:
        self.shared.send(request)
