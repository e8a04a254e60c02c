"""A beat of the reveal: a pile's ordinary cards, and then the one that mattered with its sender."""

from collections.abc import Iterator, Sequence

from htpy import Node, blockquote, div, h2, li, ol, p, section, span, strong

from game.bulimia.history import keeps_promises, telling_card, without_card
from game.bulimia.pile import Fate
from game.bulimia.reveal_timing import Beat
from game.bulimia.state import Lady, Reveal, leaders
from game.core.tuples import with_item
from game.ui.bulimia import card_view, words
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.news.bot_talk import Reaction
from game.ui.bulimia.table.pile import promise_mark
from game.ui.toolkit.phrases import signed
from game.ui.toolkit.widgets import picture


def beat_view(
    edition: Edition, reveal: Reveal, beat: Beat, names: Sequence[str], reaction: Reaction | None
) -> Node:
    """What goes under the board. Nothing of a card that is still face down reaches the page."""
    pile, is_turned = beat.pile, beat.stage == "card"
    effect, sender = pile.effects[beat.card], pile.senders[beat.card]
    others = (
        li(class_={"dud": not other.change})[
            card_view.miniature(edition, other.card),
            picture(edition.portrait(by), "sender"),
            strong[signed(other.change)],
            promise_mark(keeps_promises(reveal, by, pile.seat)),
        ]
        for place, (by, other) in enumerate(zip(pile.senders, pile.effects, strict=True))
        if place != beat.card
    )
    if is_turned:
        card = div(class_=["card", card_view.family(effect.card)], id=f"turned-{pile.seat}")[
            card_view.face(edition, effect.card),
            promise_mark(keeps_promises(reveal, sender, pile.seat)),
        ]
    else:
        card = div(class_=["card", "face-down", {"held": beat.stage == "held"}])["?"]
    fate = is_turned and pile.after.fate
    return section(".landing", id=f"pile-{pile.seat}")[
        ol(".others", aria_hidden="true")[others],
        div(".culprit")[
            card,
            beat.stage != "others"
            and span(class_=["portrait", edition.colour(sender)])[
                picture(edition.portrait(sender))
            ],
            h2[caption(edition, beat, names)],
        ],
        div(".reaction")[
            fate and strong(".cry")[edition.endings[fate].cry],
            reaction and [picture(edition.portrait(reaction.seat)), blockquote[reaction.words]],
            beat.stage == "held" and p[_stakes(beat, names)],
        ],
    ]


def caption(edition: Edition, beat: Beat, names: Sequence[str]) -> str:
    """Who did what to the pile's owner, by the move that the board shows."""
    pile = beat.pile
    who, sender = names[pile.seat], names[pile.senders[beat.card]]
    if beat.stage != "card":
        return f"The last card for {who}" if beat.stage == "held" else f"Cards for {who}"
    is_own = pile.senders[beat.card] == pile.seat
    worse = pile.after.distance - without_card(pile, beat.card).distance
    if pile.effects[beat.card].change and not worse:  # it crossed the target
        worse = pile.after.distance - Lady(pile.before).distance
    if pile.after.fate and beat.card == telling_card(pile):
        return f"{who} is out, by this card!" if is_own else f"{sender} put {who} out!"
    if is_own:
        return f"{who} kept this"
    if worse < 0:
        return edition.moved_nearer.format(sender=sender, who=who)
    return f"{sender} hurt {who}" if worse else f"{sender} sent {who} this"


def _stakes(beat: Beat, names: Sequence[str]) -> str:
    """What the held card has to beat."""
    seat = beat.pile.seat
    others = with_item(beat.ladies, seat, beat.ladies[seat]._replace(fate=Fate.EXPLODED))
    if not (front := leaders(others)):
        return "Everyone else is out."
    if distance := others[front[0]].distance:
        return f"To win, {names[seat]} must be less than {distance} from 120."
    return f"To tie, {names[seat]} needs exactly 120."


def speech(edition: Edition, reveal: Reveal, beat: Beat, names: Sequence[str]) -> Iterator[str]:
    """What a screen reader says on a beat. The log has every card."""
    pile = beat.pile
    if beat.stage == "held":
        yield f"{caption(edition, beat, names)}. {_stakes(beat, names)}"
    elif beat.stage == "card":
        face = edition.faces[pile.effects[beat.card].card]
        yield f"{caption(edition, beat, names)}: {face.name}."
        breakers = (it for it in pile.senders if keeps_promises(reveal, it, pile.seat) is False)
        yield from (f"{names[it]} broke a promise." for it in breakers)
        yield words.pile_ending(edition, pile, names)


def cue(beat: Beat) -> str:
    """The sound for a beat of a pile."""
    pile = beat.pile
    if beat.stage != "card":
        return "finale" if beat.stage == "held" else "card"
    if pile.after.fate:
        return "blast" if pile.after.fate is Fate.EXPLODED else "farewell"
    change = pile.effects[beat.card].change
    return "rise" if change > 0 else "fall" if change < 0 else "dud"
