"""The affine hull of vectors of words: pointers and counters that move in step.

After Karr, "Affine Relationships Among Variables of a Program". Each atom of the differences
between the vectors is a direction, and each direction of a basis gets a ghost.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.word import Word, linear, signed, summands, var
from beatwise.verify.trusted.roots import hides_address, is_index
from beatwise.verify.trusted.terms import Ghost

Direction = dict[int, int]  # column -> a step that is not zero


@dataclass
class _Row:
    pivot: int  # a column in which all later rows are zero
    steps: Direction


class Hull:
    def __init__(self, vectors: Sequence[Sequence[Word]], abi: Abi) -> None:
        self._origin = list(vectors[0])
        self._rows: list[_Row] = []
        for direction in _directions(vectors):
            self._insert(direction)
        self._clear_above_pivots()
        solutions = [self._solve(vector) for vector in vectors]
        self._ghosts = []
        for number, row in enumerate(self._rows):
            index = all(is_index(solution[number]) for solution in solutions)
            self._ghosts.append(var(Ghost(index)))
            if not index and row.steps[row.pivot] == 1:  # data: let the ghost be the value itself
                self._origin = _minus(self._origin, row.steps, self._origin[row.pivot])
        self.terms = self._spanned()
        for column, values in enumerate(zip(*vectors, strict=True)):
            if any(hides_address(self.terms[column], value, abi) for value in values):
                self._make_absolute(column)

    def _spanned(self) -> list[Word]:
        terms = self._origin
        for row, ghost in zip(self._rows, self._ghosts, strict=True):
            terms = _minus(terms, row.steps, -ghost)
        return terms

    def _make_absolute(self, column: int) -> None:
        """One ghost is enough: that with the fewest other columns, which may be pointers."""
        numbers = [number for number, row in enumerate(self._rows) if column in row.steps]
        if numbers:
            number = min(numbers, key=lambda own: len(self._rows[own].steps))
            self._ghosts[number] = var(Ghost(False, absolute=True))
            self.terms = self._spanned()

    def is_free(self, column: int) -> bool:
        """Whether `column` varies, and no other column with it."""
        rows = [row for row in self._rows if column in row.steps]
        return bool(rows) and all(len(row.steps) == 1 for row in rows)

    def witness(self, vector: Sequence[Word]) -> dict[Word, Word]:
        return dict(zip(self._ghosts, self._solve(vector), strict=True))

    def _solve(self, vector: Sequence[Word]) -> list[Word]:
        rest, solution = list(vector), []
        for row in self._rows:
            amount = _divide(rest[row.pivot] - self._origin[row.pivot], row.steps[row.pivot])
            for column in row.steps.keys() - {row.pivot}:
                rest[column] = linear(32, 0, ((rest[column], 1), (amount, -row.steps[column])))
            solution.append(amount)
        return solution

    def _insert(self, direction: Direction) -> None:
        for row in self._rows:
            while row.pivot in direction:  # Euclid's algorithm on the pivot column
                factor = direction[row.pivot] // row.steps[row.pivot]
                direction = _combine(direction, row.steps, -factor)
                if row.pivot in direction:
                    row.steps, direction = direction, row.steps
        if direction:
            pivot = min(direction, key=lambda column: (abs(direction[column]), column))
            sign = 1 if direction[pivot] > 0 else -1
            self._rows.append(_Row(pivot, _combine({}, direction, sign)))

    def _clear_above_pivots(self) -> None:
        for number, row in enumerate(self._rows):
            for earlier in self._rows[:number]:
                if row.pivot in earlier.steps:
                    factor = earlier.steps[row.pivot] // row.steps[row.pivot]
                    earlier.steps = _combine(earlier.steps, row.steps, -factor)


def _directions(vectors: Sequence[Sequence[Word]]) -> list[Direction]:
    """Those of data first, so that a pointer does not come to depend on it."""
    ranked: list[tuple[int, Direction]] = []
    for vector in vectors[1:]:
        found: dict[Word | None, Direction] = {}
        for column, (first, term) in enumerate(zip(vectors[0], vector, strict=True)):
            if term is not first:
                constant, atoms = summands(term - first)
                for atom, step in (*atoms, (None, constant)):
                    if step:
                        found.setdefault(atom, {})[column] = signed(step, 32)
        ranked += [(2 if atom is None else is_index(atom), found[atom]) for atom in found]
    return [direction for _, direction in sorted(ranked, key=lambda item: item[0])]


def _combine(first: Direction, second: Direction, factor: int) -> Direction:
    total = {
        column: signed((first.get(column, 0) + factor * second.get(column, 0)) % (1 << 32), 32)
        for column in (*first, *second)
    }
    return {column: step for column, step in total.items() if step}


def _minus(vector: Sequence[Word], steps: Direction, amount: Word) -> list[Word]:
    result = list(vector)
    for column, step in steps.items():
        result[column] = linear(32, 0, ((result[column], 1), (amount, -step)))
    return result


def _divide(term: Word, divisor: int) -> Word:
    """Exact if each coefficient is a multiple of `divisor`; otherwise the witness will fail."""
    if divisor == 1:
        return term
    constant, atoms = summands(term)
    quotients = ((atom, signed(step, 32) // divisor) for atom, step in atoms)
    return linear(32, signed(constant, 32) // divisor, quotients)
