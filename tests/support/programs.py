"""A seeded generator of valid assembly functions. `equivalence.py` runs and compares them.

    program = generate("cortex-m55", seed=7)  # or with shape="wls", one of shapes_of(cpu)
    program.text                              # a whole file, with its contract in a comment

Each is `void f(r0, r1, r2, r3)`: r0, r1 and perhaps r2 are pointers, and r3 is a count.
"""

from dataclasses import dataclass, replace

from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.thumb.registers import LR, Q, R, parse_register
from tests.support.drawing import MOST_OFFSET, SLOT_BYTES, Drawer, Piece
from tests.support.qemu import has
from tests.support.samples import generator

FUNCTION = "f"
_R0, _COUNT = Register(R, 0), Register(R, 3)
_PASSES = (1, 2, 3, 4, 5, 6, 7, 11, 16)
_FRAME_BYTES = SLOT_BYTES + 8  # the word above the slots may hold a loop's bound
_MOST_OUTER_PASSES = 3
_OUTER, _BOUND = "r11", "s12"  # kept out of the data of the shapes that use them


@dataclass(frozen=True)
class Program:
    cpu: str
    seed: object
    shape: str
    alias: str | None  # "any", "inplace" or "none"; with no word, memory is ordered
    returns: str | None  # None: all that the AAPCS may return in
    pieces: tuple[Piece, ...]
    pointers: tuple[str, ...]
    unaligned: str | None  # a pointer that need not be a multiple of 4
    counts: tuple[int, ...]  # values of r3 on which it ends; none if r3 is plain data
    reach: int  # no access lies further than this from a pointer's value on entry

    @property
    def text(self):
        words = {"alias": self.alias, "returns": self.returns}
        contract = " ".join(f"{key}={value}" for key, value in words.items() if value)
        lines = [line for piece in self.pieces for line in piece.lines]
        if any(".Ltable" in line for line in lines):
            lines += (".p2align 2", ".Ltable:", ".word 0x80000001, 0x12345678")
        head = [".syntax unified", ".thumb", f".global {FUNCTION}", f".type {FUNCTION}, %function"]
        body = (line if line.endswith(":") else f"    {line}" for line in lines)
        head += [f"// beatwise: {contract}"] if contract else []
        return "\n".join([*head, f"{FUNCTION}:", *body, ""])

    def smaller(self):
        """Programs with fewer instructions that are as safe to run, the smallest first."""
        optional = [index for index, piece in enumerate(self.pieces) if piece.optional]
        for size in sorted({len(optional) // 2, len(optional) // 4, 1} - {0}, reverse=True):
            for start in range(0, len(optional), size):
                dropped = optional[start : start + size]
                kept = (piece for index, piece in enumerate(self.pieces) if index not in dropped)
                yield replace(self, pieces=tuple(kept))


def _fixed(*lines):
    return Piece(lines)


class _Writer:
    """One method for each shape. Each gives the pieces of a body of about `size` instructions."""

    def __init__(self, drawer):
        self.drawer, self.rng = drawer, drawer.rng
        self.counts = ()
        self.routine = []  # a local routine, placed after the function

    def body(self, size):
        return [*self.drawer.pieces(size), *self.drawer.results(1 + size // 8)]

    def block(self, size):
        return self.body(size)

    def branch(self, size):
        drawer = self.drawer
        test = f"cmp {drawer.source(drawer.registers(R))}, r3"
        jump = f"b{self.rng.choice(('eq', 'lo', 'lt', 'ge', 'hi'))} .Lelse"
        first, second = (self._skippable(size // 2) for _ in range(2))
        return [_fixed(test, jump), *first, _fixed("b .Lend", ".Lelse:"), *second, _fixed(".Lend:")]

    def call(self, size):
        drawer = self.drawer
        before = drawer.pieces(size // 3)
        slots, drawer.slots = drawer.slots, None
        self.routine = [_fixed("helper:"), *drawer.pieces(size // 3 + 1), _fixed("bx lr")]
        drawer.slots = slots
        calling = [*before, _fixed("bl helper"), *self.body(size // 3)]
        if self.rng.random() < 0.5:
            return calling
        self.counts = _PASSES
        return [_fixed(".Lloop:"), *calling, _fixed("subs r3, r3, #1", "bne .Lloop")]

    def dls(self, size):
        start = self.rng.choice(("dls lr, r3", "dls lr, r3", "mov lr, r3"))
        return self._low_overhead(start, "le", size)

    def wls(self, size):
        return self._low_overhead("wls lr, r3, .Lend", "le", size)

    def tail(self, size):
        bits = self.drawer.tail = self.rng.choice((8, 16, 32, 32))
        start = self.rng.choice((f"dlstp.{bits} lr, r3", f"wlstp.{bits} lr, r3, .Lend"))
        pieces = self._low_overhead(start, "letp", size)
        lanes, self.drawer.tail = 128 // bits, None
        self.counts = (0, *(n * lanes - self.rng.randrange(lanes) for n in _PASSES), lanes, 1)
        return pieces

    def constant(self, size):
        passes = self.rng.choice((1, 2, 3, 4, 8, 16))
        if has(self.drawer.cpu, "mve") and self.rng.random() < 0.6:
            pieces = self._low_overhead(f"mov lr, #{passes}", "le", size)
        else:
            pieces = [_fixed(f"mov r3, #{passes}"), *self._counted("subs r3, r3, #1", "ne", size)]
        self.counts = ()
        return pieces

    def subs(self, size):
        self.counts = _PASSES
        pieces = self._counted("subs r3, r3, #1", "ne", size)
        if self.rng.random() < 0.6:
            return pieces
        self.counts = (0, *_PASSES)
        return [_fixed("cmp r3, #0", "beq .Lend"), *pieces, _fixed(".Lend:")]

    def signed(self, size):
        step = self.rng.choice((1, 2, 3, 4, 16))
        name, condition = self.rng.choice(
            (("subs", "gt"), ("subs", "ge"), ("subs", "pl"), ("adds", "lt"), ("adds", "mi"))
        )
        counts = (0, -step - 1, *(n * step - self.rng.randrange(step) for n in _PASSES))
        self.counts = tuple(count if name == "subs" else -count for count in counts)
        return self._counted(f"{name} r3, r3, #{step}", condition, size)

    def pointer(self, size):
        return self._until_bound(size, [], lambda spare: ["cmp r0, r3"])

    def bound_in_s(self, size):
        keep = [f"vmov {_BOUND}, r3"]
        return self._until_bound(size, keep, lambda r: [f"vmov {r}, {_BOUND}", f"cmp r0, {r}"])

    def bound_on_stack(self, size):
        slot = f"[sp, #{SLOT_BYTES}]"
        if self.rng.random() < 0.6:
            keep = [f"str r3, {slot}"]
            return self._until_bound(size, keep, lambda r: [f"ldr {r}, {slot}", f"cmp r0, {r}"])
        self.counts = _PASSES
        end = _fixed(f"ldr r3, {slot}", "subs r3, r3, #1", f"str r3, {slot}", "bne .Lloop")
        return [_fixed(f"str r3, {slot}", ".Lloop:"), *self._skippable(size), end]

    def nested(self, size):
        passes = self.rng.randint(2, _MOST_OUTER_PASSES)
        before = self.drawer.pieces(size // 6)
        if has(self.drawer.cpu, "mve") and self.rng.random() < 0.6:
            inner = self.rng.choice((self.wls, self.dls, self.tail))(size // 2)
        else:
            self.counts = _PASSES
            inner = [_fixed("mov lr, r3"), *self._counted("subs lr, lr, #1", "ne", size // 2)]
        start = _fixed(f"mov {_OUTER}, #{passes}", ".Louter:")
        end = _fixed(f"subs {_OUTER}, {_OUTER}, #1", "bne .Louter")
        return [start, *before, *inner, *self.body(size // 6), end]

    def _skippable(self, size):
        """A body after which nothing relies on what it stored in the frame."""
        slots = self.drawer.slots
        pieces = self.body(size)
        self.drawer.slots = slots
        return pieces

    def _low_overhead(self, start, end, size):
        self.counts = (0, *_PASSES)
        self.drawer.readable.append(LR)
        body = self._skippable(size)
        self.drawer.readable.remove(LR)
        return [_fixed(start, ".Lloop:"), *body, _fixed(f"{end} lr, .Lloop", ".Lend:")]

    def _counted(self, count, condition, size):
        """A loop whose flags may be set some way before the branch."""
        late = self.rng.choice((0, 0, size // 3))
        body = self._skippable(size - late)
        self.drawer.keeps_flags = True
        rest = self._skippable(late)
        self.drawer.keeps_flags = False
        return [_fixed(".Lloop:"), *body, _fixed(count), *rest, _fixed(f"b{condition} .Lloop")]

    def _until_bound(self, size, keep, compare):
        drawer, self.counts = self.drawer, _PASSES
        drawer.steady, drawer.moved[_R0] = _R0, 0
        body = self._skippable(size)
        stride, drawer.steady = drawer.moved[_R0], None
        if stride == 0:
            stride, drawer.travel = 16, drawer.travel + 16
            body.append(_fixed("add r0, r0, #16"))
        spare, size = drawer.target(drawer.registers(R)), abs(stride)
        if size & size - 1:
            bound = [
                f"mov {spare}, #{size}",
                f"{'mla' if stride > 0 else 'mls'} r3, r3, {spare}, r0",
            ]
        else:
            bound = [f"{'add' if stride > 0 else 'sub'} r3, r0, r3, lsl #{size.bit_length() - 1}"]
        condition = self.rng.choice(("ne", "ne", "lo" if stride > 0 else "hi"))
        end = _fixed(*compare(spare), f"b{condition} .Lloop")
        return [_fixed(*bound, *keep, ".Lloop:"), *body, end]


def shapes_of(cpu):
    shapes = ["block", "branch", "call", "constant", "subs", "signed", "pointer", "nested"]
    shapes += ["bound_on_stack"] + ["bound_in_s"] * (has(cpu, "fp"))
    return shapes + ["dls", "wls", "tail"] * (has(cpu, "mve"))


def _kinds(cpu, shape, rng):
    """The families to draw from, each as often as it is listed."""
    if has(cpu, "mve") and (shape == "tail" or rng.random() < 0.75):
        return ["vector"] * 4 + ["scalar"] + ["float"] * (rng.random() < 0.3)
    return ["scalar"] * 2 + ["float"] * (has(cpu, "fp") and rng.random() < 0.3)


def _drawer(cpu, shape, rng):
    kinds = _kinds(cpu, shape, rng)
    pointers = [Register(R, number) for number in range(rng.choice((2, 2, 3)))]
    core = [f"r{number}" for number in (*range(4, 11), 12)]
    core += ["r11"] * (shape != "nested") + ["lr"] * (shape in ("block", "subs", "pointer"))
    pool = core[:2] + rng.sample(core[2:], rng.choice((1, 2, 3, 5, len(core) - 2)))
    pool += ["r2"] * (len(pointers) == 2) + ["r3"] * (shape == "block")
    if set(kinds) != {"scalar"}:
        vectors = range(rng.choice((3, 4, 4, 6, 8)))
        kept = (q for q in vectors if shape != "bound_in_s" or q != 3)
        pool += (unit for q in kept for unit in Register(Q, q).units)
    drawer = Drawer(cpu, rng, kinds, pool, pointers)
    if shape != "block":
        drawer.readable.append(_COUNT)
    if rng.random() < 0.2:
        drawer.unaligned = pointers[-1]
    if rng.random() < 0.3:
        drawer.slots = frozenset()
    return drawer


def _frame(drawer, shape):
    """The lines that open and close the function."""
    used = {*drawer.pool, *[_OUTER] * (shape == "nested")}
    saved = [f"r{number}" for number in range(4, 12) if f"r{number}" in used]
    saved += ["r3"] * (shape == "call" and len(saved) % 2 == 0)  # a call wants sp aligned to 8
    listed = ", ".join(sorted(saved, key=lambda name: parse_register(name).index))
    pairs = [(f"push {{{listed}, lr}}", f"pop {{{listed}, pc}}")]
    if (last := max((int(unit[1:]) for unit in used if unit[0] == "s"), default=0)) >= 16:
        pairs.append((f"vpush {{d8-d{last // 2}}}", f"vpop {{d8-d{last // 2}}}"))
    if drawer.slots is not None or shape == "bound_on_stack":
        pairs.append((f"sub sp, sp, #{_FRAME_BYTES}", f"add sp, sp, #{_FRAME_BYTES}"))
    opening, closing = zip(*pairs, strict=True)
    return _fixed(*opening), _fixed(*reversed(closing))


def generate(cpu, seed, shape=None, size=None):
    """The function of this seed. `size` is roughly the instructions of its main block or loop."""
    rng = generator("program", cpu, seed)
    usual = ["block"] * 3 + ["dls", "wls", "tail"] * (has(cpu, "mve"))
    shape = shape or rng.choice(shapes_of(cpu) + usual)
    size = size or rng.choice((3, 5, 8, 12, 16, 22))
    drawer = _drawer(cpu, shape, rng)
    writer = _Writer(drawer)
    before = drawer.pieces(rng.choice((0, 0, 1, 3)))
    main = getattr(writer, shape)(size)
    after = writer.body(rng.choice((0, 0, 2)))
    opening, closing = _frame(drawer, shape)
    passes = (max(_PASSES) + 1) * (_MOST_OUTER_PASSES if shape == "nested" else 1)
    return Program(
        cpu=cpu,
        seed=seed,
        shape=shape,
        alias=rng.choice(("any", "inplace", "none", "none")),
        returns=rng.choice((None, "void", "void", "r0", "r0-r3")),
        pieces=(opening, *before, *main, *after, closing, *writer.routine),
        pointers=tuple(map(str, drawer.pointers)),
        unaligned=drawer.unaligned and str(drawer.unaligned),
        counts=writer.counts,
        reach=4 * MOST_OFFSET + drawer.travel * (1 if shape in ("block", "branch") else passes),
    )
