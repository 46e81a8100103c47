"""Looks for inputs on which a claim fails. What it finds is replayed before it counts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from beatwise.check.arithmetic.forms import Atom, Form, Input, Interval, Unknown, cone, evaluate
from beatwise.check.arithmetic.lemmas import escape

Assignment = dict[Atom, int]
_CLIMBING_WORK = 1_500_000  # atoms evaluated
_MOST_MOVES = 4000
_SAMPLES = 8


def samples(atoms: Sequence[Atom]) -> Iterator[Assignment]:
    """Values for the inputs among `atoms`: the plainest first, then extreme and random ones."""
    inputs, random = [atom for atom in atoms if isinstance(atom, Input)], Random(0)
    yield {}
    yield {atom: atom.high for atom in inputs}
    yield {atom: atom.low for atom in inputs}
    for _ in range(_SAMPLES):
        yield {atom: random.randint(atom.low, atom.high) for atom in inputs}
        yield {atom: _edge(atom, random) for atom in inputs}


def escaping(form: Form, allowed: Interval) -> Assignment | None:
    """Inputs that take `form` out of a range: Z3's if its cone is small, or else by climbing."""
    atoms = cone([form])
    model = escape(form, allowed)
    if not isinstance(model, bool):
        given: Assignment = {
            atom: value for atom, value in model.items() if isinstance(atom, Input)
        }
        if not allowed[0] <= form.value(evaluate(atoms, given)) <= allowed[1]:
            return given
    return _climb(form, atoms, allowed[1]) or _climb(form.times(-1), atoms, -allowed[0])


def _climb(form: Form, atoms: Sequence[Atom], limit: int) -> Assignment | None:
    """Changes one input at a time, and keeps each change that does not lower `form`."""

    def height(given: Assignment) -> int:
        return form.value(evaluate(atoms, given))

    best, random = max(samples(atoms), key=height), Random(0)
    reached = height(best)
    for _ in range(min(_CLIMBING_WORK // len(atoms), _MOST_MOVES)):
        if reached > limit:
            return best
        if (atom := _some_input(form, random)) is not None:
            nearby = best.get(atom, 0) + random.randint(-64, 64)
            value = random.choice(
                (nearby, _edge(atom, random), random.randint(atom.low, atom.high))
            )
            trial = best | {atom: min(max(value, atom.low), atom.high)}
            if (new := height(trial)) >= reached:
                best, reached = trial, new
    return best if reached > limit else None


def _some_input(form: Form, random: Random) -> Atom | None:
    """By a random descent, so that each term gets its turn however many inputs it has."""
    while form.terms:
        atom = random.choice(form.terms)[0]
        if isinstance(atom, Input | Unknown) or not atom.operands:
            return atom if isinstance(atom, Input) else None
        form = random.choice(atom.operands)
    return None


def _edge(atom: Atom, random: Random) -> int:
    power = random.choice((1, -1)) << max(atom.high.bit_length() - random.randint(1, 2), 0)
    value = random.choice((atom.low, atom.high, atom.low, atom.high, power))
    return min(max(value, atom.low), atom.high)
