"""Large numbers as signed digits of 15 bits, so that a register holds a sum of seven products.

The digits lie in the frame, interleaved, since the inner loop has a register for one pointer.
A record holds a digit of the modulus n, of the running sum t, and of two factors x and y.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from beatwise.kernels.m3.rings import loop
from beatwise.kernels.model import require
from beatwise.kernels.text import Lines, with_every_register

DIGIT_BITS = 15
RECORD = 8
FIELDS = {"n": 0, "t": 2, "x": 4, "y": 6}
RESULT, ROW, _INVERSE, _SCALAR_BYTES = 0, 4, 8, 12  # at the bottom of the frame
_MOST_BITS = 6144  # keeps the frame within an offset

# Pairs of a number in the records and the name of the registers that hold its multiplier.
Products = Sequence[tuple[str, str]]


def check_bits(bits: int) -> None:
    fits = bits % 32 == 0 and 0 < bits <= _MOST_BITS
    require(fits, f"bits must be a multiple of 32, from 32 to {_MOST_BITS}")


def digits_for(bits: int, multiple: int) -> int:
    return -(-bits // (DIGIT_BITS * multiple)) * multiple


def field(number: str, digit: int = 0, base: str = "r<record>") -> str:
    return f"[{base}, #{RECORD * digit + FIELDS[number]}]"


@dataclass(frozen=True)
class Records:
    """A row multiplies by `width` digits at once, and shifts as many out of t.

    So `width` spare records lie below the first, and above the last.
    """

    name: str  # of the function
    bits: int
    digits: int
    width: int

    def offset(self, digit: int) -> int:
        return _SCALAR_BYTES + RECORD * (self.width + digit)

    def at(self, number: str, digit: int) -> str:
        return f"[sp, #{self.offset(digit) + FIELDS[number]}]"

    def point(self, register: str, digit: int) -> str:
        return f"addw  {register}, sp, #{self.offset(digit)}"

    def framed(self, body: Lines) -> Lines:
        size = self.offset(self.digits + self.width)
        enter = (f"subw  sp, sp, #{size}", f"str   r0, [sp, #{RESULT}]")
        return with_every_register((enter, body, f"addw  sp, sp, #{size}"))

    def split(self, pointers: Mapping[str, str]) -> Lines:
        """Fills the records from the numbers behind `pointers`, and the other fields with zeros."""
        label = f".L{self.name}_split"
        take = """
            ldrh  r<half>, [{pointer}], #2
            lsl   r<half>, r<half>, r<held>
            add   r<{number}_rest>, r<{number}_rest>, r<half>
        """
        give = f"""
            sbfx  r<digit>, r<{{number}}_rest>, #0, #{DIGIT_BITS}
            strh  r<digit>, {{field}}
            sub   r<{{number}}_rest>, r<{{number}}_rest>, r<digit>
            asr   r<{{number}}_rest>, r<{{number}}_rest>, #{DIGIT_BITS}
        """
        return [
            "// Takes 16 bits whenever fewer than a digit's are held.",
            [f"mov   r<{each}>, #0" for each in ("zero", "held", *(f"{x}_rest" for x in pointers))],
            f"movw  r<halves>, #{self.bits // 16}",
            (self.point("r<record>", 0), self.point("r<end>", self.digits + self.width)),
            (f"{label}:", f"cmp   r<held>, #{DIGIT_BITS}", f"bge   {label}_digit"),
            ("subs  r<halves>, r<halves>, #1", f"bmi   {label}_digit"),
            [take.format(number=number, pointer=pointer) for number, pointer in pointers.items()],
            ("add   r<held>, r<held>, #16", f"{label}_digit:"),
            [give.format(number=number, field=field(number)) for number in pointers],
            [f"strh  r<zero>, {field(number)}" for number in FIELDS if number not in pointers],
            f"sub   r<held>, r<held>, #{DIGIT_BITS}",
            _next_records(label, 1),
        ]

    def join(self, next_digit: Lines) -> Lines:
        """Writes the result. `next_digit` sets r<digit>, of less than 2^16, from r<record>."""
        label = f".L{self.name}_join"
        take = (next_digit, f"add   r<record>, r<record>, #{RECORD}")
        give = f"""
            lsl   r<digit>, r<digit>, r<held>
            add   r<rest>, r<rest>, r<digit>
            strh  r<rest>, [r<result>], #2
            asr   r<rest>, r<rest>, #16
            sub   r<held>, r<held>, #{16 - DIGIT_BITS}
        """
        halfword = [
            ("cmp   r<held>, #0", f"bne   {label}_digit", take),
            ("add   r<rest>, r<rest>, r<digit>", f"mov   r<held>, #{DIGIT_BITS}"),
            (f"{label}_digit:", take, give),
        ]
        return [
            "// A halfword takes one digit, or two if no bits are held.",
            (f"ldr   r<result>, [sp, #{RESULT}]", "mov   r<rest>, #0", "mov   r<held>, #0"),
            (self.point("r<record>", 0), loop(label, self.bits // 16, halfword)),
        ]

    def negated_inverse(self) -> Lines:
        return rf"""
            // -1/n modulo 2^{DIGIT_BITS}. The first guess has 5 bits, and each step doubles them.
            ldrsh r<n0>, {self.at("n", 0)}
            add   r<inverse>, r<n0>, r<n0>, lsl #1
            eor   r<inverse>, r<inverse>, #2
            rsb   r<inverse>, r<inverse>, #0
            .rept 2
            mul   r<error>, r<n0>, r<inverse>
            add   r<error>, r<error>, #2
            mul   r<inverse>, r<inverse>, r<error>
            .endr
            str   r<inverse>, [sp, #{_INVERSE}]
        """

    def quotient(self, products: Products = ()) -> Lines:
        """Sets the digits m that clear the lowest of t + products + n * m."""
        numbers = ("n", *(number for number, _ in products))
        lines: list[Lines] = [f"ldr   r<inverse>, [sp, #{_INVERSE}]"]
        for column in range(self.width):
            terms = [(x, y, at) for x, y in products for at in range(column + 1)]
            terms += [("n", "m", at) for at in range(column)]
            carried = (
                f"mla   r<low>, r<n0>, r<m{column - 1}>, r<low>",
                f"ldrsh r<t>, {self.at('t', column)}",
                f"add   r<low>, r<t>, r<low>, asr #{DIGIT_BITS}",
            )
            lines += [
                carried if column else f"ldrsh r<low>, {self.at('t', 0)}",
                [f"ldrsh r<{number}{column}>, {self.at(number, column)}" for number in numbers],
                [f"mla   r<low>, r<{x}{column - at}>, r<{y}{at}>, r<low>" for x, y, at in terms],
                f"mul   r<m{column}>, r<low>, r<inverse>",
                f"sbfx  r<m{column}>, r<m{column}>, #0, #{DIGIT_BITS}",
            ]
        return lines

    def start_row(self) -> Lines:
        loads = [f"ldrsh r<sum{at}>, {self.at('t', at)}" for at in range(self.width - 1)]
        return loads, self.point("r<record>", 0)

    def scan(self, label: str, products: Products, columns: int) -> Lines:
        """Adds the products to t and shifts it, `columns` digits a pass, while below r<end>."""
        label = f".L{self.name}_{label}"
        body: list[Lines] = []
        store: Lines = ()
        for at in range(columns):
            sums = [f"r<sum{(at + ahead) % self.width}>" for ahead in range(self.width)]
            body += [
                f"ldrsh {sums[-1]}, {field('t', at + self.width - 1)}",
                [f"ldrsh r<{number}>, {field(number, at)}" for number, _ in products],
                store,  # of the column before: behind a load it takes no cycle of its own
                [
                    f"mla   {each}, r<{number}>, r<{multiplier}{ahead}>, {each}"
                    for number, multiplier in products
                    for ahead, each in enumerate(sums)
                ],
                carry(sums[0], sums[1]),
            ]
            store = f"strh  r<digit>, {field('t', at - self.width)}"
        return f"{label}:", body, store, _next_records(label, columns)


def carry(low: str, high: str) -> Lines:
    """Takes r<digit>, unsigned, from `low`, and adds the rest to `high`."""
    return f"""
        add   {high}, {high}, {low}, asr #{DIGIT_BITS}
        ubfx  r<digit>, {low}, #0, #{DIGIT_BITS}
    """


def _next_records(label: str, records: int) -> Lines:
    step = f"add   r<record>, r<record>, #{RECORD * records}"
    return step, "cmp   r<record>, r<end>", f"blo   {label}"
