"""What the card game can tell a player, as data with no words. See docs/card-advice.md.

needs.needs(view)       what each conditional card needs on each seat, and how likely that is
coach.coach(view)       the chance to win, and a better arrangement with a reason
review.review(match)    a finished game: chances, turning point, costs, hindsight and luck
hindsight.try_again(…)  one hand played differently against what the others really sent

Each is a generator that pauses every few milliseconds. Each gives the same answer whenever it is
asked, and `needs` and `coach` know nothing but the view.
"""
