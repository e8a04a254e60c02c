"""The reveal of a last turn: a row for each player, and the last cards one at a time."""

from collections.abc import Iterator, Sequence

from htpy import Node, button, div, h2, li, ol, p, section, small, span, strong

from game.bulimia.reveal_progress import RevealProgress
from game.bulimia.reveal_timing import Beat
from game.bulimia.state import Lady, leaders
from game.ui.bulimia import card_view, words
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.table.stage import landed_card, source_and_effect
from game.ui.toolkit.messages import memoised_view, tap
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.phrases import listed
from game.ui.toolkit.widgets import picture, player_name, unseen

OPENING = "The last turn!", "One card in each pile stays hidden."
SORTING = "One card to go!", "Whoever is nearest to 120 goes last."


def last_turn_view(edition: Edition, names: Sequence[str], beat: Beat, can_turn: bool) -> Node:
    moment = beat.moment
    ranking = _ranking(moment)
    ahead = _best_finished(moment) if moment.stage in ("held", "decider") else []
    in_focus = beat.new_cards or moment.stage == "held"
    rows = (
        li(
            class_={"lit": place == moment.place and in_focus},
            style=f"--shift:{ranking.index(place) - place}",
        )[
            _row(
                edition,
                names[pile.seat],
                moment.of_pile(place),
                beat.new_cards * (place == moment.place),
                pile.seat in ahead,
            )
        ]
        for place, pile in enumerate(moment.reveal.piles)
    )
    return [
        ol(".contenders", aria_label="Standings")[rows],
        section(class_=["spotlight", moment.stage])[
            _showpiece(edition, beat, can_turn), _commentary(edition, in_sentences(names), beat)
        ],
    ]


def spoken(edition: Edition, names: Sequence[str], beat: Beat) -> Iterator[str]:
    """What a screen reader says on this beat. The log has every card."""
    moment, pile = beat.moment, beat.moment.pile
    if moment.stage == "held":
        yield from _stakes(names, moment)
    elif not beat.new_cards:
        yield from OPENING if moment.stage == "piles" else SORTING
    elif not moment.pile_is_done:
        yield f"{names[pile.seat]}: {edition.figure(moment.lady.weight)}."
    else:
        yield words.effect_sentence(edition, pile, moment.cards_shown - 1, names)
        yield words.pile_ending(edition, pile, names)


def _ranking(moment: RevealProgress) -> list[int]:
    """The piles' places, nearest first. Rows move only as a stage begins."""

    def standing(place: int) -> tuple[bool, int]:
        pile = moment.reveal.piles[place]
        if moment.stage == "piles":
            lady = Lady(pile.before)
        elif moment.stage == "decider":
            lady = pile.after
        else:
            lady = Lady(pile.effects[-2].weight, pile.effects[-2].fate)
        return not lady.alive, lady.distance

    return sorted(range(len(moment.reveal.piles)), key=standing)


def _best_finished(moment: RevealProgress) -> list[int]:
    """The seats that are nearest, of those whose cards are all face up."""
    piles = moment.reveal.piles
    done = [pile for place, pile in enumerate(piles) if moment.of_pile(place).pile_is_done]
    return [done[it].seat for it in leaders(tuple(pile.after for pile in done))]


def _row(edition: Edition, name: str, moment: RevealProgress, new: int, ahead: bool) -> Node:
    pile, lady, shown = moment.pile, moment.lady, moment.cards_shown
    cards = (
        span(class_={"new": n >= shown - new}, style=f"--nth:{n - shown + new}")[
            card_view.miniature(edition, pile.effects[n].card),
            moment.keeps_pacts(n) is False and picture("dagger", "broken"),
        ]
        if n < shown
        else span[span(".mini.back")]
        for n in range(len(pile.effects))
    )
    return div(class_=[edition.colour(pile.seat), {"out": not lady.alive, "ahead": ahead}])[
        picture(edition.portrait(pile.seat, lady)),
        span(".who")[player_name(name)],
        span(".minis", aria_hidden="true")[cards],
        _figure(pile.seat, lady.weight, words.gap(edition, lady)),
        ahead and [picture("crown", "crown"), unseen(", nearest of those who have finished")],
    ]


@memoised_view
def _figure(seat: int, weight: int, gap: str) -> Node:
    """It has an id, so that a new figure is a new element and is animated."""
    return span(".reached", id=f"seat-{seat}-at-{weight}")[strong[weight], unseen(", "), small[gap]]


def _showpiece(edition: Edition, beat: Beat, can_turn: bool) -> Node:
    moment, pile = beat.moment, beat.moment.pile
    if moment.stage == "held":
        sender = pile.senders[-1]
        control = button(tap("turn_over"), aria_label="Turn it over") if can_turn else div
        return div(".showpiece")[
            control(class_="last-card", style=f"--wait:{beat.milliseconds / 1000}")[
                span(class_=["sender", edition.colour(sender)])[picture(edition.portrait(sender))],
                strong["?"],
            ]
        ]
    if moment.stage == "piles" or not beat.new_cards:
        return edition.gauge(moment.ladies, pile.seat if beat.new_cards else None)
    return ol(".showpiece.fan", id=f"last-card-{pile.seat}", aria_hidden="true")[
        landed_card(edition, moment, moment.cards_shown - 1)
    ]


def _commentary(edition: Edition, names: Sequence[str], beat: Beat) -> Node:
    moment, pile = beat.moment, beat.moment.pile
    detail: Node
    if moment.stage == "held":
        title, detail = _stakes(names, moment)
    elif moment.stage == "piles":
        title, detail = OPENING[0], _broken_promise(names, beat) or OPENING[1]
    elif not beat.new_cards:
        title, detail = SORTING
    else:
        title = words.pile_ending(edition, pile, names)
        detail = source_and_effect(edition, names, pile, moment.cards_shown - 1)
    return div(".commentary")[h2[title], p[detail]]


def _broken_promise(names: Sequence[str], beat: Beat) -> str | None:
    """The words for the dagger on one of this beat's cards, if any has one."""
    moment = beat.moment
    breakers = (moment.pile.senders[n] for n in beat.landing if moment.keeps_pacts(n) is False)
    return next((f"{names[it]} broke a promise." for it in breakers), None)


def _stakes(names: Sequence[str], moment: RevealProgress) -> tuple[str, str]:
    """Whose the held card is, and what it has to beat."""
    owner, ahead = names[moment.pile.seat], _best_finished(moment)
    title = f"The last card goes to {owner}."
    if not ahead:
        return title, "Everyone else is out."
    distance = moment.ladies[ahead[0]].distance
    rivals = listed(names[it] for it in ahead) if len(ahead) < 3 else f"{len(ahead)} players"
    if not distance:
        return title, f"It takes exactly 120 to tie with {rivals}."
    return title, f"To beat {rivals}: less than {distance} away."
