"""Times a player that is written in Python, and fails if a target is missed. Run it on a release build."""

import statistics
import sys
import time

import gymnasium

import numeron
import numeron.env

ROUNDS = 5


def lowest(view):
    return view.candidates[0]


def score_all():
    codes = numeron.candidates()
    return [numeron.score(call, secret) for call in codes for secret in codes]


def step_solo():
    env = gymnasium.make("numeron/Solo-v0", digits=3)
    _, info = env.reset(seed=1)
    for _ in range(50_000):
        *_, terminated, _, info = env.step(info["candidates"].argmax())
        if terminated:
            _, info = env.reset()


# What is timed, and its target in seconds.
JOBS = [
    ("`evaluate(lowest)`, 720 secrets", lambda: numeron.evaluate(lowest), 0.1),
    (
        '`arena(lowest, "classic")`, 10,000 games',
        lambda: numeron.arena(lowest, "classic", games=10_000, seed=1),
        3,
    ),
    ("`Solo-v0` at 3 digits, 50,000 steps and their resets", step_solo, 1),
    ("`score` for all 518,400 pairs of codes", score_all, None),
]


def cpu_seconds(job):
    started = time.process_time()
    job()
    return time.process_time() - started


def main():
    print("| Job | CPU seconds | Target |\n|---|---|---|")
    missed = []
    for name, job, target in JOBS:
        seconds = statistics.median(cpu_seconds(job) for _ in range(ROUNDS))
        print(f"| {name} | {seconds:.3f} | {target or ''} |")
        if target and seconds >= target:
            missed.append(name)
    if missed:
        sys.exit(f"Too slow: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
