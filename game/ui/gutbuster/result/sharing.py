"""A solo result as a message. It tells nothing of the dice."""

from game.core.match import Match
from game.core.record import Player, Record
from game.gutbuster import seeded
from game.gutbuster.moves import Move
from game.gutbuster.review import Grade, Review
from game.gutbuster.solo import Rival, rival_name, solo_of, with_solo
from game.gutbuster.state import AMBASSADOR_ROUNDS, State
from game.saves import link
from game.ui.gutbuster.words import against_par
from game.ui.screens import exporting
from game.ui.toolkit.phrases import counted, day, isolated
from game.ui.toolkit.screen import Ui

Game = Match[State, Move]

SQUARES = {
    Grade.BEST: "🟩",
    Grade.FINE: "🟩",
    Grade.SLIP: "🟨",
    Grade.MISTAKE: "🟧",
    Grade.BLUNDER: "🟥",
}


def share_daily(ui: Ui, match: Game, review: Review | None, par: int | None) -> None:
    about = "A square is a round: green if you chose well, down to red. Nothing shows the dice."
    exporting.share(ui, "#daily", about, daily_text(match, review, par))


def daily_text(match: Game, review: Review | None, par: int | None) -> str:
    record, score = match.record, match.state.eaters[0].score
    title = f"Gut Buster! daily, {day(solo_of(record).seed.removeprefix(seeded.DAILY_PREFIX))}"
    result = counted(score, "bite") + ("" if par is None else f", {against_par(score, par)}")
    lines = [title + " (practice)" * solo_of(record).practice, result]
    if review:
        lines[1] += f" · {review.accuracy[0] or 0:.0f}% accuracy"
        lines.append("".join(SQUARES[grade] for grade in _worst_by_round(match, review)))
    return "\n".join(lines)


def _worst_by_round(match: Game, review: Review) -> list[Grade]:
    worst = [Grade.BEST] * AMBASSADOR_ROUNDS
    for decision in sorted(review.decisions, key=lambda it: it.cost):
        worst[match.steps[decision.step - 1].state.turn.round - 1] = decision.grade
    return worst


def share_challenge(ui: Ui, match: Game, rival_score: int | None) -> None:
    record, score = match.record, match.state.eaters[0].score
    rival = Rival(
        record.names[0], seeded.choices_of(match), record.coached, solo_of(record).practice
    )
    sent = with_solo(
        Record(record.game, record.options, (Player(""),)), seed=solo_of(record).seed, rival=rival
    )
    theirs = (
        f" to {isolated(rival_name(record))}’s {rival_score}" if rival_score is not None else ""
    )
    exporting.share(
        ui,
        f"#challenge={link.pack(sent)}",
        "Whoever opens the link plays your dice, with your score running alongside.",
        f"I ate {counted(score, 'bite')}{theirs} in Gut Buster! Beat my score on these dice.",
    )
