"""Events as sentences, in either edition: for the reveal, the log and screen readers alike."""

from collections.abc import Iterator, Sequence

from game.bulimia.events import Tied, WeighedIn
from game.bulimia.pile import Effect
from game.bulimia.reveal_timing import Beat, Bots
from game.bulimia.state import Lady, Pile, Reveal, leaders, living
from game.bulimia.talk.moves import Heckle
from game.bulimia.view import Public
from game.core.seating import SeatChanged, with_names
from game.ui.bulimia.editions.edition import Edition
from game.ui.table.log import Chapter
from game.ui.toolkit.names import in_sentences, isolated
from game.ui.toolkit.phrases import listed, seat_changed, signed

Names = Sequence[str]

PACT_VERDICTS = {True: "Promise kept", False: "Promise broken"}


def turn_title(turn: int, turns: int) -> str:
    return f"Turn {turn} of {turns}" if turn <= turns else f"Extra turn {turn - turns}"


def explain(edition: Edition, effect: Effect) -> str:
    """Why a card did what it did; nothing for one that simply worked."""
    known = edition.explanations
    words = known.get((effect.card, effect.verdict)) or known.get((None, effect.verdict), "")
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


def pile_speech(edition: Edition, beat: Beat, names: Names, bots: Bots) -> Iterator[str]:
    """What a screen reader says on a beat of an ordinary turn.

    A pile is spoken once it has landed, as cards land faster than speech. Of a bot's pile, which
    passes quickly, only the people's cards are spoken.
    """
    moment, pile = beat.moment, beat.moment.pile
    if not beat.landing.start and (bots[pile.seat] or not beat.new_cards):
        yield pile_opening(edition, pile, names)
    if moment.pile_is_done:
        for card, sender in enumerate(pile.senders):
            if not (bots[pile.seat] and bots[sender]):
                yield effect_sentence(edition, pile, card, names)
                if (kept := moment.keeps_pacts(card)) is not None:
                    yield f"{PACT_VERDICTS[kept]}."
        yield pile_ending(edition, pile, names)


def gap(edition: Edition, lady: Lady) -> str:
    """A lady's distance from the ideal in words, or how the lady went out."""
    if lady.fate:
        return edition.endings[lady.fate].label
    return f"{lady.distance} away" if lady.distance else "exactly"


def change(before: Lady, after: Lady) -> str:
    moved = after.weight - before.weight
    return f"{signed(moved)} this turn" if moved else "no change"


def state_of_play(edition: Edition, state: Public, names: Names) -> str:
    if state.outcome:
        return verdict(edition, state, names)
    ahead = [names[seat] for seat in leaders(state.ladies)]
    if len(state.reveals) >= state.turns:
        return _tied(ahead)
    return f"{listed(ahead)} {'leads' if len(ahead) == 1 else 'share the lead'}."


def _tied(names: Names) -> str:
    return f"{listed(names)} are tied, so everyone plays on."


def verdict(edition: Edition, state: Public, names: Names) -> str:
    assert state.outcome
    if not state.outcome.winners:
        return edition.no_survivor
    [winner] = state.outcome.winners
    if len(living(state.ladies)) == 1:
        return edition.sole_survivor.format(name=names[winner])
    return f"{names[winner]} wins!"


def chapters(
    edition: Edition, moves: Sequence[Sequence[object]], turns: int, names_now: Names
) -> list[Chapter]:
    """The log, from the events of each move. Each is told under the names of that time."""
    book = [Chapter(edition.opening, [])]
    for events, names in _with_makers(moves, names_now):
        for event in events:
            if isinstance(event, Reveal):
                book.append(Chapter(turn_title(event.turn, turns), []))
            book[-1].lines.extend(_lines(edition, event, in_sentences(names)))
    return book


def names_by_turn(moves: Sequence[Sequence[object]], names_now: Names) -> list[tuple[str, ...]]:
    """For each finished turn, the names of whoever played it."""
    history = _with_makers(moves, names_now)
    return [names for events, names in history if any(isinstance(it, Reveal) for it in events)]


def _with_makers(
    moves: Sequence[Sequence[object]], names_now: Names
) -> Iterator[tuple[Sequence[object], tuple[str, ...]]]:
    """Like `with_names`, but a reveal names whoever sealed each hand, even if they then left."""
    sealed_by: dict[int, str] = {}
    for events, names in with_names(moves, names_now):
        for event in events:
            if isinstance(event, SeatChanged) and event.others_to_move:
                sealed_by.setdefault(event.seat, event.before)
        if any(isinstance(it, Reveal) for it in events):
            yield events, tuple(sealed_by.pop(seat, name) for seat, name in enumerate(names))
        else:
            yield events, names


def _lines(edition: Edition, event: object, names: Names) -> Iterator[str]:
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
            yield from map(edition.gazette(names).report, event.pacts)
        case Tied(seats):
            yield _tied([names[seat] for seat in seats])
        case Heckle(seat, heckle):
            yield f"{names[seat]} writes: {isolated(edition.gazette(names).quote(heckle))}"
        case SeatChanged():
            yield seat_changed(event)
