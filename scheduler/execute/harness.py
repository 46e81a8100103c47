"""A program that makes the same call on a board, and times it with the cycle counter.

The code goes in as the very encodings that were counted, at the same alignment, so that neither
another assembler nor the user's headers have a say.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.resources import files

from beatwise.execute.call import IN_REGISTERS, Argument, Execution, Pointer
from beatwise.execute.executable import Executable
from beatwise.frontend.machine.decode import spell_encoding
from beatwise.frontend.machine.program import Located, Section
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Address, Instruction
from beatwise.report.reproducer import TARGETS

_FIXED = ("main.c", "start.s", "link.ld")
_ALIGNMENT = 64  # more than any rule of timing looks at
_ROW = 16  # bytes on a line


def harness_files(
    core: Core, executable: Executable, arguments: Sequence[Argument], execution: Execution
) -> dict[str, str]:
    """The text of each file, by its name."""
    code = _Code(executable.relocatable())
    lines = [
        "@ Written by `beatwise run --harness`: the code, its arguments and the timed call.",
        ".syntax unified\n.thumb",
        *_timed_call(arguments),
        *_facts(core, code.name(executable.labels[execution.function]), arguments, execution),
        *_buffers(arguments),
        *code.lines(),
    ]
    fixed = {name: files("beatwise.execute.board").joinpath(name).read_text() for name in _FIXED}
    return fixed | {"call.s": "\n".join(lines) + "\n", "Makefile": _makefile(core)}


def _makefile(core: Core) -> str:
    options, board = TARGETS[core.name]
    return (
        "harness.elf: main.c start.s call.s link.ld\n"
        f"\tarm-none-eabi-gcc -mthumb {options} -O1 -ffreestanding -nostdlib \\\n"
        "\t    -T link.ld main.c start.s call.s -o $@\n\n"
        "# QEMU shows that the program works. It does not count cycles.\n"
        "qemu: harness.elf\n"
        f"\tqemu-system-arm -M {board} -display none -monitor none -serial none -nic none \\\n"
        "\t    -semihosting-config enable=on,target=native -kernel $<\n\n"
        ".PHONY: qemu\n"
    )


def _load(register: str, value: str) -> str:
    return f"    ldr {register}, ={value}"


def _timed_call(arguments: Sequence[Argument]) -> Iterator[str]:
    """What it needs after the call lies on the stack, since the callee may keep no register."""
    words = [_spelled(position, argument) for position, argument in enumerate(arguments)]
    stacked = words[IN_REGISTERS:]
    own = 4 * (len(stacked) + len(stacked) % 2)  # where the function, counter and count lie
    yield "\n.text\n.balign 4\n.global beatwise_time\n.thumb_func\nbeatwise_time:"
    yield f"    push {{r4-r11, lr}}\n    subw sp, sp, #{own + 12}"
    yield f"    str r0, [sp, #{own}]\n    str r1, [sp, #{own + 4}]"
    for slot, word in enumerate(stacked):
        yield f"{_load('r0', word)}\n    str r0, [sp, #{4 * slot}]"
    in_registers = dict(enumerate(words[:IN_REGISTERS]))
    yield from (_load(f"r{number}", in_registers.get(number, "0")) for number in range(12))
    read_counter = f"    ldr r12, [sp, #{own + 4}]\n    ldr r12, [r12]"
    yield f"{read_counter}\n    str r12, [sp, #{own + 8}]"
    yield f"    ldr r12, [sp, #{own}]\n    blx r12\n{read_counter}"
    yield f"{_load('r1', 'beatwise_result')}\n    str r0, [r1]"
    yield f"    ldr r0, [sp, #{own + 8}]\n    sub r0, r12, r0"
    yield f"    addw sp, sp, #{own + 12}\n    pop {{r4-r11, pc}}\n.ltorg"
    yield ".balign 4\n.thumb_func\nempty:\n    bx lr"


def _spelled(position: int, argument: Argument) -> str:
    if isinstance(argument, Pointer):
        return f"buffer{argument.into}+{argument.offset}"
    return hex(argument & 0xFFFF_FFFF) if isinstance(argument, int) else f"buffer{position}"


def _buffer_arguments(arguments: Sequence[Argument]) -> dict[int, bytes]:
    pairs = enumerate(arguments)
    return {n: bytes(each) for n, each in pairs if not isinstance(each, int | Pointer)}


def _facts(
    core: Core, entry: str, arguments: Sequence[Argument], execution: Execution
) -> Iterator[str]:
    after = zip(_buffer_arguments(arguments), execution.buffers, strict=True)
    table = [f"buffer{n}, {len(content)}, {zlib.crc32(content):#x}" for n, content in after]
    words = {
        "function": f"{entry}+1",
        "empty": "empty",
        "cycles": execution.cycles,
        "empty_cycles": 1 + core.penalties.register_branch,
        "buffer_count": len(table),
        "buffers": ", ".join([*table, "0"]),
    }
    yield "\n.section .rodata\n.balign 4"
    for name, value in words.items():
        yield f".global beatwise_{name}\nbeatwise_{name}: .word {value}"
    yield "\n.bss\n.balign 4\n.global beatwise_result\nbeatwise_result: .space 4"


def _buffers(arguments: Sequence[Argument]) -> Iterator[str]:
    for position, content in _buffer_arguments(arguments).items():
        yield f"\n{'.data' if any(content) else '.bss'}\n.balign {_ALIGNMENT}\nbuffer{position}:"
        yield from _bytes(content)


def _bytes(content: bytes) -> Iterator[str]:
    if not any(content):
        yield from [f"    .space {len(content)}"] * bool(content)
        return
    for start in range(0, len(content), _ROW):
        yield f"    .byte {', '.join(map(str, content[start : start + _ROW]))}"


class _Code:
    """Every section as assembly. What refers to another place is left to the linker."""

    def __init__(self, executable: Executable) -> None:
        self._executable, self._image = executable, executable.image
        self._names = {name: f"section{n}" for n, name in enumerate(self._image.sections)}
        self._symbols: list[str] = []

    def name(self, address: Address) -> str:
        """An expression for the address. The call cannot have reached an undefined symbol."""
        if address.base in self._names:
            return f"{self._names[address.base]}{address.offset:+}"
        weak = self._image.symbols.get(address.base)
        if weak is None:
            return "section0"
        return self.name(Address(weak.address.base, weak.address.offset + address.offset))

    def lines(self) -> Iterator[str]:
        for section in self._image.sections.values():
            kind = ".data" if section.writable else ".text"
            name = self._names[section.name]
            yield f"\n.section {kind}.{name}\n.balign {max(section.alignment, _ALIGNMENT)}"
            yield from _bytes(bytes((section.address or 0) % _ALIGNMENT))
            yield f"{name}:"
            yield from self._content(section)
        yield from self._symbols

    def _content(self, section: Section) -> Iterator[str]:
        special = {
            at.offset: (located.size, self._instruction(located, section))
            for at, located in self._executable.code.items()
            if at.base == section.name
        }
        special |= {at: (4, f".word {self._pointer(to)}") for at, to in section.pointers.items()}
        for at, (_, symbol) in section.other_relocations.items():
            addend = int.from_bytes(section.content[at : at + 4], "little", signed=True)
            special[at] = (4, f".word {self._pointer(symbol)}{addend:+} - .")
        done = 0
        for offset, (size, text) in sorted(special.items()):
            yield from _bytes(section.content[done:offset])
            yield f"    {text}"
            done = offset + size
        yield from _bytes(section.content[done:])

    def _pointer(self, address: Address) -> str:
        weak = None if address.base in self._names else self._image.symbols.get(address.base)
        return self.name(address) + ("+1" if weak and weak.function else "")

    def _instruction(self, located: Located, section: Section) -> str:
        at, target = located.address, located.target
        raw = section.content[at.offset : at.offset + located.size]
        if target is None or (target.base == at.base and at not in self._image.code_relocations):
            encoding = f".inst.{'n' if located.size == 2 else 'w'} {spell_encoding(raw)}"
            return f"{encoding}  @ {located.instruction.text!a}"
        instruction = located.instruction
        label = Address(self._label(instruction, target), 0)
        operands = (label if each == target else each for each in instruction.operands)
        # The assembler does not see the IT blocks, and needs no condition but a branch's own.
        own_condition = raw[1] >> 4 == 0xD if located.size == 2 else raw[3] & 0xD0 == 0x80
        condition = instruction.condition if own_condition else None
        width = "w" if located.size == 4 else None
        return replace(instruction.with_operands(operands), condition=condition, width=width).text

    def _label(self, instruction: Instruction, target: Address) -> str:
        """A symbol of its own where the encoding has no room for an offset."""
        halves = instruction.form.mnemonic in ("movw", "movt")
        if not halves and instruction.effect.branch is None:
            return self.name(target)
        label = f"beatwise_target{len(self._symbols)}"
        setting = f".set {label}, {self._pointer(target)}"
        if not halves:
            setting = f".thumb_set {label}, {self.name(target)}"
        self._symbols.append(f".global {label}\n{setting}")
        return label
