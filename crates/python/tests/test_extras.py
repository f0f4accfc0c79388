"""Pictures, tables and Gymnasium."""

import sys

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from matplotlib import pyplot

import numeron
import numeron.env


def test_pictures_and_tables_hold_the_figures(lowest):
    evaluation, solution = numeron.evaluate("minimax", symbols=5), numeron.solve(symbols=5)
    for tally in [evaluation, solution]:
        assert [bar.get_height() for bar in tally.plot().patches] == tally.by_calls
    assert evaluation.to_frame()["length"].sum() == evaluation.total
    assert list(solution.to_frame()["secrets"]) == solution.by_calls

    tournament = numeron.tournament({r"$\nope$": lowest, "weak": "beginner"}, games=40, symbols=5, seed=1)
    axes, table = tournament.plot(), tournament.to_frame()
    axes.figure.canvas.draw()
    assert (
        [label.get_text() for label in axes.get_yticklabels()]
        == list(table["player"])
        == [r"$\nope$", "weak"]
    )
    assert list(axes.containers[0][0].get_xdata()) == list(table["adjusted_score"])

    series = numeron.arena(lowest, "beginner", games=20, symbols=5, seed=1)
    assert series.plot().containers[0][0].get_xdata()[-1] == series.adjusted.score
    assert series.to_frame()["wins"].sum() == series.wins
    review, (_, own) = numeron.review(series.matches[0]), pyplot.subplots()
    assert review.plot(own) is own
    assert (list(own.lines[0].get_ydata()), len(review.to_frame())) == (review.chart, len(review.moves))
    assert len(numeron.advise(["012=0-1"], top=3).to_frame()["expected_calls"]) == 3
    assert "sentence" in numeron.explain(["012=0-0"]).to_frame()
    pyplot.close("all")


def test_a_missing_package_names_its_extra(monkeypatch):
    result = numeron.evaluate("first", symbols=4)
    for module in ["matplotlib.pyplot", "pandas", "gymnasium"]:
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, "numeron.env")
    for use, extra in [
        (result.plot, "plot"),
        (result.to_frame, "plot"),
        (lambda: __import__("numeron.env"), "rl"),
    ]:
        with pytest.raises(ImportError, match=rf'pip install "numeron\[{extra}\]"'):
            use()


RULES = [
    {},
    {"game": "mastermind"},
    {"no_leading_zero": True, "repeat_calls": True, "eat_only": True, "equalise": True},
]


@pytest.mark.parametrize("name", ["Solo", "Duel"])
@pytest.mark.parametrize("rules", RULES)
def test_an_environment_passes_the_checker_and_its_masks_follow_the_rows(name, rules):
    env = gymnasium.make(f"numeron/{name}-v0", render_mode="ansi", **rules)
    check_env(env.unwrapped)
    codes, rows, is_over = env.unwrapped.codes, [], False
    assert codes == numeron.Match(**rules).view().codes
    _, info = env.reset(seed=1)
    while not is_over:
        assert info["action_mask"].all()
        assert [codes[at] for at in info["candidates"].nonzero()[0]] == numeron.candidates(rows, **rules)
        assert "???" in env.render()
        action = env.action_space.sample(info["candidates"])
        *_, is_over, _, info = env.step(action)
        rows.append((codes[action], info["reply"].eat if "eat_only" in rules else info["reply"]))
    assert rows[-1][0] in env.render()
    for action in [0, -1, len(codes)]:
        with pytest.raises(ValueError, match="action" if action else "over"):
            env.step(action)


def returns(env, games):
    for seed in range(games):
        (_, info), total, is_over = env.reset(seed=seed), 0, False
        while not is_over:
            _, reward, is_over, _, info = env.step(info["candidates"].argmax())
            total += reward
        yield total


def test_the_rewards_are_the_calls_and_the_result(lowest):
    # With two codes, a call hits at once or leaves one. So the first seat wins three games in four.
    tiny = {"digits": 2, "symbols": 2}
    assert set(returns(gymnasium.make("numeron/Solo-v0", **tiny), 20)) == {-1, -2}
    for seat, mean in [("first", 0.5), ("second", -0.5), (None, 0)]:
        duel = gymnasium.make("numeron/Duel-v0", opponent=lowest, seat=seat, **tiny)
        assert sum(returns(duel, 400)) / 400 == pytest.approx(mean, abs=0.15)
        assert list(returns(duel, 20)) == list(returns(duel, 20))
    assert list(duel.unwrapped.observe(numeron.Match(**tiny).view("second"))) == [1, 1, 1, 1, 1]
