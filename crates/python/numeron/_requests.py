"""Python's values as the fields of a request, and the way to its job."""

from __future__ import annotations

import json
import operator
import os
import warnings
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from . import _native
from ._fields import Done, Result
from ._native import Match, Options, View
from ._values import Kit, Means, Player, Row, Rows, Rules

# One more than any request takes, so that an endless iterator is refused.
_TOO_MANY = 1001

R = TypeVar("R", bound=Result)


def texts(rows: Iterable[Row] | Row) -> list[str]:
    """Rows or codes as text. A single one stands for a list of one."""

    def text(row: object) -> str:
        match row:
            case (call, (eat, bite)):
                # A minus sign would be read as the dash between the counts.
                return f"{call}=?{(eat, bite)}" if "-" in f"{eat}{bite}" else f"{call}={eat}-{bite}"
            case (call, int(eat)):
                return f"{call}={eat}"
            case _:
                return str(row)

    is_one = isinstance(rows, str) or not isinstance(rows, Iterable)
    return [str(rows)] if is_one else [text(row) for row in islice(rows, _TOO_MANY)]


class Request:
    """Gathers the fields of one request. A field that is None is left out."""

    def __init__(self, rules: Rules, **fields: object) -> None:
        self._rules = rules
        self._fields = {name: value for name, value in fields.items() if value is not None}
        self._functions: list[Player] = []

    def about(self, rows: Rows, theirs: Iterable[Row] = (), means: Means | None = None) -> Request:
        """Adds the game."""
        fields = self._fields
        fields["theirs"] = texts(theirs)
        fields["means"] = [
            (words, "-".join(map(str, meaning)) if isinstance(meaning, tuple) else str(meaning))
            for words, meaning in dict(means or {}).items()
        ]
        if isinstance(rows, View):
            fields["rows"], kits = rows._log()
            self._rules = {**rows.rules, **self._rules}
            fields.setdefault("their_kit", fields.get("kit", kits[1]))
            fields.setdefault("kit", kits[0])
        elif isinstance(rows, Match):
            fields["text"] = rows.to_json()
        elif isinstance(rows, os.PathLike):
            fields["path"] = os.fspath(rows)
        elif isinstance(rows, str):
            fields["text"] = rows or None
        else:
            fields["rows"] = texts(rows)
        return self

    def played_by(self, field: str, players: Player | list[Player] | None) -> Request:
        """Adds a player or several. A function is named by its place among the functions."""

        def name(player: Player) -> str | int:
            if not callable(player):
                return os.fspath(player) if isinstance(player, os.PathLike) else str(player)
            self._functions.append(player)
            return len(self._functions) - 1

        if players is not None:
            self._fields[field] = [*map(name, players)] if isinstance(players, list) else name(players)
        return self

    def entered_by(self, players: Mapping[str, Player] | Iterable[Player] | Player) -> Request:
        """Adds the players of a tournament, under any names that they are given."""
        if isinstance(players, Mapping):
            self._fields["names"], players = [*map(str, players)], players.values()
        if isinstance(players, str) or not isinstance(players, Iterable):
            players = [players]
        return self.played_by("players", [*islice(players, _TOO_MANY)])

    def candidates(self) -> list[str]:
        codes, notices = _native.candidates(self._json(), Options(self._rules))
        _warn(notices)
        return codes

    def run(
        self,
        job: str,
        kind: type[R],
        seed: int | None = None,
        move_time: float | None = None,
        threads: int | None = None,
    ) -> R:
        """The job's result. An interrupt is raised with what there was by then as its `result`."""
        options = Options(self._rules, seed, move_time, threads)
        ((fields, text, notices), games, file), interrupt = _native.run(
            job, self._json(), self._functions, options
        )
        result = kind(Done(fields, text, games, file))
        if interrupt is None:
            _warn(notices)
            return result
        vars(interrupt)["result"] = result
        if isinstance(interrupt, KeyboardInterrupt):
            interrupt.args = (f"{_native.headings()['stopped'][0]}\n{result}",)
        raise interrupt

    def _json(self) -> str:
        # JSON has no NaN and no infinity. As text they are refused by the name of their keyword.
        fields = json.loads(json.dumps(self._fields, default=_plain), parse_constant=str)
        return json.dumps(fields)


def kit(items: Kit | None) -> str | None:
    """Items with commas between them. An empty list is no items."""
    return None if items is None else ",".join(texts(items)) or "none"


def _plain(value: Any) -> object:
    """What JSON lacks a form for, such as a path or one of numpy's numbers."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return operator.index(value) if hasattr(value, "__index__") else str(value)


def _warn(notices: list[str]) -> None:
    for notice in notices:
        warnings.warn(notice, stacklevel=4)
