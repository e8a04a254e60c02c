"""Keeps the host under a relay's limit on messages, by bundling frames for several guests.

A bundle is a zero byte, which no frame starts with, and then for each frame: the start of its
guest's public key, its length, and the frame. Each frame is sealed to its guest as ever.

A reminder is the byte 255, and then for each guest: the start of that key, and the end of the count
of the last frame for it. It is not sealed, because all that it can cause is a hello.
"""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

MESSAGES_A_SECOND = 4  # which leaves one for an echo, or for a last word as the page hides
# Every guest downloads a bundle, so larger frames go alone while the limit allows.
LARGE_BYTES, MEDIUM_BYTES = 600, 150
BUNDLE, REMINDER = b"\0", b"\xff"
TAG_BYTES, LENGTH_BYTES, COUNT_BYTES = 4, 3, 2


class Parcel(NamedTuple):
    key: bytes  # the guest's
    topic: str
    frame: bytes


class Outbox:
    def __init__(
        self, publish: Callable[[str, bytes], None], common_topic: str, now: Callable[[], float]
    ) -> None:
        self._publish, self._common_topic, self._now = publish, common_topic, now
        self._sent_at: deque[float] = deque()  # within the last second

    @property
    def room(self) -> int:
        """How many messages may be published now."""
        while self._sent_at and self._now() - self._sent_at[0] > 1000:
            self._sent_at.popleft()
        return max(MESSAGES_A_SECOND - len(self._sent_at), 0)

    @property
    def wait_ms(self) -> float:
        """How long until there is room."""
        return 0 if self.room else self._sent_at[0] + 1001 - self._now()

    def send(self, parcels: Sequence[Parcel]) -> None:
        """Publish all of these at once: in one message, if there is room for no more."""
        largest_first = sorted(parcels, key=lambda parcel: -len(parcel.frame))
        large = sum(len(it.frame) > LARGE_BYTES or len(parcels) <= 2 for it in parcels)
        medium = sum(len(it.frame) > MEDIUM_BYTES for it in parcels)
        alone = max(min(large, self.room - 1), min(medium, self.room - 2), 0)
        if len(parcels) - alone == 1:
            alone += 1
        for parcel in largest_first[:alone]:
            self._count_and_publish(parcel.topic, parcel.frame)
        if bundled := largest_first[alone:]:
            parts = (
                it.key[:TAG_BYTES] + len(it.frame).to_bytes(LENGTH_BYTES) + it.frame
                for it in bundled
            )
            self._count_and_publish(self._common_topic, BUNDLE + b"".join(parts))

    def remind(self, counts: Mapping[bytes, int]) -> None:
        """Publish the count of each guest's last frame, by key, so that a loss is noticed."""
        parts = (_reminder(key, count) for key, count in counts.items())
        self._count_and_publish(self._common_topic, REMINDER + b"".join(parts))

    def _count_and_publish(self, topic: str, payload: bytes) -> None:
        self._sent_at.append(self._now())
        self._publish(topic, payload)


def tells_of_a_loss(key: bytes, payload: bytes, heard: int) -> bool:
    """Whether a message is a reminder of some other frame than the last that this guest heard."""
    reminds = payload.startswith(REMINDER) and key[:TAG_BYTES] in payload
    return reminds and _reminder(key, heard) not in payload


def _reminder(key: bytes, count: int) -> bytes:
    return key[:TAG_BYTES] + count.to_bytes(8)[-COUNT_BYTES:]


def frames_for(key: bytes, payload: bytes, most: int) -> Iterator[bytes]:
    """The frames in a message that may be for this guest. Only the `most` first are looked at."""
    if not payload.startswith(BUNDLE):
        yield payload
        return
    start = len(BUNDLE)
    for _ in range(most):
        body = start + TAG_BYTES + LENGTH_BYTES
        end = body + int.from_bytes(payload[start + TAG_BYTES : body])
        if payload[start : start + TAG_BYTES] == key[:TAG_BYTES]:
            yield payload[body:end]
        start = end
