from collections import Counter
from itertools import combinations_with_replacement
from random import Random

from game.bulimia.bots.packed import CODES, effects, outcomes
from game.bulimia.cards import DECK, Card
from game.bulimia.pile import FATAL, Fate, resolve


def agrees_with_the_rules(weight, cards):
    after, fate, _ = resolve(weight, cards)
    expected = {None: after, Fate.WASTED_AWAY: FATAL, Fate.EXPLODED: -after}[fate]
    return outcomes(weight, [sum(CODES[card] for card in cards[1:])], cards[0]) == [expected]


def test_every_pile_that_the_deck_allows_resolves_as_the_rules_say():
    rng, deck = Random(0), Counter(DECK)
    piles = [
        cards
        for size in range(2, 7)
        for cards in combinations_with_replacement(Card, size)
        if all(cards.count(card) <= deck[card] for card in cards)
    ]
    assert len(piles) > 20_000
    for cards in piles:
        assert agrees_with_the_rules(rng.randrange(55, 260, 5), cards), cards


def test_piles_resolve_as_the_rules_say_at_every_weight():
    rng = Random(0)
    for weight in range(55, 400, 5):
        for _ in range(150):
            cards = rng.sample(DECK, rng.randint(2, 6))
            assert agrees_with_the_rules(weight, cards), (weight, cards)


def test_a_cards_effect_in_a_packed_pile_is_the_one_that_the_rules_give():
    rng = Random(0)
    for _ in range(3000):
        weight, (card, *others) = rng.randrange(100, 230, 5), rng.sample(DECK, 6)
        *_, expected = (it for it in resolve(weight, [card, *others]).effects if it.card is card)
        (found,) = effects(weight, [sum(CODES[it] for it in others)], card)
        assert found[:3] == expected[:3], (weight, card, others)
