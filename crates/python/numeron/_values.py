"""The plain values that go in and come out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from ._native import Match, View


class Reply(NamedTuple):
    """The digits of a call that are in the right place, and those that are elsewhere in the secret.

    With `eat_only` the second are not told, and `bite` is always 0.
    """

    eat: int
    bite: int


class Rules(TypedDict, total=False):
    """The keywords that choose a game. Without them it is Numer0n: 3 distinct digits from 0-9."""

    game: str
    digits: int
    symbols: int
    alphabet: str
    colours: str | Sequence[str]
    colors: str | Sequence[str]
    repeats: bool
    no_leading_zero: bool
    repeat_calls: bool
    eat_only: bool
    equalise: bool
    house: str | Sequence[str]


Seat: TypeAlias = Literal["first", "second"]
Kit: TypeAlias = str | Sequence[str]
"""Items, as "slash,target" or ["slash", "target"]."""
Means: TypeAlias = Mapping[str, str | int | tuple[int, int]]
"""What some words of a log mean: a reply, as "1-0" or (1, 0), or "eat", "bite" or "skip"."""
Row: TypeAlias = str | tuple[str, int | tuple[int, int]]
"""Something learnt, as "012=0-1", "highlow=LHL" or ("012", (0, 1))."""
Rows: TypeAlias = Iterable[Row] | str | PathLike[str] | View | Match
"""Rows, the text of a log, the path of a log or a record, a view or a match."""
Player: TypeAlias = str | PathLike[str] | Callable[[View], str]
"""A function of its view, a bot's file, or a name: a level, a strategy, "cmd:COMMAND" or "file:STRATEGY"."""
OnIllegal: TypeAlias = Literal["raise", "forfeit"]
"""What follows a player's illegal move or exception: an error, or only the loss of that game."""
