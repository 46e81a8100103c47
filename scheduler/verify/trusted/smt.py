"""Terms as SMT-LIB, and Z3's answer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from beatwise.isa_models.base.word import Word, ones, walk
from beatwise.support.interrupts import answer_of, interruptible
from beatwise.verify.trusted.integers import integer_expression, is_linear

_NAMES = {"mul": "bvmul", "and": "bvand", "or": "bvor", "xor": "bvxor", "not": "bvnot"}
_NAMES |= {"shl": "bvshl", "lshr": "bvlshr", "ashr": "bvashr"}
_RELATIONS = {"eq": "=", "ult": "bvult", "slt": "bvslt"}
INTERPRETED = frozenset(
    (*_NAMES, *_RELATIONS, "sum", "udiv", "sdiv", "extract", "concat", "sext", "select", "call")
) | {"any"}  # which is opened into ORs
_MOST_INTEGER_SLICES = 12
_INTEGER_STEP_COST = 20  # in steps on bits


@dataclass(frozen=True)
class Query:
    """Whether some values of the variables make all of a set of one-bit terms 1."""

    text: str
    variables: dict[str, Word]
    in_integers: bool

    @property
    def script(self) -> str:
        logic = "ALL" if self.in_integers else "QF_UFBV"
        return f"(set-logic {logic})\n(set-info :status unsat)\n{self.text}\n(check-sat)\n"


def queries_for(conditions: Sequence[Word]) -> Iterator[Query]:
    """Ways to put one question, the most promising first."""
    terms = list(walk(conditions))
    slices = sum(term.op == "extract" for term in terms)
    if slices <= _MOST_INTEGER_SLICES and all(map(is_linear, terms)):
        yield _query(conditions, terms, in_integers=True)
    yield _query(conditions, terms, in_integers=False)


def _query(conditions: Sequence[Word], terms: Sequence[Word], in_integers: bool) -> Query:
    names: dict[Word, str] = {}
    functions: dict[object, str] = {}
    variables: dict[str, Word] = {}
    lines, bindings = [], []
    for term in terms:
        if term.op == "const":
            names[term] = str(term.detail) if in_integers else _literal(term.detail, term.width)
            continue
        name = names[term] = f"t{len(names)}"
        args = [names[arg] for arg in term.args]
        if term.op == "var":
            variables[name] = term
            lines.append(f"(declare-const {name} {'Int' if in_integers else _sort(term)})")
            lines += [f"(assert (<= 0 {name} {ones(term.width)}))"] if in_integers else []
            continue
        if term.op == "call":
            signature = (term.detail, " ".join(map(_sort, term.args)))
            if signature not in functions:
                functions[signature] = f"f{len(functions)}"
                lines.append(f"(declare-fun f{len(functions) - 1} ({signature[1]}) {_sort(term)})")
            text = f"({functions[signature]} {' '.join(args)})"
        else:
            text = (integer_expression if in_integers else _expression)(term, args)
        bindings.append(f"(let (({name} {text}))")
    # Not define-fun: Z3 keeps such definitions beyond the solver that read them.
    goal = " ".join(f"(= {names[each]} {1 if in_integers else '#b1'})" for each in conditions)
    lines += ["(assert", *bindings, f"(and true {goal})" + ")" * (len(bindings) + 1)]
    return Query("\n".join(lines), variables, in_integers)


@interruptible
def solve(query: Query, effort: int) -> dict[str, int] | bool:
    """Values that satisfy `query`, False if there are none, or True if Z3 cannot tell."""
    import z3

    simple = query.in_integers or len(query.text) < 1500
    solver = z3.SimpleSolver() if simple else z3.SolverFor("QF_UFBV")
    solver.set("rlimit", effort // _INTEGER_STEP_COST if query.in_integers else effort)
    solver.from_string(query.text)
    answer = answer_of(solver)
    if answer != z3.sat:
        return bool(answer != z3.unsat)
    model = solver.model()
    declared = (item for item in model.decls() if item.name() in query.variables)
    return {item.name(): model[item].as_long() for item in declared}


def _sort(term: Word) -> str:
    return f"(_ BitVec {term.width})"


def _literal(value: int, width: int) -> str:
    return f"(_ bv{value} {width})"


def _expression(term: Word, args: list[str]) -> str:
    op, joined = term.op, " ".join(args)
    if op in _NAMES:
        return f"({_NAMES[op]} {joined})"
    if op in _RELATIONS:
        return f"(ite ({_RELATIONS[op]} {joined}) #b1 #b0)"
    if op == "sum":
        constant, coefficients = term.detail
        products = (
            arg if factor == 1 else f"(bvmul {_literal(factor, term.width)} {arg})"
            for arg, factor in zip(args, coefficients, strict=True)
        )
        return f"(bvadd {_literal(constant, term.width)} {' '.join(products)})"
    if op in ("udiv", "sdiv"):
        zero = _literal(0, term.width)
        return f"(ite (= {args[1]} {zero}) {zero} (bv{op} {joined}))"
    if op == "extract":
        return f"((_ extract {term.detail + term.width - 1} {term.detail}) {joined})"
    if op == "sext":
        return f"((_ sign_extend {term.width - term.args[0].width}) {joined})"
    if op == "concat":
        return f"(concat {' '.join(reversed(args))})"
    if op == "select":
        return f"(ite (= {args[0]} #b1) {args[1]} {args[2]})"
    raise ValueError(f"no SMT-LIB for {op}")
