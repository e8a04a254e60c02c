"""What Home says of today's daily. It reads only the games in the list of first attempts."""

from game.ui.app import App
from game.ui.games import Link
from game.ui.gutbuster import progress

AT_ONCE = "play"  # in place of a date: start today's, if the owner has yet to play it
PAGE = Link("daily", "Daily race")
TO_PLAY = (Link(f"daily {AT_ONCE}", "Play the daily"), Link("daily", "Week"))


def daily_links(app: App) -> tuple[Link, ...]:
    """The links to the daily, labelled with how this device's owner stands today."""
    owner, settings = app.people.owner, app.ui.settings
    if owner is None:
        return (PAGE,)
    if not settings[progress.TRIED]:
        return TO_PLAY
    from game.gutbuster.seeds import DAILY_PREFIX

    seed = DAILY_PREFIX + app.ui.platform.now()[:10]
    tries = progress.tries_on(settings, app.people, seed, owner)
    return (_after(app, tries),) if tries else TO_PLAY


def _after(app: App, tries: list[progress.Try]) -> Link:
    from game.ui.gutbuster.attempts import Attempts
    from game.ui.gutbuster.medals import Medals
    from game.ui.gutbuster.words import MEDALS

    games = filter(None, (app.saves.listing(it.game_id) for it in tries))
    first = min(games, key=lambda it: (not it.over, it.record.date), default=None)
    if first and not first.over:
        return Link("daily", "Daily under way")
    deleted = all(it.game_id and not app.saves.holds(it.game_id) for it in tries)
    if deleted or (first and not Attempts().standing(first).counts):
        return Link("daily", "Daily: practice")
    if medal := first and Medals(app.storage).of(first):
        return Link("daily", f"Daily: {MEDALS[medal].lower()}", f"medal-{medal.name.lower()}")
    return Link("daily", "Daily done")
