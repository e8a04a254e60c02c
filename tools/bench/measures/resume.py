"""Resuming a game of ten times the usual length, from the tap until the table is drawn."""

import json
from collections.abc import Iterator
from dataclasses import replace
from statistics import median
from typing import Any

from game.core.record import Player, Record
from tools.bench.bench import Bench, Row
from tools.bench.playing import add_player

# The whole deck, in piles that each leave 130 as it was, so that the tie is never broken.
IDLE_PILES = (
    "comfort prozac aerobics aerobics big-mac laxative",
    "aerobics stomach-staple big-mac chocolate prozac mint",
    "fridge-frenzy salad paranoia salad salad emetic",
    "salad aerobics laxative liposuction chocolate laxative",
    "midnight-snack liposuction chocolate chocolate salad doctors",
    "laxative midnight-snack emetic midnight-snack emetic aerobics",
)
ROUNDS = 7
RESUME = """([game, save]) => {
  localStorage.setItem("second-helpings:settings", '{"format": 1, "edition": "original"}');
  localStorage.setItem("second-helpings:game:long", save);
  localStorage.setItem(`second-helpings:playing:${game}`, "long");
  dispatchEvent(new Event("pageshow"));
  const resume = document.querySelector(`[data-msg="carry_on ${game}"]`);
  const start = performance.now();
  player.tap(resume);
  const time = performance.now() - start;
  if (!document.querySelector("[data-msg=show_menu]")) throw new Error("The game did not resume");
  player.tap(document.querySelector("[data-msg=back]"));
  return time;
}"""


def measure(bench: Bench) -> Iterator[Row]:
    # The usual lengths, in moves: two players to 100, and six turns of six hands.
    for title, record, usual in (("dice", endless_dice(), 150), ("cards", endless_cards(), 43)):
        with bench.open_app() as page:
            add_player(page)
            page.evaluate("player.hurry()")
            games = [replace(record, moves=record.moves[: usual * times]) for times in (1, 10)]
            saves = [[game.game, json.dumps(game.to_json())] for game in games]
            rounds = [[page.evaluate(RESUME, save) for save in saves] for _ in range(ROUNDS)]
        short, long = map(median, zip(*rounds, strict=True))
        yield Row(
            f"resuming {usual * 10} moves of {title}",
            f"{long:.0f} ms",
            f"{usual} moves: {short:.0f} ms",
            f"{long / short:.1f}× as long",
            "linear: 10× at most",
        )


def endless(game: str, seats: int, opening: list[Any], turn: list[Any]) -> Record:
    players = tuple(Player(f"P{seat}") for seat in range(seats))
    return Record(game, {}, players, tuple(opening + turn * 1000), id="long")


def endless_dice() -> Record:
    return endless("gut-buster", 2, [], [["roll", 4], ["dice", 1, 1, 1, 1]])


def endless_cards() -> Record:
    hands = [list(hand) for hand in zip(*map(str.split, IDLE_PILES), strict=True)]
    plays = [["play", seat, hand] for seat, hand in enumerate(hands)]
    return endless("bulimia", 6, [["weigh", *[130] * 6]], [["deal", *hands], *plays])
