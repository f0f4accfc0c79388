"""The functions, which gather their keywords for the extension and give its answers their types."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING, Literal

from . import _native
from ._native import Options
from ._results import Advice, Deduction, Evaluation, Review, Series, Solution
from ._values import Kit, Player, Row, Rows, Rules

if TYPE_CHECKING:
    from typing_extensions import Unpack


def candidates(rows: Rows = (), **rules: Unpack[Rules]) -> list[str]:
    """The codes that fit every row, in ascending order."""
    return _native.candidates(rows, Options(rules))


def advise(
    rows: Rows = (),
    theirs: Iterable[Row] = (),
    *,
    strategy: Player | None = None,
    calls: Iterable[str] = (),
    top: int = 5,
    all_best: bool = False,
    to_move: Literal["me", "them"] | None = None,
    items: Kit | None = None,
    their_items: Kit | None = None,
    seed: int | None = None,
    move_time: float | None = None,
    **rules: Unpack[Rules],
) -> Advice:
    """The best call after your rows and the opponent's, or the call of any player given as `strategy`.

    The `top` calls are reported, or in their place the `calls` that you want to compare. It is your move,
    unless `to_move` or a match says otherwise.
    """
    asked = dict(
        theirs=theirs,
        strategy=strategy,
        calls=calls,
        top=top,
        all_best=all_best,
        to_move=to_move,
        items=items,
        their_items=their_items,
    )
    return Advice(_native.advise(rows, asked, Options(rules, seed, move_time)))


def explain(rows: Rows, **rules: Unpack[Rules]) -> Deduction:
    """What the rows prove, step by step, as a person would reason."""
    return Deduction(_native.explain(rows, Options(rules)))


def review(
    rows: Rows, theirs: Iterable[Row] = (), *, items: Kit | None = None, **rules: Unpack[Rules]
) -> Review:
    """Each move of a game against the best one."""
    return Review(_native.review(rows, theirs, items, Options(rules)))


def evaluate(
    player: Player,
    *,
    games: int | None = None,
    seed: int | None = None,
    move_time: float | None = None,
    threads: int | None = None,
    **rules: Unpack[Rules],
) -> Evaluation:
    """The calls that a player takes over every secret, or over `games` random ones. A level is sampled."""
    return Evaluation(*_native.evaluate(player, games, Options(rules, seed, move_time, threads)))


def arena(
    player: Player,
    opponent: Player,
    *,
    games: int | None = None,
    exhaustive: bool = False,
    items: Kit | None = None,
    their_items: Kit | None = None,
    save: str | PathLike[str] | None = None,
    seed: int | None = None,
    move_time: float | None = None,
    threads: int | None = None,
    **rules: Unpack[Rules],
) -> Series:
    """The results of `player` over `games` games, 1,000 by default, in which it takes each seat in turn.

    `save` is a folder for the games. A bot's forfeit is a warning, and a function's illegal move an error.
    """
    asked = dict(games=games, exhaustive=exhaustive, items=items, their_items=their_items, save=save)
    shown, lost, forfeits = _native.arena(player, opponent, asked, Options(rules, seed, move_time, threads))
    for forfeit in forfeits:
        warnings.warn(forfeit, stacklevel=2)
    return Series(shown, lost)


def solve(
    rows: Rows = (),
    *,
    objective: Literal["total", "worst"] = "total",
    against: Player | None = None,
    max_calls: int | None = None,
    possible_only: bool = False,
    time_limit: float | None = None,
    seed: int | None = None,
    move_time: float | None = None,
    threads: int | None = None,
    **rules: Unpack[Rules],
) -> Solution:
    """Finds and proves the strategy with the fewest calls for the candidates that the rows leave.

    "worst" asks for the least worst case first, and `against` for the most races won against that player.
    After `time_limit` seconds it gives the best so far, which is not `proven`.
    """
    asked = dict(
        objective=objective,
        against=against,
        max_calls=max_calls,
        possible_only=possible_only,
        time_limit=time_limit,
    )
    return Solution(*_native.solve(rows, asked, Options(rules, seed, move_time, threads)))
