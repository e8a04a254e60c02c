"""The app's entry point in a browser."""

from random import Random, SystemRandom

from pyscript import window

from game.browser import events
from game.browser.platform import BrowserPlatform
from game.ui.loop import Loop


def start() -> None:
    platform, shell = BrowserPlatform(), window.shell
    loop = Loop(platform, chance_rng=SystemRandom(), bot_rng=Random())
    events.listen(loop, platform)
    if loop.lock(window.location.search):
        platform.history.drop_query()
    loop.start(platform.history.take_fragment(), list(shell.takeTaps()), shell.takeName())
    shell.ready()
