"""Functions and bots as players: alone, in the arena and in a match."""

import copy
import json
import pickle
import sys

import pytest

import numeron


def test_a_function_plays_every_secret_once(lowest):
    result = numeron.evaluate(lowest)
    assert (result.total, result.worst, result.secrets) == (3792, 9, 720)
    built_in = numeron.evaluate("first")
    assert result == built_in
    assert list(map(str, result.hardest)) == list(map(str, built_in.hardest))
    assert [len(game.view().history) for game in result.hardest[:3]] == [9, 9, 8]
    assert numeron.evaluate(lowest, game="baseball") == numeron.evaluate("first", game="baseball")
    assert numeron.evaluate(lowest, games=50, seed=1) == numeron.evaluate("first", games=50, seed=1)


def test_a_function_scores_as_the_strategy_that_it_copies(lowest, tmp_path):
    series = numeron.arena(lowest, "classic", games=200, seed=1, save=tmp_path)
    assert series.by_seat == numeron.arena("first", "classic", games=200, seed=1, threads=2).by_seat
    assert (series.player, series.games, series.score) == ("lowest", 200, series.wins / 200)
    assert len(series.lost) == 20
    assert all(game.over and game.winner != game.seat for game in series.lost)
    saved = sorted(tmp_path.glob("*-loss.json"))
    assert len(saved) == series.losses
    assert json.loads(saved[0].read_text()) == json.loads(series.lost[0].to_json())
    assert numeron.review(saved[0]) == numeron.review(series.lost[0])
    assert numeron.arena("optimal", "minimax", exhaustive=True).games == 2 * 720 * 720


def test_a_function_may_use_items():
    phases = set()

    def eager(view):
        phases.add(view.phase)
        return view.options[-1] if view.options else view.candidates[0]

    series = numeron.arena(eager, eager, games=20, items="double,highlow,shuffle", seed=1)
    assert (phases, series.forfeits) == ({"call", "defend", "demand"}, [0, 0])


def test_a_players_own_exception_reaches_the_caller():
    class Mine(Exception):
        pass

    def broken(view):
        raise Mine

    for play in [
        lambda: numeron.evaluate(broken),
        lambda: numeron.arena("classic", broken),
        lambda: numeron.advise(strategy=broken),
        lambda: numeron.Match().step(broken),
    ]:
        with pytest.raises(Mine) as raised:
            play()
        assert raised.traceback[-1].name == "broken"


def test_an_illegal_move_says_what_was_asked_and_what_came(lowest):
    with pytest.raises(ValueError, match=r'secret 012: its move "None" is illegal.*\n.*asked for a call'):
        numeron.evaluate(lambda view: None)
    with pytest.raises(ValueError, match="secret 013: .* called 012 20 times in a row"):
        numeron.evaluate(lambda view: "012")
    with pytest.raises(ValueError, match=r'its move "BBRG" is illegal. .*\bB\b'):
        numeron.evaluate(lambda view: "BBRG", game="hit-and-blow")
    with pytest.raises(ValueError, match='asked for "pass", or a defence item'):
        numeron.arena(lowest, "classic", items="shuffle", seed=1)


@pytest.mark.parametrize(
    "terms",
    [
        {"items": "double,target,shuffle"},
        {"items": "highlow,target,change", "equalise": True},
        {"symbols": 4, "repeats": True},
        {"game": "hit-and-blow"},
    ],
)
def test_the_example_bot_never_forfeits(example_bot, terms):
    assert numeron.arena(example_bot, "casual", games=30, seed=1, move_time=60, **terms).forfeits == [0, 0]


def test_the_example_bot_finds_every_secret_with_repeats(example_bot):
    assert numeron.evaluate(example_bot, symbols=4, repeats=True, move_time=60).secrets == 64


def test_a_bots_forfeit_is_a_warning():
    with pytest.warns(UserWarning, match='answered the greeting with "1"'):
        series = numeron.arena(f"cmd:'{sys.executable}' -c print(1)", "first", games=1, move_time=60)
    assert series.forfeits == [1, 0]


def test_a_match_is_stepped_through(lowest):
    match = numeron.Match("017", "718", items="slash")
    assert match.play("slash") == ["slash=7"]
    assert match.play("012") == ["012=1-0"]
    with pytest.raises(ValueError, match="not in the kit"):
        match.play("double")
    assert (match.turn, match.step(lowest)) == ("second", ["012=2-0"])

    view = match.view()
    assert (view.seat, view.secret, view.phase) == ("first", "017", "call")
    assert (view.rows, view.history, view.their_rows) == (
        ["slash=7", "012=1-0"],
        [("012", (1, 0))],
        ["012=2-0"],
    )
    assert (view.items, view.their_items, view.options, match.view("second").phase) == (
        [],
        ["slash"],
        [],
        None,
    )
    assert view.candidates == numeron.candidates(view.rows, **view.rules) == numeron.candidates(view)
    assert view.their_candidates == numeron.candidates(["012=2-0"])
    assert view.codes == numeron.candidates()
    assert sum(view.weights) == pytest.approx(1)
    for reply, group in view.split("718").items():
        assert group == [code for code in view.candidates if numeron.score("718", code) == reply]
    assert sum(map(len, view.split("718").values())) == len(view.candidates)
    assert "718" not in str(match)

    assert match.play("718") == ["718=3-0"]
    assert (match.over, match.winner, match.turn) == (True, "first", None)
    with pytest.raises(ValueError, match="over"):
        match.step("master")


def test_results_and_matches_can_be_pickled_and_copied(lowest):
    result, series = numeron.evaluate(lowest), numeron.arena(lowest, "classic", games=10, seed=1)
    same_result, same_series = pickle.loads(pickle.dumps((result, series)))
    assert (same_result, str(same_result.hardest[0])) == (result, str(result.hardest[0]))
    assert (same_series, str(same_series.lost[0])) == (series, str(series.lost[0]))
    match = numeron.Match(seed=1)
    assert copy.deepcopy(match).step("casual") == match.step("casual")


def test_named_players_finish_a_match_that_repeats_with_its_seed(example_bot):
    def played(second):
        match = numeron.Match(seed=7, move_time=60, game="mastermind")
        while not match.over:
            match.step("casual" if match.turn == "first" else second)
        return match

    assert played("classic").to_json() == played("classic").to_json()
    assert played(example_bot).winner is not None
