"""The solved values: which files a game needs, and how to read them. tools/tables writes them."""

import json
import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from operator import add
from typing import NamedTuple

from game.core import data
from game.core.bots import Work, finish
from game.gutbuster.state import TARGET, TOKENS, Options, State

DUEL_UNITS = 8000  # in a certain win
DUEL_BIAS = 128  # added to each difference, so that its high byte is nearly always zero
SOLO_KEYS = ("chase", "feast", "sprint")  # what a file calls the fields of `SoloValues`


class SoloValues(NamedTuple):
    """Three games against the dice alone, each listed first by the tokens in hand."""

    catch_up: list[list[float]]  # by deficit: the chance of making it up in a turn, a tie half
    expected_bites: list[list[float]]  # by turns: the bites to expect
    expected_turns: list[list[float]]  # by bites to go: the turns to expect


def value_files_for(state: State) -> tuple[str, ...]:
    """All that the expert, the coach and the review may read during this game."""
    duels = [duel_name(state.options)] if is_race(state) else []
    return (solo_name(state.options), *duels)


def unpack(state: State) -> Work[None]:
    """Get this game's files ready in short steps. Otherwise the first read does it in one."""
    solo(state.options)
    yield
    if is_race(state):
        yield from _unpack_duel(duel_name(state.options))


def is_race(state: State) -> bool:
    """Whether single players race each other to the target, as in the solved game for two."""
    return not (state.unopposed or state.options.team_feast or state.options.ambassador)


def solo_name(options: Options) -> str:
    return _name("solo", options, "big_bite", "speed_eater", "spicy")


@cache
def duel_name(options: Options) -> str:
    return _name("duel", options, "big_bite", "last_call")


@cache
def solo(options: Options) -> SoloValues:
    return _solo(solo_name(options))


def duel(options: Options, second_seat: bool, tokens: int, rival_tokens: int) -> Sequence[int]:
    """The chances of the player about to start a turn, at `score * TARGET + rival's score`."""
    seat = second_seat and not options.last_call  # with Last Call the seats are alike
    planes = finish(_unpack_duel(duel_name(options)))
    return planes[(seat * (TOKENS + 1) + tokens) * (TOKENS + 1) + rival_tokens]


def _name(kind: str, options: Options, *relevant: str) -> str:
    chosen = [name.replace("_", "-") for name in relevant if getattr(options, name)]
    return f"gutbuster/data/{'-'.join([kind, *chosen])}.bin"


@cache
def _solo(name: str) -> SoloValues:
    return SoloValues(*map(json.loads(zlib.decompress(data.read(name))).get, SOLO_KEYS))


@cache
def _planes(name: str) -> list[Sequence[int]]:
    """The cached list of a duel file's planes, which is empty until the file is unpacked."""
    return []


def _unpack_duel(name: str) -> Work[list[Sequence[int]]]:
    planes = _planes(name)
    if not planes:
        inflater, packed, unpacked = zlib.decompressobj(), data.read(name), []
        while content := inflater.decompress(packed, 2 * TARGET * TARGET):
            packed = inflater.unconsumed_tail
            unpacked.append(_plane(content))
            yield
        planes[:] = unpacked
    return planes


def _plane(content: bytes) -> Sequence[int]:
    """Undo the differences along both scores."""
    size = TARGET * TARGET
    pairs = bytearray(2 * size)
    pairs[0::2], pairs[1::2] = content[:size], content[size:]
    differences, plane, row = array("h", pairs), array("h"), [0] * TARGET
    for first in range(0, size, TARGET):
        steps = [biased - DUEL_BIAS for biased in differences[first : first + TARGET]]
        row = list(map(add, row, accumulate(steps)))
        plane.fromlist(row)
    return plane
