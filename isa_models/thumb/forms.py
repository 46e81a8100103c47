"""The Thumb forms, which the records define when they are first asked for."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from types import MappingProxyType
from typing import Any

from beatwise.isa_models.base.form import Form
from beatwise.isa_models.thumb.operands import DOUBLE, GENERAL, SINGLE, VECTOR


class ThumbForm(Form):
    default_fields = MappingProxyType({"R": GENERAL, "S": SINGLE, "D": DOUBLE, "Q": VECTOR})

    def __reduce__(self) -> tuple[Any, ...]:
        return form_named, (self.name,)


_FORMS: dict[str, Form] = {}


def define(form: Form) -> None:
    if _FORMS.setdefault(form.name, form) is not form:
        raise ValueError(f"two records for {form.name}")


@cache
def all_forms() -> Mapping[str, Form]:
    """Every record by name, in the order of definition."""
    records = import_module("beatwise.isa_models.thumb.records")
    for family in records.FAMILIES:
        import_module(f"{records.__name__}.{family}")
    return _FORMS


def form_named(name: str) -> Form:
    return all_forms()[name]
