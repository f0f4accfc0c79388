"""The functions, which make a request of their keywords and give the answers their types."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Literal

from ._native import Match
from ._requests import Request, kit, texts
from ._results import Advice, Deduction, Evaluation, Review, Series, Solution, Tournament
from ._values import Kit, Means, OnIllegal, Player, Row, Rows, Rules

if TYPE_CHECKING:
    from typing_extensions import Unpack


def candidates(rows: Rows = (), *, means: Means | None = None, **rules: Unpack[Rules]) -> list[str]:
    """The codes that fit every row, in ascending order."""
    return Request(rules).about(rows, means=means).candidates()


def advise(
    rows: Rows = (),
    theirs: Iterable[Row] = (),
    *,
    strategy: Player | None = None,
    calls: Iterable[str] = (),
    top: int = 5,
    all_best: bool = False,
    to_move: Literal["me", "them"] | None = None,
    means: Means | None = None,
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
    request = Request(
        rules,
        calls=texts(calls),
        top=top,
        all_best=bool(all_best),
        to_move=to_move or ("next" if isinstance(rows, Match) else None),
        kit=kit(items),
        their_kit=kit(their_items),
    )
    return (
        request.about(rows, theirs, means)
        .played_by("strategy", strategy)
        .run("advise", Advice, seed, move_time)
    )


def explain(rows: Rows, *, means: Means | None = None, **rules: Unpack[Rules]) -> Deduction:
    """What the rows prove, step by step, as a person would reason."""
    return Request(rules).about(rows, means=means).run("explain", Deduction)


def review(
    rows: Rows,
    theirs: Iterable[Row] = (),
    *,
    items: Kit | None = None,
    means: Means | None = None,
    **rules: Unpack[Rules],
) -> Review:
    """Each move of a game against the best one."""
    return Request(rules, kit=kit(items)).about(rows, theirs, means).run("review", Review)


def evaluate(
    player: Player,
    *,
    games: int | None = None,
    on_illegal: OnIllegal = "raise",
    max_calls: int | None = None,
    seed: int | None = None,
    move_time: float | None = None,
    threads: int | None = None,
    **rules: Unpack[Rules],
) -> Evaluation:
    """The calls that a player takes over every secret, or over `games` random ones. A level is sampled.

    A game that is not hit within `max_calls` counts among the `failures`. With on_illegal="forfeit" so does
    one that ends in an illegal move or an exception.
    """
    request = Request(rules, games=games, on_illegal=on_illegal, max_calls=max_calls)
    return request.played_by("player", player).run("evaluate", Evaluation, seed, move_time, threads)


def arena(
    player: Player,
    opponent: Player,
    *,
    games: int | None = None,
    exhaustive: bool = False,
    items: Kit | None = None,
    their_items: Kit | None = None,
    on_illegal: OnIllegal = "raise",
    max_calls: int | None = None,
    save: str | PathLike[str] | None = None,
    seed: int | None = None,
    move_time: float | None = None,
    threads: int | None = None,
    **rules: Unpack[Rules],
) -> Series:
    """The results of `player` over `games` games, 1,000 by default, in which it takes each seat in turn.

    `save` is a folder for the games. A bot's forfeit is a warning, and so is a function's with
    on_illegal="forfeit". A player that has not hit within `max_calls` forfeits.
    """
    request = Request(
        rules,
        games=games,
        exhaustive=bool(exhaustive),
        kit=kit(items),
        their_kit=kit(their_items),
        on_illegal=on_illegal,
        max_calls=max_calls,
        save=save,
        tournament=False,
        keeps_games=True,
    )
    return request.played_by("players", [player, opponent]).run("arena", Series, seed, move_time, threads)


def tournament(
    players: Mapping[str, Player] | Iterable[Player] | str | PathLike[str],
    *,
    games: int | None = None,
    exhaustive: bool = False,
    items: Kit | None = None,
    on_illegal: OnIllegal = "forfeit",
    max_calls: int | None = None,
    save: str | PathLike[str] | None = None,
    report: str | PathLike[str] | None = None,
    seed: int | None = None,
    move_time: float | None = None,
    threads: int | None = None,
    **rules: Unpack[Rules],
) -> Tournament:
    """Every player against every other, `games` times. They are a list, a dictionary by name, or a folder.

    One that cannot play is left out with a warning. `report` is a file for a page of HTML.
    """
    request = Request(
        rules,
        tournament=True,
        games=games,
        exhaustive=bool(exhaustive),
        kit=kit(items),
        on_illegal=on_illegal,
        max_calls=max_calls,
        save=save,
        report=report,
    )
    return request.entered_by(players).run("arena", Tournament, seed, move_time, threads)


def solve(
    rows: Rows = (),
    *,
    objective: Literal["total", "worst", "fewest-longest"] = "total",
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

    "worst" asks for the least worst case first, "fewest-longest" for the fewest secrets that need the last
    call, and `against` for the most races won against that player.
    After `time_limit` seconds it gives the best so far, which is not `proven`.
    """
    request = Request(
        rules,
        objective=objective,
        max_calls=max_calls,
        possible_only=bool(possible_only),
        time_limit=time_limit,
    )
    return request.about(rows).played_by("against", against).run("solve", Solution, seed, move_time, threads)
