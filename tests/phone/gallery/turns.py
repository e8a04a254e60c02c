"""The screens on which a turn is taken, at their fullest: for the checks that they fit."""

import re
from random import Random

from tests.phone.gallery import HARD_NAMES
from tests.phone.phone import Phone, words_of
from tests.phone.playing import Loaded, card_table, dice_table, play_to_the_end, step

DICE_TABLES = {
    "solo": (("human",), []),
    "two": (("human", "easy"), ["spicy"]),
    "three": (("human", "human", "easy"), []),
    "four": (("human", "human", "human", "easy"), ["spicy", "ambassador"]),
    "teams": (("human", "human", "human", "easy"), ["team_feast", "ambassador"]),
}


def watch(phone):
    frames = [phone.html]
    phone.platform.watchers.append(lambda frame: frames.append(frame.html))
    return frames


def dice_frames(kinds, toggles):
    """With the tips always back, and the coach for the first and the last rounds."""
    phone, rng = Phone(chance=Loaded(6, 5, 5, 4, 1, 2)), Random(0)
    dice_table(kinds, toggles, HARD_NAMES, phone)
    if len(kinds) == 1:  # the second game has a personal best to show
        play_to_the_end(phone).tap("rematch")
    frames = watch(phone)
    while not phone.wait().offered("rematch"):
        coach = bool(re.search(r"Round [12]\b|Round 10|Final round", phone.text))
        phone.choose(coach=coach, hints_seen=[])
        step(phone, rng)
    return frames


def card_frames(edition):
    """With the first turn's tips."""
    phone, rng = Phone(), Random(0)
    card_table(("human",) * 2 + ("easy",) * 4, edition, True, HARD_NAMES, phone)
    frames = watch(phone)
    while not phone.wait().offered("rematch"):
        if phone.offered("show_hand"):
            phone.tap("show_hand")
        step(phone, rng, chatty=True)
    return frames


def fullest(frames):
    """Of the frames that are made of the same parts, the one with the most words."""
    varying = re.compile(r"(seat|face|of|fur|full)-\d|(art|looks)-.*|layer|drips|spent|one|dud")
    kinds = {}
    for html in sorted(set(frames), key=lambda html: (len(words_of(html)), html)):
        if 'class="table' in html and 'class="dialog' not in html:
            classes = " ".join(re.findall(r'class="([^"]*)"', html)).split()
            parts = frozenset(name for name in classes if not varying.fullmatch(name))
            cards = re.findall(r'"card-name">([^<]*)', html) * ("cards" in parts)
            kinds[parts, frozenset(cards)] = html
    return kinds.values()


def every_turn():
    """Yields each screen's name and its HTML."""
    games = {name: dice_frames(*table) for name, table in DICE_TABLES.items()}
    games |= {edition: card_frames(edition) for edition in ("original", "hot-air")}
    for title, frames in games.items():
        for number, html in enumerate(fullest(frames)):
            yield f"{title} {number}", html
