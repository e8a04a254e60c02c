"""One hand in a review. What the player knew comes first; hindsight and luck are labelled apart."""

from dataclasses import replace
from typing import NamedTuple

from htpy import Node, h2, p, section, strong

from game.bulimia.advice.figure import Figure
from game.bulimia.advice.hindsight import last_to_play
from game.bulimia.advice.review import Decision
from game.bulimia.moves import Move
from game.bulimia.state import State
from game.bulimia.view import View, view_of
from game.core.match import Match
from game.play.seat import Players
from game.ui.bulimia import odds, words
from game.ui.bulimia.comparison import Column, by_seat, comparison, reason_line
from game.ui.bulimia.editions.edition import Edition
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import action

Game = Match[State, Move]


class PlayedHand(NamedTuple):
    match: Game
    decision: Decision
    view: View  # as the player saw it
    players: Players  # at that time

    @property
    def name(self) -> str:
        return isolated(self.players.names[self.decision.seat])

    @property
    def turn(self) -> str:
        return words.turn_title(self.decision.turn, self.view.turns)


def played_hand(match: Game, decision: Decision) -> PlayedHand:
    state = last_to_play(match, decision.turn, decision.seat)
    names = words.names_by_turn(match.events, match.names)[decision.turn - 1]
    players = Players(names, match.record.avatars, (None,) * len(names))
    view = replace(view_of(state, decision.seat), press=None)
    return PlayedHand(match, decision, view, players)


def judgement(edition: Edition, hand: PlayedHand) -> Node:
    """The hand as the coach would have judged it then, beside any better arrangement."""
    advice, names = hand.decision.advice, hand.players.names
    better, columns = advice.better, [Column("Played", by_seat(advice.gifts))]
    verb = "was" if advice.chance.reliable else "looked"
    lines = [f"From what {hand.name} knew, the chance to win {verb} {odds.chance(advice.chance)}."]
    if better is None:
        lines.append("Nothing was much better.")
    else:
        columns.append(Column("Coach", by_seat(better.gifts)))
        lines.append(odds.gain(better.chance, advice.cost))
        lines.append(reason_line(edition, better.reason, names, hand.view.seat, hand.name))
    table = comparison(edition, hand.view, names, columns, better.reason if better else None)
    return [p[" ".join(lines)], table]


def hindsight(edition: Edition, hand: PlayedHand) -> Node:
    if not (found := hand.decision.hindsight):
        return None
    columns = [
        Column("Played", by_seat(hand.decision.advice.gifts)),
        Column("Would win", by_seat(found.gifts)),
    ]
    told = (
        f" {hand.turn}. With what the others really sent, this would have won. {hand.name} could "
        f"not know that. Of the {found.arrangements} ways to place the cards, {found.winning} won."
    )
    return [
        p[strong(".tag")["Hindsight"], told],
        comparison(edition, hand.view, hand.players.names, columns),
    ]


def luck(hand: PlayedHand) -> Node:
    change, before = hand.decision.luck, hand.decision.advice.chance
    after = Figure(before.value + change.value, change.reliable)
    ended = hand.decision.turn == len(hand.match.state.reveals)
    if not hand.match.state.reveals[hand.decision.turn - 1].after[hand.view.seat].alive:
        told = f"The others’ cards put {hand.name} out."
    elif ended:
        told = f"The others’ cards settled it, and {hand.name} {'won' if after.value else 'lost'}."
    elif abs(change.value) < odds.NOTICEABLE:
        told = "The others’ cards and the next deal changed almost nothing."
    else:
        way = "raised" if change.value > 0 else "lowered"
        size = f"to {odds.chance(after)}" if after.reliable else odds.difference(change)
        told = f"The others’ cards and the next deal {way} the chance {size}."
    return p[strong(".tag")["Luck"], f" {hand.turn}. {told}"]


def try_button(hand: PlayedHand) -> Node:
    decision = hand.decision
    return action(
        f"Try turn {decision.turn} again", "refresh", tap("try_again", decision.turn, decision.seat)
    )


def hand_panels(edition: Edition, hand: PlayedHand) -> Node:
    return [
        section(".panel")[h2[f"{hand.name}’s choice"], judgement(edition, hand), try_button(hand)],
        section(".panel")[h2["What came of it"], luck(hand), hindsight(edition, hand)],
    ]
