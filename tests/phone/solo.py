"""Playing dailies and challenges by taps, on a phone whose clock can be set."""

import json
from datetime import datetime, timedelta

from game.core.bots import finish
from game.gutbuster.bots import think
from game.gutbuster.moves import Roll
from tests.phone.keeping import export_all, home
from tests.phone.phone import Phone, Platform, Storage
from tests.phone.playing import is_over


def set_clock(platform, local, zone=0):
    """Set the local date and time, in a zone so many hours ahead of UTC."""
    start = datetime.fromisoformat(local) - timedelta(milliseconds=platform.time)

    def now():
        return start + timedelta(milliseconds=platform.time)

    platform.now = lambda: now().isoformat(timespec="milliseconds")
    platform.epoch_ms = lambda: (now() - datetime(1970, 1, 1)).total_seconds() * 1000 - zone * 3.6e6


def phone_at(local, zone=0, storage=None, fragment="", seed=0):
    set_clock(platform := Platform(storage or Storage()), local, zone)
    return Phone(f"{seed} {local}", platform.storage, fragment, platform=platform).wait()


def hear(tab):
    """What the browser does to a tab when another one saves."""
    tab.loop.run(tab.loop.refresh)
    return tab.wait()


def daily(phone=None, name="Ada"):
    return play_as(home(phone or Phone()).tap("show_page daily"), name).tap("start")


def play_as(phone, name):
    """On the page of a daily or a challenge, say who is playing."""
    return phone.wait().tap("change_player").enter("rename", name).tap("play_as").wait()


def play_perfectly(phone):
    while not is_over(phone.wait()):
        move = finish(think(phone.match.state, "expert", None))
        if isinstance(move, Roll):
            phone.tap(*phone.offered(f"pick {move.count}"), "roll")
        else:
            phone.tap(type(move).__name__.lower())
    return phone


def play_timidly(phone):
    while not is_over(phone.wait()):
        phone.tap(*(phone.offered("bank") or phone.offered("bust") or ["pick 1", "roll"]))
    return phone


def score(phone):
    return phone.ui.top.match.state.eaters[0].score


def saved(phone):
    return json.loads(export_all(home(phone)))["games"]


def challenge_from(sender):
    return sender.wait().tap("share").platform.links[-1]
