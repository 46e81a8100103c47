"""Reads the LLVM IR that clang prints of each function just before it chooses instructions."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from beatwise.frontend.compiled.facts import (
    NOT_OPTIMIZED,
    VOLATILE_LOCAL,
    Facts,
    Function,
    memory_order,
)
from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.target import Target

_DEFINITION = re.compile(
    r'^(?:; Function Attrs:(?P<attributes>.*)\n)?define (?P<result>[^@]*) @"?(?:\\01)?'
    r'(?P<name>[\w.$]+)"?\((?P<rest>.*)\{\n(?P<body>(?s:.*))',
    re.M,
)
_BRACKETS = re.compile(r"\([^()]*\)")
_CONVENTION = re.compile(r"(?:^|\bcall|\binvoke)[\w ]*? (\w+cc|cc ?\d+) ", re.M)
_ORDERED = re.compile(
    r" (?:volatile|atomic|atomicrmw|cmpxchg|fence|asm) |@llvm\.mem\w+\..*i1 true\)"
    r"|@llvm\.\w+_register|@__atomic_|@__sync_"
)
_VOLATILE_VECTOR = re.compile(r" volatile <")
_ASM = re.compile(r' asm [a-z ]*"([^"]*)"')
_VOLATILE_PLACE = re.compile(r" volatile .*, ptr (%[\w.]+),")
_LOCAL = re.compile(r"^  (%(?!StackGuardSlot)[\w.]+) = alloca ", re.M)
_FLOAT_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64}
_PASSED_OTHERWISE = re.compile(r"\b(?:byval|inalloca|preallocated|inreg|nest|swift\w+)\b")


def read_clang(assembly: str, dumps: Sequence[str], target: Target) -> Facts:
    is_hard = bool(target.compilers.floats_in_registers.search(assembly))
    definitions = filter(None, map(_DEFINITION.search, dumps))
    functions = {each["name"]: _function(each, is_hard, target) for each in definitions}
    return Facts(functions, frozenset(), bool(target.compilers.platform_is_free.search(assembly)))


def _function(definition: re.Match[str], is_hard: bool, target: Target) -> Function:
    attributes, result, body = definition["attributes"] or "", *definition.group("result", "body")
    is_ordered = _ORDERED.search(body) or target.compilers.ordering_intrinsics.search(body)
    memory = memory_order(is_ordered, _VOLATILE_VECTOR.search(body), _ASM.findall(body), target)
    if " naked" in attributes:
        return Function(None, {}, frozenset(), memory)
    parameters, own = _parameters(definition["rest"]), _CONVENTION.findall(f" {result} ")
    conventions = target.compilers.conventions
    is_hard = conventions.get(own[0], is_hard) if own else is_hard
    is_plain = conventions.keys() >= set(own) and "..." not in parameters
    return Function(
        results=_results(result, target.abi),
        places=dict(_places(parameters if is_plain else (), is_hard, target.abi)),
        restricted=frozenset(_name(each) for each in parameters if " noalias " in each),
        memory=memory,
        kept=_why_kept(attributes, {*own, *_CONVENTION.findall(body)} - conventions.keys(), body),
    )


def _why_kept(attributes: str, conventions: set[str], body: str) -> str | None:
    if " optnone" in attributes:
        return NOT_OPTIMIZED
    if strange := sorted(conventions - {"fastcc", "coldcc"}):  # these save the same registers
        return f"it uses the calling convention {strange[0]}"
    is_local = set(_VOLATILE_PLACE.findall(body)).intersection(_LOCAL.findall(body))
    return VOLATILE_LOCAL if is_local else None


def _parameters(rest: str) -> list[str]:
    """`rest` starts within the brackets. Those of attributes go, with their commas."""
    while (plain := _BRACKETS.sub("", rest)) != rest:
        rest = plain
    return [each.strip() for each in rest.partition(")")[0].split(",") if each.strip()]


def _name(parameter: str) -> str:
    return parameter.rpartition("%")[2]


def _width(kind: str, abi: Abi) -> tuple[int, bool] | None:
    """Its words, and whether it is a float. Not for a vector, which LLVM may widen or split."""
    word, integer = abi.registers.word_bits, re.fullmatch(r"i(\d+)", kind)
    bits = int(integer[1]) if integer else {**_FLOAT_BITS, "ptr": word}.get(kind, 0)
    return (-(-bits // word), kind in _FLOAT_BITS) if 0 < bits <= 2 * word else None


def _results(head: str, abi: Abi) -> frozenset[Unit] | None:
    """A float counts in both banks, so the convention does not matter."""
    if (kind := head.rpartition(" ")[2]) == "void":
        return frozenset()
    if (width := _width(kind, abi)) is None:
        return None
    words, is_floating = width
    return frozenset(abi.general_arguments[:words] + abi.floating_arguments[: words * is_floating])


def _places(parameters: Sequence[str], is_hard: bool, abi: Abi) -> Iterator[tuple[str, str]]:
    """Up to the first parameter that is neither a word, a pair, nor surely in FP registers."""
    general, words_taken, floats_taken = abi.general_arguments, 0, 0
    for parameter in parameters:
        width = _width(parameter.partition(" ")[0], abi)
        if width is None or _PASSED_OTHERWISE.search(parameter):
            return
        words, is_floating = width
        if is_floating and is_hard:
            floats_taken += -floats_taken % words + words
            if floats_taken > len(abi.floating_arguments):
                return
        elif words == 1:
            beyond = (words_taken - len(general)) * abi.registers.word_bytes
            place = general[words_taken] if beyond < 0 else abi.registers.stack_word(beyond)
            yield _name(parameter), place
            words_taken += 1
        else:
            words_taken += words_taken % 2 + 2
