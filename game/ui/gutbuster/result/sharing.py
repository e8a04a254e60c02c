"""A solo result as a message. It tells nothing of the dice."""

from game.core.bots import Work
from game.core.match import Match
from game.core.record import Player, Record
from game.gutbuster import seeded
from game.gutbuster.moves import Move
from game.gutbuster.race import Medal
from game.gutbuster.solo import rival_name, solo_of, with_solo
from game.gutbuster.state import AMBASSADOR_ROUNDS, State
from game.saves import link
from game.ui.gutbuster.attempts import Standing
from game.ui.gutbuster.notes import reviewed
from game.ui.gutbuster.words import MEDALS
from game.ui.screens import exporting
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import counted, day
from game.ui.toolkit.screen import Ui

Game = Match[State, Move]

MEDAL_EMOJI = ("", "🥉", "🥈", "🥇")
SQUARES = {"best": "🟩", "fine": "🟩", "slip": "🟨", "mistake": "🟧", "blunder": "🟥"}  # by grade


def squares_of(match: Game) -> Work[str]:
    """A square for each round of a solo game, in the colour of its worst decision."""
    worst = [SQUARES["best"]] * AMBASSADOR_ROUNDS
    for decision in sorted((yield from reviewed(match)).decisions, key=lambda it: it.cost):
        worst[match.steps[decision.step - 1].state.turn.round - 1] = SQUARES[decision.grade.value]
    return "".join(worst)


def share_daily(ui: Ui, match: Game, standing: Standing, medal: Medal | None, squares: str) -> None:
    date, bites = seeded.day_of(match.record), counted(match.state.eater.score, "bite")
    lines = [
        f"Gut Buster! daily, {day(date)}" + (f" ({standing.value})" if standing.value else ""),
        f"{MEDAL_EMOJI[medal]} {MEDALS[medal]}, {bites}" if medal else bites,
        squares,
    ]
    about = "Nothing in it gives the dice away."
    exporting.share(ui, f"#daily={date}", about, "\n".join(filter(None, lines)))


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
