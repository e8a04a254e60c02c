"""What the card game can tell a player, as data with no words. See docs/card-bots.md.

needs.needs(view)       what each conditional card needs on each seat, and how likely that is
coach.coach(view)       the chance to win, and a better arrangement with a reason
review.review(match)    a finished game: chances, turning point, costs, hindsight and luck
hindsight.try_again(…)  one hand played differently against what the others really sent

The first three are generators that pause every few milliseconds. Each gives the same answer
whenever it is asked, and `needs` and `coach` know nothing but the view.
"""
