"""What every position and move is worth. docs/solver.md explains the method.

Higher is always better here: a chance of winning, a final score, or minus the final round.
"""
