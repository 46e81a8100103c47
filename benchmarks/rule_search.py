"""Looks for rules: shorter sequences that do the work of the data-flow trees in real code.

python -m benchmarks.rule_search PATH ... [--least COUNT]

Each PATH is an assembly file, or a folder of them. Prints each rule that Z3 proves, with the
places where it fires, and whether the table has it. docs/instructions.md gives the method.
"""

from __future__ import annotations

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import count, groupby, product
from pathlib import Path

from beatwise.codegen.graph.def_use import DefUse
from beatwise.codegen.graph.webs import operands_read, operands_written, register_operands
from beatwise.execute.compiled import compile_terms
from beatwise.frontend.source import SourceOptions, StatementKind, load_source
from beatwise.isa_models.base.effect import Effect
from beatwise.isa_models.base.form import Form
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import NumberField, Operand, RegisterField
from beatwise.isa_models.base.registers import Bank, Register, Unit
from beatwise.isa_models.base.rules import keeps_register_rules
from beatwise.isa_models.base.word import Word, const, substitute, var
from beatwise.support.errors import InputError
from beatwise.verify.trusted.smt import queries_for, solve
from tests.support.rules import TARGET, rewritings, straight_of

LARGEST_TREE, MOST_INPUTS = 4, 4
MOST_NUMBERS = 33  # a field with more is tried only with those that the code gives it
COMMON = 30  # the shapes of each bank from which pairs are made
SAMPLES, EFFORT = 48, 3_000_000
EDGES = (0, 1, 0x7FFF, 0x8000, 0x80008000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF)

Code = tuple[Instruction, ...]  # its inputs are named a0, a1 and on, in each bank
Inputs = tuple[Register, ...]


def runs_in(path: Path) -> Iterator[list[Instruction]]:
    """Straight-line code. A file that cannot be read has none."""
    try:
        statements = load_source(
            path, SourceOptions(include_dirs=(path.parent,)), TARGET
        ).statements
    except InputError:
        return
    code = (each.instruction for each in statements if each.kind is not StatementKind.DIRECTIVE)
    for is_straight, run in groupby(code, lambda each: bool(each and not each.effect.branch)):
        if is_straight:
            yield [each for each in run if each]


def is_pure(instruction: Instruction) -> bool:
    """Whether it computes one whole register from registers and numbers, and at most sets flags."""
    effect, operands = instruction.effect, instruction.operands
    if effect.accesses or effect.branch or effect.opaque or instruction.condition:
        return False
    if any(term.op == "var" for _, term in effect.writes):  # a copy, which allocation deals with
        return False
    status = any(isinstance(place, str) for place in effect.inputs)
    plain = all(isinstance(each, Register | int) for each in operands)
    if status or not plain or operands_written(instruction) != {0}:
        return False
    banks = {each.bank for each in register_operands(instruction).values()}
    whole = instruction.writes >= set(result_of([instruction]).units)
    return whole and banks <= set(TARGET.registers.renamed_banks)


def result_of(code: Sequence[Instruction]) -> Register:
    return register_operands(code[-1])[0]


def trees_in(code: Sequence[Instruction]) -> Iterator[Code]:
    """Each instruction with those whose results only it needs, up to LARGEST_TREE in all."""
    chains = DefUse(code)
    pure = {n for n, each in enumerate(code) if n not in chains.guarded and is_pure(each)}
    for root in pure:
        level = {frozenset([root])}
        for _ in range(LARGEST_TREE - 1):
            level = {
                tree | {producer}
                for tree in level
                for member in tree
                for producer in chains.producers(member) & pure - tree
                if chains.readers[producer] <= tree
            }
            yield from (renamed(code, chains, sorted(tree)) for tree in level)


def renamed(code: Sequence[Instruction], chains: DefUse, positions: list[int]) -> Code:
    """With a name for each value, so that equal trees look the same."""
    names: dict[tuple[Register, int], Register] = {}
    inputs: dict[Bank, Iterator[int]] = defaultdict(count)
    tree = []
    for step, position in enumerate(positions):
        instruction, operands = code[position], list(code[position].operands)
        for index in sorted(operands_read(instruction)):
            register = register_operands(instruction)[index]
            value = register, max(chains.writers[position].get(u, -1) for u in register.units)
            if value not in names:
                names[value] = Register(register.bank, f"a{next(inputs[register.bank])}")
            operands[index] = names[value]
        result = result_of([instruction])
        if 0 not in operands_read(instruction):
            operands[0] = Register(result.bank, f"t{step}")
        tree.append(instruction.with_width(None).with_operands(operands))
        names[result, position] = result_of(tree)
    return tuple(tree)


def inputs_of(code: Code) -> Inputs:
    named = {each for instruction in code for each in register_operands(instruction).values()}
    return tuple(sorted((each for each in named if str(each.index)[0] == "a"), key=str))


@cache
def sample(unit: Unit, number: int) -> int:
    """The first is random throughout. Later ones have edge values too."""
    rng = random.Random(f"{unit} {number}")
    return rng.choice(EDGES) if number and rng.random() < 0.5 else rng.getrandbits(32)


@cache
def compiled(effect: Effect) -> Callable[..., tuple[int, ...]]:
    return compile_terms(effect.variables, [term for _, term in effect.writes])


def value_on(code: Code, number: int) -> tuple[int, ...]:
    """Its result on one sample."""
    state: dict[Unit | None, int] = {}
    for instruction in code:
        effect, units = instruction.effect, map(instruction.unit, instruction.effect.inputs)
        values = compiled(effect)(*(state[u] if u in state else sample(u, number) for u in units))
        state.update(zip((instruction.unit(at) for at, _ in effect.writes), values, strict=True))
    return tuple(state[unit] for unit in result_of(code).units)


def terms_of(code: Code) -> list[Word]:
    """The words of its result, and the sticky status that it raises."""
    registers = TARGET.registers
    state: dict[Unit | None, Word] = {u: const(0, registers.width(u)) for u in registers.sticky}
    for instruction in code:
        effect, units = instruction.effect, map(instruction.unit, instruction.effect.inputs)
        given = {v: state.get(u, var(u)) for v, u in zip(effect.variables, units, strict=True)}
        state |= {instruction.unit(at): substitute(term, given) for at, term in effect.writes}
        state |= {u: state[u] | substitute(term, given) for u, term in effect.accumulates}
    return [state[unit] for unit in (*result_of(code).units, *sorted(registers.sticky))]


def proves_equal(first: Code, second: Code) -> bool:
    pairs = zip(terms_of(first), terms_of(second), strict=True)
    differ = reduce(Word.__or__, (~one.eq(other) for one, other in pairs))
    return any(solve(query, EFFORT) is False for query in queries_for([differ]))


def shape_of(instruction: Instruction) -> Instruction:
    """Its form and numbers."""
    operands = instruction.operands
    return instruction.with_operands(
        Register(each.bank, f"x{n}") if isinstance(each, Register) else each
        for n, each in enumerate(operands)
    )


def shapes_of(form: Form, model: Instruction) -> Iterator[Instruction]:
    """The form with each of its numbers, unless they are too many."""
    options: list[Iterable[Operand]] = []
    if "[" in form.template:  # an access, or one lane
        return
    for index, field in enumerate(form.operand_fields.values()):
        if isinstance(field, RegisterField):
            options.append([Register(field.bank, f"x{index}")])
        elif isinstance(field, NumberField) and len(field.values) <= MOST_NUMBERS:
            options.append(field.values)
        else:
            return
    for operands in product(*options):
        instruction = type(model)(form, operands)
        is_usable = keeps_register_rules(instruction) and is_pure(instruction)
        if is_usable and not TARGET.registers.flags & instruction.writes:
            yield instruction


def placed(shape: Instruction, values: Inputs, name: str) -> Iterator[Instruction]:
    """The shape on each choice of `values`. Its result is `name`, unless it replaces a source."""
    options: list[list[Operand]] = [[each] for each in shape.operands]
    for index, register in register_operands(shape).items():
        own: list[Operand] = [each for each in values if each.bank == register.bank]
        options[index] = own if index in operands_read(shape) else [Register(register.bank, name)]
    return (type(shape)(shape.form, operands) for operands in product(*options))


class Candidates:
    """Every instruction, and every pair of common ones, by its result on the first sample."""

    def __init__(self, trees: Counter[Code]) -> None:
        seen: Counter[Instruction] = Counter()
        for tree, places in trees.items():
            seen[shape_of(tree[-1])] += places
        model, flags = next(iter(seen)), TARGET.registers.flags
        ranked = [each for each, _ in seen.most_common() if not flags & each.writes]
        listed = (each for form in TARGET.forms().values() for each in shapes_of(form, model))
        self._shapes = list(dict.fromkeys((*ranked, *listed)))
        self._ranked = ranked
        self._tables: dict[object, dict[tuple[int, ...], list[Code]]] = {}

    def like(self, tree: Code) -> Iterator[Code]:
        """The shorter sequences that agree with `tree` on all samples, the shortest first."""
        inputs, bank = inputs_of(tree), result_of(tree).bank
        for sequences in (self._singles, self._pairs)[: len(tree) - 1]:
            if (key := (sequences, inputs, bank)) not in self._tables:
                self._tables[key] = defaultdict(list)
                for code in sequences(inputs, bank):
                    self._tables[key][value_on(code, 0)].append(code)
            for code in self._tables[key].get(value_on(tree, 0), ()):
                if all(value_on(code, n) == value_on(tree, n) for n in range(1, SAMPLES)):
                    yield code

    def _singles(self, inputs: Inputs, bank: Bank) -> Iterator[Code]:
        own = (each for each in inputs if each.bank == bank)
        yield from ((TARGET.builder.move(Register(bank, "d"), each),) for each in own)
        for shape in self._shapes:
            if result_of([shape]).bank == bank and len(operands_read(shape)) >= len(inputs):
                options = placed(shape, inputs, "d")
                yield from ((each,) for each in options if set(inputs) <= set(each.operands))

    def _pairs(self, inputs: Inputs, bank: Bank) -> Iterator[Code]:
        common = [each for each in self._ranked if result_of([each]).bank == bank][:COMMON]
        between = Register(bank, "t")
        seconds = [e for shape in common for e in placed(shape, (*inputs, between), "d")]
        needs = [(each, set(each.operands)) for each in seconds if between in each.operands]
        for first in (each for shape in common for each in placed(shape, inputs, "t")):
            made, missing = result_of([first]), set(inputs) - set(first.operands)
            for second, named in needs:
                if missing <= named:
                    operands = (made if each == between else each for each in second.operands)
                    yield first, second.with_operands(operands)


def spelled(code: Code) -> str:
    return "; ".join(map(str, code)).replace("<", "").replace(">", "")


def is_in_table(tree: Code) -> bool:
    live = [*result_of(tree).units, *TARGET.registers.sticky]
    found = (new for _, new in rewritings(straight_of(tree, live)))
    return any(sum(not TARGET.rules.is_copy(each) for each in new) < len(tree) for new in found)


def findings(trees: Counter[Code], least: int) -> Iterator[tuple[Code, Code]]:
    """Each tree that comes so often, with a shorter sequence that is proved to do the same."""
    candidates = Candidates(trees)
    for tree, places in trees.most_common():
        if places >= least and 0 < len(inputs_of(tree)) <= MOST_INPUTS:
            proved = (each for each in candidates.like(tree) if proves_equal(tree, each))
            if better := next(proved, None):
                yield tree, better


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--least", type=int, default=2, help="skip trees with fewer places")
    options = parser.parse_args()
    if missing := [each for each in options.paths if not each.exists()]:
        parser.error(f"{missing[0]} does not exist")
    files = [f for p in options.paths for f in (sorted(p.rglob("*.[sS]")) if p.is_dir() else [p])]
    trees: Counter[Code] = Counter()
    homes: dict[Code, set[str]] = defaultdict(set)
    read = 0
    for path in files:
        runs = list(runs_in(path))
        read += bool(runs)
        for tree in (tree for run in runs for tree in trees_in(run)):
            trees[tree] += 1
            homes[tree].add(path.name)
    print(f"{read} of {len(files)} files were read, with {len(trees)} different trees.\n")
    print("| Tree | Shorter | Places | Files | In the table |\n|---|---|--:|--:|---|")
    for tree, better in findings(trees, options.least) if trees else ():
        cells = f"`{spelled(tree)}`", f"`{spelled(better)}`", trees[tree], len(homes[tree])
        row = " | ".join(map(str, (*cells, "yes" if is_in_table(tree) else "no")))
        print(f"| {row} |", flush=True)


if __name__ == "__main__":
    main()
