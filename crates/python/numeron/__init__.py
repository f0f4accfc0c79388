"""Write and measure players for Numer0n, Bulls and Cows and Mastermind.

>>> def lowest(view):
...     return view.candidates[0]
>>> evaluate(lowest).total
3792

The rules are keywords of every function: game, digits, symbols, alphabet, colours, repeats, no_leading_zero,
repeat_calls, eat_only, equalise and house.
Bad input raises ValueError with the cause.
"""

from ._functions import advise, arena, candidates, evaluate, explain, review, solve, tournament
from ._native import VERSION, Match, View, score, set_language
from ._results import Advice, Deduction, Evaluation, Review, Series, Solution, Tournament
from ._values import Player, Reply, Rules

__version__ = VERSION
__all__ = [
    "Advice",
    "Deduction",
    "Evaluation",
    "Match",
    "Player",
    "Reply",
    "Review",
    "Rules",
    "Series",
    "Solution",
    "Tournament",
    "View",
    "advise",
    "arena",
    "candidates",
    "evaluate",
    "explain",
    "review",
    "score",
    "set_language",
    "solve",
    "tournament",
]
