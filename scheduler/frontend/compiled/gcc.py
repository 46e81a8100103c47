"""Reads GCC's dumps: the last GIMPLE, the first RTL, and the data flow in real registers."""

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
from beatwise.frontend.compiled.listing import texts_of_functions
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.target import Target

_HEADING = re.compile(r"^;; Function .*? \(\*?([^\s,()]+), funcdef_no=.*", re.M)
_RESTRICTED = re.compile(r"[*&] (?:const |volatile )*restrict (\w+)[,)]")
_NAKED = re.compile(r"^__attribute__.*\bnaked\b", re.M)
_ORDERED_GIMPLE = re.compile(r"=\{v\} (?!\{CLOBBER)|\b__asm__\b|__atomic_|__sync_|\.ATOMIC_")
_ORDERED_RTL = re.compile(r"\(mem(?:/\w)*/v\b|\(asm_(?:operands|input)\b")
_VOLATILE_VECTOR = re.compile(r"\(mem(?:/\w)*/v(?:/\w)*:(?:V\d|[TOX]I\b)")
_ASM = re.compile(r'__asm__[ \w]*\("(.*?)\);$', re.M | re.S)
_VOLATILE_PARAMETER = re.compile(r"volatile [\w ]+[,)]")
_VOLATILE_LOCAL = re.compile(r"^  (?:(?:const )?volatile [^*=]*|[^=]*\* volatile \S*);$", re.M)
_IN_REGISTER = re.compile(r"\(reg:SI (\d+) \w+ \[ (\w+) \]\)")
_ON_STACK = re.compile(
    r"\(mem[/a-z]*:SI (?:\(plus:SI )?\(reg/f:SI \d+ virtual-incoming-args\)"
    r"(?:\s*\(const_int (\d+) \[\w+\]\)\))? \[\d+ (\w+)\+0 "
)


def read_gcc(assembly: str, dumps: Sequence[str], target: Target) -> Facts:
    gimple, rtl, flow = map(_by_function, dumps)
    texts = texts_of_functions(assembly)
    functions = {
        name: _function(gimple[name], rtl[name], flow.get(name), texts.get(name, ""), target)
        for name in gimple
        if name in rtl
    }
    # A register that is fixed counts as overwritten by calls; a global variable, as always in use.
    abi, fixed = target.abi, set[Unit]()
    for own in flow.values():
        fixed |= _listed(own, r"(?:fully )?invalidated by \w+", target) & abi.callee_saved
        fixed |= _listed(own, "hardware regs used", target)
        fixed |= _listed(own, "exit block uses", target) & abi.platform
    frames = (_listed(own, "regular block artificial uses", target) for own in flow.values())
    shared = frozenset.intersection(*frames) if flow else frozenset()
    return Facts(functions, frozenset(fixed - shared), platform_is_free=bool(flow))


def _by_function(dump: str) -> dict[str, str]:
    _, *parts = _HEADING.split(dump)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def _function(gimple: str, rtl: str, flow: str | None, text: str, target: Target) -> Function:
    prototype, _, body = gimple.partition("\n{\n")
    is_ordered = _ORDERED_GIMPLE.search(body) or _ORDERED_RTL.search(rtl)
    memory = memory_order(is_ordered, _VOLATILE_VECTOR.search(rtl), _ASM.findall(body), target)
    if _NAKED.search(prototype):
        return Function(None, {}, frozenset(), memory)
    leaving = _listed(flow or "", "exit block uses", target)
    if not leaving:
        return Function(None, {}, frozenset(), memory, NOT_OPTIMIZED)
    local = _VOLATILE_LOCAL.search(body.partition("<bb ")[0])
    local = local or _VOLATILE_PARAMETER.search(prototype.rpartition("\n")[2])
    return Function(
        results=leaving - target.abi.callee_saved - {target.registers.link},
        places=dict(_places(rtl.partition("NOTE_INSN_FUNCTION_BEG")[0], text, target)),
        restricted=frozenset(_RESTRICTED.findall(prototype)),
        memory=memory,
        kept=VOLATILE_LOCAL if local else None,
    )


def _places(entry: str, text: str, target: Target) -> Iterator[tuple[str, str]]:
    """From the moves by which a function takes its parameters."""
    arguments = {target.compilers.numbered.index(u): u for u in target.abi.general_arguments}
    for number, name in _IN_REGISTER.findall(entry):
        if int(number) in arguments:
            yield name, arguments[int(number)]
    if target.compilers.stack_arguments_in_place.search(text):
        for offset, name in _ON_STACK.findall(entry):
            yield name, target.registers.stack_word(int(offset or 0))


def _listed(flow: str, title: str, target: Target) -> frozenset[Unit]:
    lines = " ".join(re.findall(rf"^;;  {title}(.*)", flow, re.M))
    numbered = target.compilers.numbered
    numbers = map(int, re.findall(r"(\d+) \[", lines))
    return frozenset(numbered[number] for number in numbers if number < len(numbered))
