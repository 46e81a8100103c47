"""Checks TOML against typed tables, and words each fault for the person who wrote the file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import zip_longest
from typing import Annotated, Any, TypeVar

import msgspec

_Table = TypeVar("_Table")
Flag = Annotated[bool, msgspec.Meta(description="true or false")]
TABLES = msgspec.Meta(description="a list of tables, each under its name in double brackets")


class Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The `description` of a field's type completes "must be ..." in messages."""


class TableError(ValueError):
    def __init__(self, message: str, path: Sequence[str | int] = ()) -> None:
        super().__init__(message)
        self.path = tuple(path)  # the keys and positions that lead to the fault


def read_table(data: object, kind: type[_Table]) -> _Table:
    """A field of a type that msgspec does not know is made by that type's `read`."""
    try:
        return msgspec.convert(data, kind, dec_hook=lambda own, value: own.read(value))
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        steps = re.findall(r"\.([\w-]+)|\[(\d+)\]", place)
        raise _explained(problem, [key or int(n) for key, n in steps], data, kind) from None


def _explained(problem: str, path: list[str | int], value: Any, kind: type) -> TableError:
    info: Any = msgspec.inspect.type_info(kind)
    key, wanted = "", ""
    for step in path:
        value, info = value[step], _inner(info, step)
        if isinstance(step, str):
            key, wanted = step, _description(info)
    kinds = _alternatives(info)
    if found := re.fullmatch("Object contains unknown field `(.*)`", problem, re.DOTALL):
        keys = [field.encode_name for each in kinds for field in getattr(each, "fields", ())]
        return TableError(f"unknown key {found[1]!r}{near_miss(found[1], keys)}", [*path, found[1]])
    if found := re.fullmatch("Object missing required field `(.*)`", problem):
        return TableError(f"'{found[1]}' is missing", path)
    if choices := [choice for each in kinds for choice in getattr(each, "values", ())]:
        return TableError(f"'{key}' cannot be {value!r}{near_miss(value, choices)}", path)
    problem = f"must be {wanted}, not {value!r}" if wanted else problem
    return TableError(f"'{key}' {problem}", path)


def _description(info: Any) -> str:
    schemas = (getattr(each, "extra_json_schema", {}) for each in getattr(info, "types", [info]))
    return next((schema["description"] for schema in schemas if schema), "")


def _alternatives(info: Any) -> list[Any]:
    if hasattr(info, "type"):  # annotated
        return _alternatives(info.type)
    return [each for own in getattr(info, "types", ()) for each in _alternatives(own)] or [info]


def _inner(info: Any, step: str | int) -> Any:
    kinds = _alternatives(info)
    if isinstance(step, int):
        return next(each.item_type for each in kinds if hasattr(each, "item_type"))
    fields = (field for each in kinds for field in getattr(each, "fields", ()))
    return next(field.type for field in fields if field.encode_name == step)


def near_miss(word: object, choices: Iterable[object]) -> str:
    names = {str(choice): choice for choice in choices}
    if isinstance(word, str) and names.get(word, word) != word:
        return f"; write {word} without quotes"
    close = get_close_matches(word, names, n=1) if isinstance(word, str) else []
    return f"; did you mean {names[close[0]]!r}?" if close else f"; choose from {', '.join(names)}"


def line_of(path: Sequence[str | int], text: str, start: int = 1) -> int:
    """The line that a path leads to, from `start` on, as far as it shows. TOML keeps no places."""
    lines = list(enumerate(text.split("\n"), 1))
    for key, position in zip_longest(path, path[1:]):
        if isinstance(key, str):
            pattern = rf"\s*(\[+\s*([\w-]+\.)*)?{re.escape(key)}\s*[=\].]"
            found = [number for number, line in lines[start - 1 :] if re.match(pattern, line)]
            start = next(iter(found[position if isinstance(position, int) else 0 :]), start)
    return start
