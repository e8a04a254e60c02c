"""The gossip sheet that comes out with each turn's results."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bulimia.state import Reveal, leaders
from game.bulimia.stock_lines import ADRIFT
from game.bulimia.talk.letters import Letter
from game.bulimia.talk.moves import Line, Words
from game.bulimia.talk.pacts import Pact
from game.bulimia.view import Public
from game.ui.bulimia.press.news import WORTH, News, news
from game.ui.bulimia.press.printer import Phrasebook, Printer

ABOUT_A_LEADER = ("boast", "leader", "favourite")
ABOUT_A_STRAGGLER = ("woe", "straggler", "outsider")
STORIES = 3
STALENESS = 15  # what a kind of story loses each time it is run


class Story(NamedTuple):
    fact: str  # what happened, in plain words
    headline: str
    standfirst: str

    @property
    def joke(self) -> str:
        """The headline and the standfirst, to run on in one line."""
        has_stop = self.headline.rstrip("”\u2069").endswith(tuple(".!?…"))
        return f"{self.headline}{'' if has_stop else '.'} {self.standfirst}"


class Quote(NamedTuple):
    author: int | None  # None if anonymous
    byline: str
    text: str
    postscript: str = ""  # the editor's, where the reveal has overtaken it


class PactReport(NamedTuple):
    pact: Pact
    text: str


class Obituary(NamedTuple):
    seat: int
    text: str


class Sheet(NamedTuple):
    turn: int
    masthead: str
    dateline: str
    lead: Story
    briefs: tuple[Story, ...]
    pacts: tuple[PactReport, ...]
    obituaries: tuple[Obituary, ...]
    letters: tuple[Quote, ...]
    heckles: tuple[Quote, ...]

    @property
    def items(self) -> int:
        """How many things it prints besides its lead."""
        return sum(map(len, (self.briefs, self.pacts, self.obituaries, self.letters, self.heckles)))


def front_page(sheet: Sheet, bots: Sequence[str | None]) -> Sheet:
    """A sheet cut down to its lead, its broken pacts and the letters that may be people's.

    Every anonymous letter stays, or its absence would show that a bot wrote it.
    """

    def by_people(quotes: tuple[Quote, ...]) -> tuple[Quote, ...]:
        return tuple(it for it in quotes if it.author is None or not bots[it.author])

    return sheet._replace(
        briefs=(),
        pacts=tuple(it for it in sheet.pacts if it.pact.breakers),
        obituaries=(),
        letters=by_people(sheet.letters),
        heckles=by_people(sheet.heckles),
    )


def sheets(printer: Printer, state: Public) -> Iterator[Sheet]:
    """A sheet for each reveal. They are made in order, as each avoids the earlier wordings."""
    book = printer.book
    for reveal in state.reveals:
        outcome = state.outcome if reveal is state.reveals[-1] else None
        lead, *briefs = _stories(printer, news(reveal, state.turns, outcome), reveal.turn)
        issue = "final" if outcome else "extra" if reveal.turn > state.turns else "regular"
        yield Sheet(
            reveal.turn,
            book.fixed("masthead"),
            book.fixed(f"dateline.{issue}", turn=reveal.turn),
            lead,
            tuple(briefs),
            tuple(PactReport(pact, report(book, pact)) for pact in reveal.pacts),
            tuple(_obituaries(printer, reveal)),
            tuple(_quotes(printer, reveal.letters, "byline.signed", reveal)),
            tuple(_quotes(printer, reveal.heckles, "byline.heckle", reveal)),
        )


def report(book: Phrasebook, pact: Pact) -> str:
    first, second = pact.parties
    kind = "pact.truce" if pact.target is None else "pact.plot"
    verdict = ("pact.kept", "pact.broken", "pact.both-broken")[len(pact.breakers)]
    terms = book.fixed(kind, who=first, other=second, target=pact.target)
    return f"{terms}: {book.fixed(verdict, who=pact.breakers or None)}"


def _stories(printer: Printer, found: list[News], turn: int) -> list[Story]:
    """The best few stories, each of a different kind and about a different player."""
    found = [item for item in found if printer.has(f"news.{item.kind}")]
    found.sort(key=lambda it: STALENESS * printer.used[f"news.{it.kind}"] - WORTH[it.kind])
    chosen: list[News] = []
    for item in found:
        covered = any(item.kind == it.kind or _subject(item) == _subject(it) for it in chosen)
        if not covered and not (chosen and item.kind == "quiet"):
            chosen.append(item)
    return [_story(printer, item) for item in chosen[:STORIES] or [News("none", {"turn": turn})]]


def _story(printer: Printer, item: News) -> Story:
    book, stem = printer.book, f"news.{item.kind}"
    joke = printer.fresh(stem, **item.slots) or book.fixed(stem, **item.slots)
    return Story(book.fixed(f"fact.{item.kind}", **item.slots), *joke.split("\n"))


def _subject(item: News) -> object:
    return item.slots.get("target" if item.kind == "ambush" else "who")


def _obituaries(printer: Printer, reveal: Reveal) -> Iterator[Obituary]:
    for pile in reveal.piles:
        if (fate := pile.after.fate) and (text := printer.fresh(f"obituary.{fate}", who=pile.seat)):
            yield Obituary(pile.seat, text)


def _quotes(
    printer: Printer, letters: Sequence[Letter], signed: str, reveal: Reveal
) -> Iterator[Quote]:
    pen_names = printer.book.wordings["byline.anonymous"]
    for place, (author, words) in enumerate(letters, start=printer.seed + reveal.turn):
        if text := printer.book.quote(words) or printer.fresh("illegible"):
            pen_name = pen_names[place % len(pen_names)]
            byline = pen_name if author is None else printer.book.fixed(signed, who=author)
            yield Quote(author, byline, text, _postscript(printer.book, author, words, reveal))


def _postscript(book: Phrasebook, author: int | None, words: Words, reveal: Reveal) -> str:
    """The editor's note on a letter that the reveal has made untrue, or "" if it has not."""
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
