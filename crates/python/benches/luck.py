"""Holds the arena's adjusted score against exact ones over many seeds. Run it on a release build."""

import functools
import statistics
import sys
from collections import Counter, defaultdict

import numeron

SEEDS, GAMES = 200, 300
PAIRS = [("first", "minimax"), ("minimax", "most-parts"), ("race", "optimal"), ("random", "optimal")]
CODES = numeron.candidates()
REPLIES = {call: {secret: numeron.score(call, secret) for secret in CODES} for call in CODES}


@functools.cache
def at_random(candidates: tuple[str, ...]) -> dict[int, float]:
    """The secrets that take each number of calls, on average, if any candidate is called."""
    calls = candidates[:1] if len(candidates) == len(CODES) else candidates
    secrets: dict[int, float] = defaultdict(float, {1: 1})
    for call in calls:
        parts = defaultdict(list)
        for secret in candidates:
            parts[REPLIES[call][secret]].append(secret)
        for part in filter([call].__ne__, parts.values()):
            for length, count in at_random(tuple(part)).items():
                secrets[length + 1] += count / len(calls)
    return secrets


def exact_score(player: str, opponent: str) -> float:
    if player != "random":
        return numeron.arena(player, opponent, exhaustive=True).score
    theirs = Counter(len(game.calls) for game in numeron.evaluate(opponent).played)
    points = sum(
        count * their_count * ((own < other) + (own == other) / 2)
        for own, count in at_random(tuple(CODES)).items()
        for other, their_count in theirs.items()
    )
    return points / len(CODES) ** 2


def main() -> None:
    print(
        "| Players | Exact | Mean adjusted | Times narrower | Intervals that hold it |\n|---|---|---|---|---|"
    )
    missed = []
    for player, opponent in PAIRS:
        exact = exact_score(player, opponent)
        runs = [numeron.arena(player, opponent, games=GAMES, seed=seed, threads=1) for seed in range(SEEDS)]
        ends = [(run.interval, run.adjusted.interval) for run in runs]
        gain = statistics.mean((high - low) / (most - least) for (low, high), (least, most) in ends)
        held = statistics.mean(least <= exact <= most for _, (least, most) in ends)
        mean = statistics.mean(run.adjusted.score for run in runs)
        print(
            f"| `{player}`, `{opponent}` | {exact:.2%} | {mean:.2%} | {gain:.1f} | {held:.1%} |", flush=True
        )
        # An interval that holds in 95% of all seeds seldom holds in fewer than 91% of 200.
        if gain < 4 or held < 0.91:
            missed.append(f"{player} against {opponent}")
    if missed:
        sys.exit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
