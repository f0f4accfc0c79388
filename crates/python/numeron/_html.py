"""Games and results in a notebook. Every word comes from the engine, in the chosen language."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

from ._native import Match, View, headings

if TYPE_CHECKING:
    from ._results import Score, Series


def preformatted(text: str) -> str:
    return f"<pre>{escape(text)}</pre>"


def view(view: View) -> str:
    return _boards(view._boards())


def match(match: Match) -> str:
    return _boards(match._boards()) + _sentences(match._ending() or "")


def tally(text: str, by_calls: Sequence[int]) -> str:
    def row(calls: int, count: int) -> str:
        bar = f'<div style="width:{16 * count / max(by_calls):.2f}em;height:1em;background:#3b82c4"></div>'
        return f"{_cells([calls, count])}<td>{bar}</td>"

    rows = [row(calls, count) for calls, count in enumerate(by_calls, 1)]
    return _sentences(text) + (_table(_cells([*headings()["tally"], ""], "th"), rows) if rows else "")


def series(series: Series) -> str:
    words = headings()

    def row(seat: str, score: Score) -> str:
        interval = words["exact"][0] if series.exact else " - ".join(f"{end:.1%}" for end in score.interval)
        return _cells(
            [seat, score.games, score.wins, score.draws, score.losses, f"{score.score:.1%}", interval]
        )

    rows = map(row, words["seats"], [series.by_seat.first, series.by_seat.second, series])
    title, _, rest = str(series).partition("\n")
    return _sentences(title) + _table(_cells(words["arena"], "th"), rows) + _sentences(rest)


def _sentences(text: str) -> str:
    """A result's text without its table, whose lines are indented."""
    return "".join(f"<p>{escape(line)}</p>" for line in text.splitlines() if not line.startswith(" "))


def _boards(boards: Iterable[tuple[str, list[list[str]]]]) -> str:
    title = '<th colspan="3" style="text-align:left">{}</th>'
    tables = "".join(_table(title.format(escape(name)), map(_cells, rows)) for name, rows in boards)
    return f'<div style="display:flex;flex-wrap:wrap;gap:2em;align-items:flex-start">{tables}</div>'


def _cells(cells: Iterable[object], tag: str = "td") -> str:
    return "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells)


def _table(heading: str, rows: Iterable[str]) -> str:
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table style="margin:0"><thead><tr>{heading}</tr></thead><tbody>{body}</tbody></table>'
