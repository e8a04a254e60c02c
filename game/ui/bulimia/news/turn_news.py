"""The news of a turn: one headline with its joke, the broken promises, and the letters."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.bulimia.history import weigh_in
from game.bulimia.state import Reveal, leaders
from game.bulimia.stock_lines import ADRIFT
from game.bulimia.talk.letters import Letter
from game.bulimia.talk.moves import Line
from game.bulimia.view import SpectatorView
from game.ui.bulimia.news.printer import Phrasebook, Printer
from game.ui.bulimia.news.stories import WORTH, Story, promise_story, stories

ABOUT_A_LEADER = ("boast", "leader", "favourite")
ABOUT_A_STRAGGLER = ("woe", "straggler", "outsider")
STALENESS = 15  # what a kind of story loses each time that it makes the headline


class PrintedLetter(NamedTuple):
    author: int | None  # None if anonymous
    byline: str
    text: str
    postscript: str  # the editor's, where the reveal has made the letter untrue


class TurnNews(NamedTuple):
    headline: str  # a plain fact
    joke: str
    broken_promises: tuple[str, ...]  # but for one that is the headline
    letters: tuple[PrintedLetter, ...]


@lru_cache(1)
def latest_news(book: Phrasebook, public: SpectatorView) -> TurnNews:
    """The news of the latest turn. A finished game has no headline, as its result is the news."""
    reveal, headlines = public.reveals[-1], _headlines(book, public)
    lead, joke = (None, "") if public.outcome else headlines[-1]
    broken = (promise_story(reveal, it) for it in reveal.promises if it.breakers)
    return TurnNews(
        fact(book, lead) if lead else "",
        joke,
        tuple(fact(book, it) for it in broken if it != lead),
        tuple(printed_letters(book, reveal)),
    )


def fact(book: Phrasebook, story: Story) -> str:
    return book.fixed(f"fact.{story.kind}", **story.slots)


def _headlines(book: Phrasebook, public: SpectatorView) -> list[tuple[Story, str]]:
    """The best story of each turn that did not end the game, with a joke not yet used."""
    printer = Printer(book, weigh_in(public.ladies, public.reveals))

    def appeal(story: Story) -> tuple[bool, int]:
        stem = f"news.{story.kind}"
        return printer.has(stem), WORTH[story.kind] - STALENESS * printer.used[stem]

    turns = public.reveals[:-1] if public.outcome else public.reveals
    best = (max(stories(reveal, public.turns), key=appeal) for reveal in turns)
    return [(story, printer.fresh(f"news.{story.kind}", **story.slots)) for story in best]


def printed_letters(book: Phrasebook, reveal: Reveal) -> Iterator[PrintedLetter]:
    """The turn's letters. An anonymous one gets a pen name, by nothing but its place."""
    pen_names = book.wordings["byline.anonymous"]
    for place, letter in enumerate((*reveal.letters, *reveal.heckles), start=reveal.turn):
        if letter.author is None:
            byline = pen_names[place % len(pen_names)]
        else:
            is_out = not reveal.before[letter.author].alive or letter in reveal.heckles
            byline = book.fixed("byline.heckle" if is_out else "byline.signed", who=letter.author)
        postscript = _postscript(book, letter, reveal)
        yield PrintedLetter(letter.author, byline, book.quote(letter.words), postscript)


def _postscript(book: Phrasebook, letter: Letter, reveal: Reveal) -> str:
    """The editor's note on a stock line that the reveal has made untrue. Empty if it has not."""
    author, words = letter
    if not isinstance(words, Line):
        return ""
    topic = words.stem.rpartition(".")[2]
    seat = author if topic in ("boast", "woe") else words.about
    if seat is None or topic not in (*ABOUT_A_LEADER, *ABOUT_A_STRAGGLER):
        return ""
    lady, leads = reveal.after[seat], seat in leaders(reveal.after)
    if not lady.alive:
        return book.fixed("postscript.out", who=seat)
    if topic in ABOUT_A_LEADER:
        return "" if leads else book.fixed("postscript.overtaken", who=seat)
    closer = lady.distance < min(ADRIFT, reveal.before[seat].distance)
    return book.fixed("postscript.recovered", who=seat) if leads or closer else ""
