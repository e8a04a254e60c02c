"""What Home says of today's daily. It reads only the games in the list of first attempts."""

from game.ui.app import App
from game.ui.games import Link
from game.ui.gutbuster import progress

TO_PLAY = Link("daily", "Daily challenge")
UNDER_WAY = Link("daily", "Daily under way")
DONE = Link("daily", "Daily done", "check")
PRACTICE = Link("daily", "Daily: practice")  # the first attempt was deleted, or left to a bot


def daily_link(app: App) -> Link:
    """The link to the daily, labelled with how this device's owner stands today."""
    owner, settings = app.people.owner, app.ui.settings
    if owner is None or not settings[progress.TRIED]:
        return TO_PLAY
    from game.gutbuster.seeded import DAILY_PREFIX
    from game.ui.gutbuster.attempts import Attempts

    seed = DAILY_PREFIX + app.ui.platform.now()[:10]
    if not (tries := progress.tries_on(settings, app.people, seed, owner)):
        return TO_PLAY
    games = filter(None, (app.saves.listing(it.game_id) for it in tries))
    if first := min(games, key=lambda it: (not it.over, it.record.date), default=None):
        if not first.over:
            return UNDER_WAY
        return DONE if Attempts().standing(first).counts else PRACTICE
    deleted = all(it.game_id and not app.saves.holds(it.game_id) for it in tries)
    return PRACTICE if deleted else DONE
