"""How to call each kernel, and registers for it that do not come from our allocator."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from beatwise.frontend.source import SourceOptions, load_source
from beatwise.isa_models.targets import load_target
from beatwise.isa_models.thumb.registers import CORE_UNITS, FP_UNITS
from beatwise.kernels.numbers import barrett_constant, centred
from tests.kernels import references
from tests.kernels.calls import pack, unpack, values
from tests.support.qemu import MEMORY, Case

ROOT = Path(__file__).parents[2]
COUNTS = (0, 1, 2, 3, 17)
BUFFER_BYTES = 2560
DILITHIUM_MODULUS = 8_380_417
NTRU_PRIME_MODULUS = 4591


@dataclass(frozen=True)
class Call:
    """The buffers that r0 and up point to, the numbers that follow, and a test of the outcome."""

    buffers: tuple[bytes, ...]
    numbers: tuple[int, ...]
    check: Callable[..., None]  # takes the buffers as they are afterwards

    def case(self, offsets=None):
        """By default the buffers are disjoint. All else holds noise."""
        noise = random.Random(0)
        offsets = offsets or [BUFFER_BYTES * index for index in range(len(self.buffers))]
        memory = bytearray(noise.randbytes(3 * BUFFER_BYTES))
        for offset, content in zip(offsets, self.buffers, strict=True):
            memory[offset : offset + len(content)] = content
        state = {unit: noise.getrandbits(32) for unit in (*CORE_UNITS[:13], *FP_UNITS)}
        arguments = [MEMORY + offset for offset in offsets] + list(self.numbers)
        return Case(state | dict(zip(CORE_UNITS, arguments, strict=False)), bytes(memory))

    def check_memory(self, memory):
        before = self.case().memory
        outputs = []
        for index, content in enumerate(self.buffers):
            start = BUFFER_BYTES * index
            behind = slice(start + len(content), start + BUFFER_BYTES)
            assert memory[behind] == before[behind]
            outputs.append(memory[start : behind.start])
        self.check(*outputs)


@dataclass(frozen=True)
class Kernel:
    name: str
    cpu: str
    make_call: Callable[[random.Random, int], Call]
    registers: str  # "r4=name,name ...": the symbolic names that each register stands for

    @property
    def path(self):
        return ROOT / "kernels" / f"{self.name}.s"

    def call(self, count):
        return self.make_call(random.Random(count), count)

    def with_fixed_registers(self):
        physical = {
            f"{register[0]}<{name}>": register
            for register, names in (entry.split("=") for entry in self.registers.split())
            for name in names.split(",")
        }
        text = self.path.read_text()
        if "push" not in text:
            text = self._with_vectors_on_the_stack()
        return re.sub(r"[rq]<\w+>", lambda match: physical[match[0]], text)

    def _with_vectors_on_the_stack(self):
        """For a kernel that leaves its frame to beatwise: each instruction loads and stores all."""
        source = load_source(self.path, SourceOptions(), load_target(self.cpu))
        slots, lines = {}, []
        for statement in source.statements:
            text, moves = statement.text, []
            for number, name in enumerate(dict.fromkeys(re.findall(r"q<\w+>", text))):
                text = text.replace(name, f"q{number}")
                moves.append(f"q{number}, [sp, #{slots.setdefault(name, 16 * len(slots))}]")
            lines += [*(f"vldrw.32 {m}" for m in moves), text, *(f"vstrw.32 {m}" for m in moves)]
        frame = 16 * len(slots)
        lines.insert(lines.index(f"{self.name}:") + 1, f"push {{r4-r11, lr}}; sub sp, #{frame}")
        lines[lines.index("bx lr")] = f"add sp, #{frame}; pop {{r4-r11, pc}}"
        return "\n".join(lines)


def call_transform(radix, generator, count):
    q = DILITHIUM_MODULUS
    blocks = values(generator, 4 * radix * count, -(2**30), 2**30)
    roots = values(generator, (radix - 1) * count, -(q // 2), q // 2)
    twiddles = [word for z in roots for word in (z, barrett_constant(z, q, 31))]

    def check(result, _):
        expected = references.transform_blocks(blocks, roots, q, radix)
        assert [value % q for value in unpack("i", result)] == expected

    return Call((pack("i", blocks), pack("i", twiddles)), (q, count), check)


def call_toom4(generator, count):
    a, b = (values(generator, 32 * count, 0, 8191) for _ in range(2))
    products = references.toom4_products(a, b)
    rows = [c for at in range(0, 8 * count, 8) for row in products for c in row[at : at + 8]]

    def check(result, _, carries):
        product = unpack("H", result)
        for index, carry in enumerate(unpack("I", carries) if count else ()):
            product[index] -= carry
        assert [c % 8192 for c in product] == [c % 8192 for c in references.schoolbook(a, b)]

    return Call((generator.randbytes(64 * count), pack("H", rows), bytes(12)), (count,), check)


def call_crt(generator, count):
    residues = [values(generator, 4 * count, 1 - 2**30, 2**30 - 1) for _ in range(2)]

    def check(result, *_):
        chunks = unpack("i", result)
        assert references.from_chunks(chunks) == references.crt(*residues)
        assert all(-(2**9) <= chunk < 2**22 + 2**9 for chunk in chunks[:-1])

    output = generator.randbytes(16 * count + 4)
    return Call((output, *(pack("i", one) for one in residues)), (count,), check)


def call_schoolbook(generator, count):
    a, b = (values(generator, 16 * count, 0, 0xFFFF) for _ in range(2))

    def check(result, *_):
        factors = ((a[at : at + 16], b[at : at + 16]) for at in range(0, len(a), 16))
        assert unpack("H", result) == [c for pair in factors for c in references.schoolbook(*pair)]

    return Call((generator.randbytes(32 * count), pack("H", a), pack("H", b)), (count,), check)


def call_radix3(generator, count):
    q = NTRU_PRIME_MODULUS
    root = next(w for w in range(2, q) if pow(w, 3, q) == 1)
    firsts, pairs = (values(generator, n * count, -(2**15), 2**15 - 1) for n in (1, 2))
    constants = pack("h", [centred(w, q) for w in (root, root * root)])
    constants += pack("i", [q, barrett_constant(1, q, 32)])

    def triples(firsts, pairs):
        return zip(firsts, pairs[::2], pairs[1::2], strict=True)

    def check(new_firsts, new_pairs, _):
        results = triples(unpack("h", new_firsts), unpack("h", new_pairs))
        expected = [references.radix3_butterfly(a, root, q) for a in triples(firsts, pairs)]
        assert [[value % q for value in triple] for triple in results] == expected

    return Call((pack("h", firsts), pack("h", pairs), constants), (count,), check)


KERNELS = (
    Kernel(
        "radix4_barrett",
        "cortex-m55",
        partial(call_transform, 4),
        "r4=root0 r5=scaled0 r6=root1 r7=scaled1 r8=root2 r9=scaled2 r10=minus_q "
        "q0=a0 q1=a1 q2=a2 q3=a3 q4=product q5=quotient",
    ),
    Kernel(
        "radix8_barrett",
        "cortex-m55",
        partial(call_transform, 8),
        "r4=root r5=scaled r6=minus_q r14=passes",
    ),
    Kernel(
        "toom4_interpolate",
        "cortex-m55",
        call_toom4,
        "r4=carry0 r5=carry1 r6=carry2 r7=third r8=ninth r9=fifteenth r10=k45 r11=k30 r14=passes",
    ),
    Kernel(
        "crt",
        "cortex-m55",
        call_crt,
        "r4=modulus0,last r5=minus_q0 r6=minus_q1 r7=scaled_one r8=scaled_inverse r9=inverse "
        "r10=realign r11=upper_carry r12=excess_carry "
        "q0=mask q1=modulus0 q2=u0 q3=digit,excess q4=quotient,upper q5=low,lower q6=high,chunk",
    ),
    Kernel(
        "schoolbook_vshlc",
        "cortex-m55",
        call_schoolbook,
        "r4=a_low r5=a_high r6=carry q0=b_low q1=b_high q2=minus_b_high q3=low q4=high q5=wrapped",
    ),
    Kernel(
        "radix3_m4",
        "cortex-m4",
        call_radix3,
        "r4=roots r5=modulus r6=scaled_one r7=ones r8=a0 r9=pair r10=sum0 r11=sum1 r12=sum2 "
        "r2=quotient",
    ),
)
