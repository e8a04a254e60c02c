from itertools import islice
from random import Random
from statistics import fmean

from game.core.bots import finish
from game.gutbuster import habits, puzzles, rules
from game.gutbuster.moves import Bank, Bust, Roll, Will
from game.gutbuster.solver.worth import best_move, worth_of_moves


def made(level, count=16):
    return [finish(puzzles.make(number, level)) for number in range(count)]


def test_each_has_one_clearly_best_answer_by_the_exact_solver():
    for level in range(len(puzzles.LEVELS)):
        found = made(level)
        for puzzle in found:
            worths = finish(worth_of_moves(puzzle.state))
            assert puzzle.appraisal.exact
            assert puzzle.appraisal.best == best_move(puzzle.state, worths)
            assert max(worths.values()) - min(worths.values()) >= (
                0.02 if puzzle.appraisal.unit == "chance" else 3
            )
        assert {type(it.appraisal.best) for it in found} == {Roll, Bank, Will, Bust}


def test_they_grow_closer_and_then_fool_a_rule_of_thumb():
    *plain, last = (made(level) for level in range(len(puzzles.LEVELS)))
    margins = [fmean(it.margin for it in found) for found in plain]
    assert margins == sorted(margins, reverse=True)

    def fooled(found):
        return sum(habits.normal(it.state, Random(0)) != it.appraisal.best for it in found)

    assert [fooled(found) for found in plain] == [0, 0, 0]
    assert fooled(last) > len(last) / 2


def test_no_puzzle_asks_whether_to_bank_a_certain_result():
    positions = puzzles._positions(Random(0))
    banks = (it for it in positions if Bank() in rules.legal_moves(it) and not it.unopposed)
    endings = [*islice((it for it in banks if rules.apply(it, Bank())[0].outcome), 60)]
    assert {it.turn.seat in rules.apply(it, Bank())[0].outcome.winners for it in endings} == {
        True,
        False,
    }
    decided = (it for it in endings if len(rules.apply(it, Bank())[0].outcome.winners) == 1)
    assert not any(finish(puzzles.puzzle_at(it)) for it in decided)
