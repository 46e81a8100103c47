"""The format of a timing file, and the check of a file against it. See docs/timing.md.

A stored file must stay readable: within one FORMAT, keys and classes may be added, as long as
a file without them still loads.
"""

from __future__ import annotations

import tomllib
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from typing import Any

from beatwise.isa_models.base.timing_classes import TimingClass

FORMAT = 1
CORE_NAMES = ("cortex-m55", "cortex-m4", "cortex-m3")
CONFIDENCES = ("documented", "quoted", "measured", "peer", "fit", "guess")
PENALTIES = (
    "taken_branch",
    "direct_branch",
    "register_branch",
    "loaded_branch",
    "straddling_target",
    "straddling_transfer",
    "loop_entry",
    "unaligned_access",
)
_MOST = 64  # cycles; the solver's model grows with each figure
_ENDING_EARLY = {TimingClass.DIVIDE, TimingClass.MULTIPLY_LONG, TimingClass.MULTIPLY_LONG_ADD}
_SCATTERED = {TimingClass.VECTOR_GATHER, TimingClass.VECTOR_SCATTER}

Table = dict[str, Any]
_Check = Callable[[Any], Any]  # returns the value to keep


class TimingFileError(ValueError):
    """What is wrong with a timing file, and in which of its tables."""

    def __init__(self, message: str, table: str = "", position: int = 0) -> None:
        super().__init__(message)
        self.table, self.position = table, position

    def line_in(self, text: str) -> int | None:
        """The line on which the table starts."""
        lines = enumerate(text.split("\n"), 1)
        starts = [number for number, line in lines if line.strip().startswith(f"[[{self.table}]]")]
        return starts[self.position] if self.position < len(starts) else None


def _whole(low: int, high: int = _MOST) -> _Check:
    def check(value: Any) -> int:
        if type(value) is not int or not low <= value <= high:
            raise ValueError(f"must be a whole number from {low} to {high}, not {value!r}")
        return value

    return check


def _fraction(value: Any) -> float:
    if type(value) not in (int, float) or not 0 <= value <= 8:
        raise ValueError(f"must be a number from 0 to 8, not {value!r}")
    return float(value)


def _text(value: Any) -> str:
    if not isinstance(value, str) or not value.strip() or not value.isprintable():
        raise ValueError(f"must be one line of text, not {value!r}")
    return value


def _flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"must be true or false, not {value!r}")
    return value


def _one_of(choices: Collection[Any]) -> _Check:
    def check(value: Any) -> Any:
        if not any(value == choice and type(value) is type(choice) for choice in choices):
            raise ValueError(f"cannot be {value!r}{_hint(value, choices)}")
        return value

    return check


def _hint(word: Any, choices: Collection[Any]) -> str:
    names = [str(choice) for choice in choices]
    close = get_close_matches(word, names, n=1) if isinstance(word, str) else []
    return f"; did you mean '{close[0]}'?" if close else f"; choose from {', '.join(names)}"


def _classes(value: Any) -> frozenset[TimingClass]:
    if isinstance(value, dict) and value.keys() == {"except"}:
        return frozenset(TimingClass) - _classes(value["except"])
    if not isinstance(value, list):
        raise ValueError("must be a list of classes, or { except = [...] }")
    names = [member.value for member in TimingClass]
    for name in value:
        if name not in names:
            raise ValueError(f"has the unknown class {name!r}{_hint(name, names)}")
    return frozenset(map(TimingClass, value))


_EVIDENCE: dict[str, _Check] = {"source": _text, "confidence": _one_of(CONFIDENCES)}
# For each kind of table, the keys that it must have and those that it may have.
_TABLES: dict[str, tuple[dict[str, _Check], dict[str, _Check]]] = {
    "timing": (
        {"classes": _classes},
        {
            "issue": _whole(0),
            "issue_per_word": _fraction,
            "fastest": _whole(1),
            "accesses_per_cycle": _whole(1, 16),
            "banks": _whole(1, 16),
            "pipe": _text,
            "occupancy": _whole(1),
            "latency": _whole(1),
            "writeback_latency": _whole(1),
        },
    ),
    "forwarding": (
        {
            "producers": _classes,
            "consumers": _classes,
            "result": _one_of(("value", "writeback")),
            "operand": _one_of(("address", "data", "shifted")),
            "cycles": _whole(-_MOST),
        },
        {},
    ),
    "hazard": (
        {"name": _text, "first": _classes, "second": _classes, "distance": _whole(1, 16)},
        {"bank_bytes": _one_of((4, 8, 16, 32)), "writes_back": _flag},
    ),
    "penalty": ({"name": _one_of(PENALTIES), "cycles": _whole(0)}, {}),
    "pairing": ({"first": _classes, "second": _classes}, {"one_simple": _flag}),
}


def read_tables(text: str) -> Table:
    """The file's keys, checked, with a list of tables under each name of a table."""
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise TimingFileError(f"this is not TOML: {error}") from None
    version = data.get("format")
    if type(version) is int and version > FORMAT:
        raise TimingFileError(f"format {version} needs a newer beatwise; this one reads {FORMAT}")
    required = {"format": _one_of((FORMAT,)), "core": _one_of(CORE_NAMES)}
    optional: dict[str, _Check] = {"inherit": _flag} | dict.fromkeys(_TABLES, _rows)
    try:
        top = _checked(data, required, optional)
    except ValueError as error:
        raise TimingFileError(str(error)) from None
    return top | {kind: _tables(kind, top.get(kind, [])) for kind in _TABLES}


def _rows(value: Any) -> list[Table]:
    if not isinstance(value, list) or not all(isinstance(row, dict) for row in value):
        raise ValueError("must be a list of tables, each under its name in double brackets")
    return value


def _tables(kind: str, rows: list[Table]) -> list[Table]:
    required, optional = _TABLES[kind]
    tables: list[Table] = []
    for position, row in enumerate(rows):
        try:
            table = _checked(row, required | _EVIDENCE, optional)
            _check_sense(kind, table, tables)
        except ValueError as error:
            raise TimingFileError(f"[[{kind}]]: {error}", kind, position) from None
        tables.append({key: table[key] for key in table if key not in _EVIDENCE})
    return tables


def _checked(row: Table, required: Mapping[str, _Check], optional: Mapping[str, _Check]) -> Table:
    checks, table = {**required, **optional}, {}
    for key, value in row.items():
        if key not in checks:
            raise ValueError(f"unknown key {key!r}{_hint(key, checks)}")
        try:
            table[key] = checks[key](value)
        except ValueError as error:
            raise ValueError(f"'{key}' {error}") from None
    if missing := [key for key in required if key not in row]:
        raise ValueError(f"'{missing[0]}' is missing")
    return table


def _check_sense(kind: str, table: Table, earlier: list[Table]) -> None:
    if kind == "timing":
        _check_timing(table, earlier)
    elif any("name" in other and other["name"] == table["name"] for other in earlier):
        raise ValueError(f"'{table['name']}' is given twice")


def _check_timing(table: Table, earlier: list[Table]) -> None:
    classes, issue = table["classes"], table.get("issue", 1)
    if repeated := [name for other in earlier for name in other["classes"] & classes]:
        raise ValueError(f"the class '{min(repeated)}' is given twice")
    # The solver orders instructions by their cycles, so each needs one of its own.
    moving = {name for name in classes if table.get("issue_per_word") and _moves_data(name)}
    if not issue and (free := classes - moving - {TimingClass.LOOP_END}):
        raise ValueError(f"the class '{min(free)}' needs an 'issue' of at least 1")
    if "fastest" in table and (table["fastest"] > issue or not classes <= _ENDING_EARLY):
        raise ValueError("'fastest' is for divisions and long multiplies, and at most 'issue'")
    if table.keys() & {"accesses_per_cycle", "banks"} and not classes <= _SCATTERED:
        raise ValueError("'accesses_per_cycle' and 'banks' are for gathers and scatters")


def _moves_data(name: TimingClass) -> bool:
    return name.endswith(("_dual", "_multiple")) or name.startswith(("fp_load", "fp_store"))
