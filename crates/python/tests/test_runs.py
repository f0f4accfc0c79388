"""Tournaments, and runs that outlast a player's failures and an interrupt."""

import itertools

import pytest

import numeron

SMALL = {"symbols": 5, "seed": 1}


def failing(every, how):
    """The lowest candidate, but for the first call of every so many games."""
    games = itertools.count(1)
    return lambda view: how() if not view.rows and next(games) % every == 0 else view.candidates[0]


def crash():
    raise ConnectionError("no answer")


def interrupt():
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("how", "kind", "words"), [(lambda: "hm", "illegal", '"hm"'), (crash, "crashed", "no answer")]
)
def test_failures_are_counted_and_every_game_is_kept(how, kind, words):
    result = numeron.evaluate(failing(5, how), games=50, on_illegal="forfeit", **SMALL)
    assert (result.games, result.failures, sum(result.by_calls), result.causes[0].kind) == (50, 10, 40, kind)
    assert [words in (game.failure or "") for game in result.played] == 10 * [
        False,
        False,
        False,
        False,
        True,
    ]
    assert result.interval[0] < result.mean == result.total / 40 < result.interval[1]
    with pytest.warns(UserWarning, match=words):
        series = numeron.arena(failing(5, how), "first", games=20, on_illegal="forfeit", **SMALL)
    assert (series.forfeits, len(series.matches)) == ([4, 0], 20)


def test_a_stuck_player_is_asked_only_up_to_max_calls():
    asked = []
    result = numeron.evaluate(lambda view: asked.append(1) or "012", max_calls=12, **SMALL)
    assert (result.failures, len(asked)) == (59, 59 * 12 + 1)
    for keywords in [{"max_calls": 0}, {"on_illegal": "ignore"}]:
        with pytest.raises(ValueError, match=next(iter(keywords))):
            numeron.evaluate("first", **keywords)


def test_an_interrupt_carries_what_was_played():
    for play in [
        lambda player: numeron.evaluate(player, games=50, on_illegal="forfeit", **SMALL),
        lambda player: numeron.arena(player, "first", **SMALL),
    ]:
        with pytest.raises(KeyboardInterrupt, match="last_value") as raised:
            play(failing(8, interrupt))
        assert (raised.value.result.games, raised.value.result.stopped) == (7, True)


def test_a_tournament_ranks_functions_and_names(lowest, tmp_path):
    players = {"mine": lowest, "broken": lambda view: crash(), "weak": "beginner", "best": "optimal"}
    with pytest.warns(UserWarning, match="broken is left out: .*ConnectionError"):
        result = numeron.tournament(players, games=100, report=tmp_path / "report.html", **SMALL)
    assert (result.players, result.standings[2].player) == (["mine", "weak", "best"], "weak")
    assert result.standings[2].score == pytest.approx((result.table[1][0] + result.table[1][2]) / 2)
    assert "mine" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert [
        place.rank for place in numeron.tournament([lowest, "first"], exhaustive=True, **SMALL).standings
    ] == [1, 1]


def test_only_a_function_that_follows_its_own_rows_is_counted_exactly(lowest):
    def exact(player):
        return numeron.arena(player, "race", exhaustive=True, symbols=4, equalise=True).by_seat

    assert exact(lowest) == exact("first")
    with pytest.raises(ValueError, match="otherwise in a duel"):
        exact(lambda view: view.candidates[-1 if len(view.their_candidates) == 1 and view.their_rows else 0])
