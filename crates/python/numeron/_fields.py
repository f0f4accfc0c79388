"""JSON objects as objects with attributes."""

from __future__ import annotations

import functools
import json
import typing
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _html
from ._extras import optional
from ._native import Match

if TYPE_CHECKING:
    from pandas import DataFrame


class Done(NamedTuple):
    """What a job gives: its JSON, its text, any games to show, and any strategy file or records."""

    json: str
    text: str
    games: list[Match]
    file: str | None


class Fields:
    """The fields of a JSON object, as attributes and by name. One that does not apply is None."""

    def __init__(self, fields: dict[str, Any]) -> None:
        hints = self._hints()
        vars(self).update(dict.fromkeys(hints))
        vars(self).update((name, _typed(value, hints.get(name))) for name, value in fields.items())
        self._fields = fields

    @classmethod
    @functools.cache
    def _hints(cls) -> dict[str, Any]:
        return typing.get_type_hints(cls)

    def to_dict(self) -> dict[str, Any]:
        """The fields in plain lists and dictionaries, as the program prints them with --json."""
        return self._fields

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fields) and self._fields == other._fields

    def __repr__(self) -> str:
        plain = (f"{name}={value!r}" for name, value in self._fields.items() if _is_plain(value))
        return f"<{type(self).__name__} {', '.join(plain)}>"


class Result(Fields):
    """Fields that also print as the program's text, and display in a notebook."""

    def __init__(self, done: Done) -> None:
        super().__init__(json.loads(done.json))
        self._text, self._file = done.text, done.file

    def __str__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return _html.preformatted(self._text)


def frame(rows: Iterable[dict[str, Any]]) -> DataFrame:
    """JSON objects as a table. An inner object's fields get columns, as do the two ends of an interval."""

    def cells(fields: dict[str, Any], prefix: str = "") -> Iterable[tuple[str, Any]]:
        for name, value in fields.items():
            if name == "interval":
                yield from zip([f"{prefix}low", f"{prefix}high"], value, strict=True)
            elif isinstance(value, dict) and name != "parts":
                yield from cells(value, f"{prefix}{name}_")
            else:
                yield prefix + name, value

    return typing.cast("DataFrame", optional("pandas", "plot").DataFrame([dict(cells(row)) for row in rows]))


def _is_plain(value: object) -> bool:
    return not isinstance(value, list | dict)


def _typed(value: Any, hint: Any) -> Any:
    """The value with each object in it made the class that its annotation names."""
    if _is_plain(value):
        return value
    if type(None) in typing.get_args(hint):
        hint = typing.get_args(hint)[0]
    if isinstance(value, list):
        element = next(iter(typing.get_args(hint)), None)
        return [_typed(each, element) for each in value]
    return dict(value) if typing.get_origin(hint) is dict else (hint or Fields)(value)
