"""All that a host stores: its party, its keys, and what it has settled with each phone."""

from collections.abc import Mapping
from typing import NamedTuple

from game.party.party import Party


class Receipt(NamedTuple):
    answered: int = 0  # the id of the phone's last command that was dealt with
    refused: int = 0  # and of the last that came too late
    kept: tuple[str, ...] = ()  # the finished games that the phone has, or is not owed


class Ledger(NamedTuple):
    secret: str
    private_key: str
    party: Party
    hour: int = 0  # in which it was last open, counted from 1970
    receipts: Mapping[str, Receipt] = {}  # by the public key of each member's phone
    finished: tuple[str, ...] = ()  # the ids of the games that this party has finished
    epoch: int = 0
    decision: int = 0
    position: str = ""  # to which that decision belongs
    ready: tuple[int, ...] = ()  # the seats that have asked, in that position, for the next turn

    def unsent_games(self, phone: str) -> list[str]:
        """The ids of the finished games that a phone lacks, the latest first."""
        receipt = self.receipts.get(phone)
        return [it for it in reversed(self.finished) if receipt and it not in receipt.kept]
