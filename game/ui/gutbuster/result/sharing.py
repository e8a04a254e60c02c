"""A solo result as a message. It tells nothing of the dice."""

from game.core.match import Match
from game.core.record import Player, Record
from game.gutbuster import seeded
from game.gutbuster.moves import Move
from game.gutbuster.review import Grade, Review
from game.gutbuster.solo import rival_name, solo_of, with_solo
from game.gutbuster.state import AMBASSADOR_ROUNDS, State
from game.saves import link
from game.ui.gutbuster.attempts import Standing
from game.ui.gutbuster.words import against_par
from game.ui.screens import exporting
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import counted, day
from game.ui.toolkit.screen import Ui

Game = Match[State, Move]

SQUARES = {
    Grade.BEST: "🟩",
    Grade.FINE: "🟩",
    Grade.SLIP: "🟨",
    Grade.MISTAKE: "🟧",
    Grade.BLUNDER: "🟥",
}


def share_daily(
    ui: Ui, match: Game, standing: Standing, review: Review | None, par: int | None
) -> None:
    date, score = seeded.day_of(match.record), match.state.eaters[0].score
    lines = [
        f"Gut Buster! daily, {day(date)}" + (f" ({standing.value})" if standing.value else ""),
        counted(score, "bite") + ("" if par is None else f", {against_par(score, par)}"),
    ]
    if review:
        lines.append("".join(SQUARES[grade] for grade in _worst_by_round(match, review)))
    about = "A square is a round: green if you chose well, down to red. Nothing shows the dice."
    exporting.share(ui, f"#daily={date}", about, "\n".join(lines))


def _worst_by_round(match: Game, review: Review) -> list[Grade]:
    worst = [Grade.BEST] * AMBASSADOR_ROUNDS
    for decision in sorted(review.decisions, key=lambda it: it.cost):
        worst[match.steps[decision.step - 1].state.turn.round - 1] = decision.grade
    return worst


def share_challenge(ui: Ui, match: Game, standing: Standing) -> None:
    """Share a game to be beaten. One that had a rival carries that game too, for its sender."""
    record, solo, score = match.record, solo_of(match.record), match.state.eaters[0].score
    own = seeded.as_rival(match)._replace(practice=not standing.can_win)
    theirs = seeded.rival_score(record)
    answers = solo.rival._replace(score=None) if solo.rival and theirs is not None else None
    blank = Record(record.game, record.options, (Player(""),))
    sent = with_solo(blank, seed=solo.seed, rival=own, answers=answers)
    aid = " It was practice." * own.practice + " The coach helped me." * own.coached
    if answers:
        name = isolated(rival_name(record))
        about = f"The link shows {name} both games. Anyone else who opens it plays your dice."
        aid += f" The coach helped {name}." * answers.coached
        words = f"I ate {counted(score, 'bite')} to {name}’s {theirs} in Gut Buster!{aid}"
    else:
        about = "Whoever opens the link plays your dice, with your score running alongside."
        words = f"I ate {counted(score, 'bite')} in Gut Buster!{aid} Beat my score on these dice."
    exporting.share(ui, f"#challenge={link.pack(sent)}", about, words)
