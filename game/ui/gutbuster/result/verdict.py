"""The one verdict on a game with no opponent: against a friend, against par, or by accuracy."""

from typing import NamedTuple

from game.core.record import Record
from game.gutbuster.solo import rival_name, solo_of
from game.ui.gutbuster.attempts import Standing
from game.ui.gutbuster.words import against_par
from game.ui.toolkit.names import isolated

PRAISEWORTHY = 90  # per cent
PAR = "Par is what the expert bot scores on the same dice."
ACCURACY = "100% means that every choice was the best one."
NOTES = {
    Standing.LATER: "This daily was played later than its day.",
    Standing.PRACTICE: "This was practice. Only a first attempt counts.",
    Standing.BOT: "A bot played in this game, so it does not count.",
}


class Verdict(NamedTuple):
    line: str
    explanation: str
    good: bool = False


def by_par(score: int, par: int | None, working: bool) -> Verdict:
    if par is None:
        return Verdict("Working out par…" if working else "Par is not known", PAR)
    return Verdict(f"{against_par(score, par).capitalize()} ({par})", PAR, score >= par)


def by_accuracy(accuracy: int | None, working: bool) -> Verdict:
    if accuracy is None:
        return Verdict("Working out accuracy…" if working else "Accuracy is not known", ACCURACY)
    return Verdict(f"{accuracy}% accuracy", ACCURACY, accuracy >= PRAISEWORTHY)


def by_rival(record: Record, ours: int, theirs: int, standing: Standing) -> Verdict:
    """A challenge's headline, and any help that either player had."""
    name, rival = isolated(rival_name(record)), solo_of(record).rival
    assert rival
    if not standing.can_win:
        line = f"Practice: {ours} to {name}’s {theirs}"
    elif ours == theirs:
        line = f"A tie with {name}, at {ours}"
    elif ours > theirs:
        line = f"You beat {name}, {ours} to {theirs}!"
    else:
        line = f"{name} wins, {theirs} to {ours}"
    notes = (
        record.coached and "The coach helped you.",
        rival.coached and f"The coach helped {name}.",
        rival.practice and f"{name}’s game was practice, so this does not count between you.",
    )
    return Verdict(line, " ".join(it for it in notes if it), ours > theirs)
