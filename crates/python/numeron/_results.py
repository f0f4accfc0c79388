"""What the functions return. The fields are those of the program's JSON: see docs/researchers/scripts.md."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from os import PathLike
from typing import TYPE_CHECKING

from . import _html, _plots
from ._fields import Done, Fields, Result, frame
from ._native import Match, save

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame


class Chance(Fields):
    """A chance to win, a draw counting half. If it is exact, it is `wins` of `pairs` pairs of secrets."""

    chance: float
    exact: bool
    wins: float | None
    pairs: int | None


class Expected(Fields):
    """The calls still needed on average, the hit included."""

    calls: float
    proven: bool


class CallReport(Fields):
    """How one call would do. `parts` counts the candidates for each reply, such as "1-0"."""

    call: str
    possible: bool
    worst: int
    parts: dict[str, int]
    hit: float
    alike: int
    expected: Expected | None
    win: Chance | None


class ItemReport(Fields):
    """A use of an item, and the chance to win after it."""

    action: str
    win: Chance


class Memo(Fields):
    """Whether each symbol is "in", "out" or "open", and its chance at each position."""

    digits: list[str]
    chances: list[list[float]]


class Repair(Fields):
    """Another reply in one row, counted from 1, with which all rows would agree."""

    row: int
    reply: str
    clue: str
    remaining: int


class ReadRow(Fields):
    """A row as it was taken. One that came from no text has no `line`."""

    line: int | None
    side: str
    row: str


class SkippedLine(Fields):
    """A line of text that gave no row."""

    line: int
    text: str


class Read(Fields):
    """The rules and the rows as they were taken."""

    rules: dict[str, object]
    rows: list[ReadRow]
    skipped: list[SkippedLine]


class Advice(Result):
    """The call to make, which is None after a hit or a conflict, and all that is known."""

    read: Read
    call: str | None
    strategy: str
    reason: Fields
    over: bool
    estimate: bool
    remaining: int
    candidates: list[str]
    weights: dict[str, float] | None
    memo: Memo
    calls: list[CallReport]
    distinct: list[CallReport]
    advised: CallReport | None
    best: list[str] | None
    win: Chance | None
    to_move: str
    item: ItemReport | None
    items: list[ItemReport] | None
    defence: ItemReport | None
    conflict: list[int] | None
    conflict_in: str | None
    repairs: list[Repair] | None

    def to_frame(self) -> DataFrame:
        """A row for each of `calls`."""
        return frame(self._fields["calls"])


class Fact(Fields):
    """fact["is"] says that a symbol is "in" or "out", or "at" or "not-at" a position counted from 1."""

    symbol: str
    position: int | None


class Step(Fields):
    """One reason, the rows that it uses, counted from 1, and what follows from it."""

    technique: str
    rows: list[int]
    sentence: str
    facts: list[Fact]
    places: list[list[str]]
    memo: list[str]


class Deduction(Result):
    """What some rows prove, step by step."""

    read: Read
    remaining: int
    candidates: list[str]
    steps: list[Step]
    conclusion: str
    conflict: list[int] | None
    repairs: list[Repair] | None

    def to_frame(self) -> DataFrame:
        """A row for each step."""
        return frame(self._fields["steps"])


class Move(Fields):
    """One choice of "me" or "them": what it lost against the best, and what the reply gave."""

    by: str
    call: str
    row: str | None
    remaining: int
    best: str
    before: float
    loss: float
    luck: float
    after: float
    exact: bool
    grade: str
    ruled_out_by: str | None


class Review(Result):
    """Where a game was won and lost. `turning_point` is an index into `moves`."""

    read: Read
    race: bool
    moves: list[Move]
    chart: list[float]
    skill: int | None
    luck: float
    turning_point: int | None

    def plot(self, ax: Axes | None = None) -> Axes:
        """The chart, move by move."""
        return _plots.review(ax, self.chart, self.race, self.turning_point)

    def to_frame(self) -> DataFrame:
        """A row for each move."""
        return frame(self._fields["moves"])


class Tally(Result):
    """The calls that some games took. `by_calls` counts those that ended at call 1, 2 and so on."""

    total: int
    mean: float
    worst: int
    by_calls: list[int]
    secrets: int | None

    def _repr_html_(self) -> str:
        return _html.tally(self._text, self.by_calls or [])

    def plot(self, ax: Axes | None = None) -> Axes:
        """A bar for each number of calls."""
        return _plots.tally(ax, self.by_calls or [], self.mean, self._fields.get("failures", 0))


class Cause(Fields):
    """The `games` that one `kind` of failure has cost, and in `cause` the first of them."""

    kind: str
    games: int
    cause: str


class Attempt(Fields):
    """One game of an evaluation. Unless there is a `failure`, its last call is the secret."""

    secret: str
    calls: list[str]
    failure: str | None


class Evaluation(Tally):
    """A player's calls over all `secrets`, or over a sample of `games`. The figures leave out the `failures`.

    `played` has every game, and `hardest` the 20 longest.
    """

    games: int | None
    interval: list[float] | None
    proven: bool | None
    failures: int
    causes: list[Cause]
    stopped: bool
    played: list[Attempt]
    hardest: list[Match]

    def __init__(self, done: Done) -> None:
        super().__init__(done)
        self.hardest = done.games

    def to_frame(self) -> DataFrame:
        """A row for each game."""
        return frame(
            {"secret": game.secret, "length": len(game.calls), "calls": game.calls, "failure": game.failure}
            for game in self.played
        )


class Solution(Tally):
    """The best strategy that was found. Unless it is `feasible` there is none, and its figures are None."""

    feasible: bool | None
    proven: bool
    lower_bound: int | None
    nodes: int
    call: str | None
    worst_proven: bool | None
    longest: int | None
    longest_bound: int | None
    wins: int | None
    games: int | None
    score: float | None
    wins_bound: int | None
    sampled: bool | None
    interval: list[float] | None
    restricted_to: dict[str, bool | int | None] | None

    def to_frame(self) -> DataFrame:
        """The secrets that take each number of calls."""
        return frame({"calls": calls, "secrets": count} for calls, count in enumerate(self.by_calls or [], 1))

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the strategy of a whole game to a file, to play as "file:PATH". A better one is kept."""
        if not self.feasible:
            raise ValueError(str(self))
        save(path, self._file)


class Estimate(Fields):
    """A share of the points, and its 95% interval. A draw counts half."""

    score: float
    interval: list[float]


class Score(Estimate):
    """Results, and the score that they make."""

    games: int
    wins: int
    draws: int
    losses: int


class BySeat(Fields):
    """The results when calling first, and when calling second."""

    first: Score
    second: Score


class Pairing(Score):
    """A player's results against an opponent. `adjusted` has luck taken out, where that brings no bias."""

    player: str
    opponent: str
    exact: bool
    adjusted: Estimate | None
    by_seat: BySeat
    forfeits: list[int]
    causes: list[list[Cause]]
    stopped: bool


class Series(Result, Pairing):
    """The results of `arena`, and its games."""

    @cached_property
    def matches(self) -> list[Match]:
        """Every game, in order."""
        return list(self._matches())

    @cached_property
    def lost(self) -> list[Match]:
        """The first 20 games that the player lost."""
        return list(islice((game for game in self._matches() if game.winner not in (None, game.seat)), 20))

    def _matches(self) -> Iterator[Match]:
        return (Match._restore(record, 0, None) for record in (self._file or "").split("\n") if record)

    def _repr_html_(self) -> str:
        return _html.series(self)

    def plot(self, ax: Axes | None = None) -> Axes:
        """The score at each seat, at both, and without luck, each with its interval."""
        sheet = _plots.Sheet(ax)
        _, _, without_luck, score, *_ = sheet.words["standings"]
        scores = [self.by_seat.first, self.by_seat.second, self, self.adjusted]
        rows = zip([*sheet.words["seats"], without_luck], scores, strict=True)
        sheet.axes.set_title(f"{self.player} - {self.opponent}", parse_math=False, **sheet.font)
        return _plots.scores(
            sheet,
            [_plots.Range(label, row.score, row.interval) for label, row in rows if row is not None],
            score,
        )

    def to_frame(self) -> DataFrame:
        """A row for each seat."""
        return frame({"seat": seat, **score} for seat, score in self._fields["by_seat"].items())


class Place(Score):
    """One player's results against all others, each of whom counts the same."""

    rank: int
    player: str
    adjusted: Estimate | None
    forfeits: int
    causes: list[Cause]


class LeftOut(Fields):
    """A player that could not play."""

    player: str
    cause: str


class Tournament(Result):
    """The `standings`, best first, and in `table` the score of each of `players` against each other one."""

    players: list[str]
    standings: list[Place]
    table: list[list[float | None]]
    pairings: list[Pairing]
    left_out: list[LeftOut]
    stopped: bool

    def plot(self, ax: Axes | None = None) -> Axes:
        """The scores by which the players are ranked, with their intervals."""
        sheet = _plots.Sheet(ax)
        _, _, without_luck, score, *_ = sheet.words["standings"]
        ranked = [(place.player, place.adjusted or place) for place in self.standings]
        is_adjusted = any(pairing.adjusted and not pairing.exact for pairing in self.pairings)
        ranges = [_plots.Range(player, best.score, best.interval) for player, best in ranked]
        return _plots.scores(sheet, ranges, f"{score} ({without_luck})" if is_adjusted else score)

    def to_frame(self) -> DataFrame:
        """The standings."""
        columns = [
            "rank",
            "player",
            "score",
            "interval",
            "adjusted",
            "games",
            "wins",
            "draws",
            "losses",
            "forfeits",
        ]
        return frame({name: place[name] for name in columns} for place in self._fields["standings"])
