"""Events as sentences, in either edition: for the reveal, the log and screen readers alike."""

from collections.abc import Iterator, Sequence

from game.bulimia.events import Tied, WeighedIn
from game.bulimia.pile import Effect
from game.bulimia.state import Pile, Reveal, leaders, living
from game.bulimia.talk.moves import Heckle
from game.bulimia.view import Public
from game.core.seating import SeatChanged, with_names
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.news.stories import promise_story
from game.ui.bulimia.news.turn_news import fact, printed_letters
from game.ui.table.log import Chapter
from game.ui.toolkit.names import in_sentences, isolated
from game.ui.toolkit.phrases import listed, seat_changed, signed

Names = Sequence[str]


def turn_title(turn: int, turns: int) -> str:
    return f"Turn {turn} of {turns}" if turn <= turns else f"Extra turn {turn - turns}"


def explain(edition: Edition, effect: Effect) -> str:
    """Why a card did what it did; nothing for one that simply worked."""
    known = edition.explanations
    words = known.get(f"{effect.card}.{effect.verdict}") or known.get(effect.verdict, "")
    return words.format(before=edition.figure(effect.weight - effect.change))


def effect_sentence(edition: Edition, pile: Pile, index: int, names: Names) -> str:
    effect, sender = pile.effects[index], pile.senders[index]
    source = "kept" if sender == pile.seat else f"from {names[sender]}"
    what = f"{edition.faces[effect.card].name} ({source}) {explain(edition, effect)}".strip()
    change = (
        f": {signed(effect.change)}, to {edition.figure(effect.weight)}" if effect.change else ""
    )
    return f"{what}{change}."


def pile_opening(edition: Edition, pile: Pile, names: Names) -> str:
    return f"{names[pile.seat]} starts at {edition.figure(pile.before)}."


def pile_ending(edition: Edition, pile: Pile, names: Names) -> str:
    lady, name = pile.after, names[pile.seat]
    if lady.fate:
        return edition.endings[lady.fate].sentence.format(name=name)
    return f"{name} ends at {edition.figure(lady.weight)}."


def verdict(edition: Edition, public: Public, names: Names) -> str:
    """Who has won after the last turn, or who is tied."""
    front = [names[seat] for seat in leaders(public.ladies)]
    if not public.outcome:
        return _tied(front)
    if not front:
        return edition.no_survivor
    if len(living(public.ladies)) == 1:
        return edition.sole_survivor.format(name=front[0])
    return f"{front[0]} wins!"


def _tied(names: Names) -> str:
    return f"{listed(names)} are tied, so everyone plays on."


def chapters(
    edition: Edition, moves: Sequence[Sequence[object]], turns: int, names_now: Names
) -> list[Chapter]:
    """The log, from the events of each move. Each is told under the names of that time."""
    book = [Chapter("The start", [])]
    for events, names in _with_makers(moves, names_now):
        for event in events:
            if isinstance(event, Reveal):
                book.append(Chapter(turn_title(event.turn, turns), []))
            book[-1].lines.extend(_lines(edition, event, names))
    return book


def names_by_turn(moves: Sequence[Sequence[object]], names_now: Names) -> list[tuple[str, ...]]:
    """For each finished turn, the names of whoever played it."""
    history = _with_makers(moves, names_now)
    return [names for events, names in history if any(isinstance(it, Reveal) for it in events)]


def _with_makers(
    moves: Sequence[Sequence[object]], names_now: Names
) -> Iterator[tuple[Sequence[object], tuple[str, ...]]]:
    """Like `with_names`, but a reveal names whoever played each hand, even if they then left."""
    played_by: dict[int, str] = {}
    for events, names in with_names(moves, names_now):
        for event in events:
            if isinstance(event, SeatChanged) and event.others_to_move:
                played_by.setdefault(event.seat, event.before)
        if any(isinstance(it, Reveal) for it in events):
            yield events, tuple(played_by.pop(seat, name) for seat, name in enumerate(names))
        else:
            yield events, names


def _lines(edition: Edition, event: object, plain_names: tuple[str, ...]) -> Iterator[str]:
    book, names = edition.phrasebook(plain_names), in_sentences(plain_names)
    match event:
        case WeighedIn(weights):
            yield from (
                f"{name}: {edition.figure(w)}." for name, w in zip(names, weights, strict=True)
            )
        case Reveal():
            for pile in event.piles:
                effects = (
                    effect_sentence(edition, pile, n, names) for n in range(len(pile.effects))
                )
                yield " ".join(
                    [
                        pile_opening(edition, pile, names),
                        *effects,
                        pile_ending(edition, pile, names),
                    ]
                )
            yield from (fact(book, promise_story(event, it)) for it in event.promises)
            yield from (_letter(it.byline, it.text) for it in printed_letters(book, event))
        case Tied(seats):
            yield _tied([names[seat] for seat in seats])
        case Heckle(seat, heckle):
            yield _letter(names[seat], book.quote(heckle))
        case SeatChanged():
            yield seat_changed(event)


def _letter(byline: str, text: str) -> str:
    return f"{byline} writes: {isolated(text)}"
