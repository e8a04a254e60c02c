"""What one throw is worth."""

from collections.abc import Sequence

FACES = range(1, 7)
DICE_COUNTS = range(1, 5)
BREATHER = 1  # the face that busts


def ones(faces: Sequence[int]) -> int:
    return faces.count(BREATHER)


def pips(faces: Sequence[int]) -> int:
    """The sum of the faces, without any 1s."""
    return sum(face for face in faces if face != BREATHER)


def big_bite_bonus(faces: Sequence[int]) -> int:
    """The Big Bite bonus: each repeat of a face scores that face once more."""
    return sum(face * (faces.count(face) - 1) for face in set(faces) - {BREATHER})


def bites(faces: Sequence[int], big_bite: bool) -> int:
    return pips(faces) + (big_bite_bonus(faces) if big_bite else 0)


def is_spicy(faces: Sequence[int]) -> bool:
    return faces.count(6) >= 2
