"""Straight-line arithmetic on large numbers, with a symbolic register for every word.

A number is a list of words, the lowest first. Far more are live than the core has registers.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, zip_longest

# A symbolic register, a place in memory such as "[r1, #8]", or an immediate.
Word = str
Number = Sequence[Word]
ZERO: Word = "#0"


def in_memory(pointer: str, words: int) -> list[Word]:
    return [f"[{pointer}, #{4 * at}]" for at in range(words)]


class Listing:
    """Each method adds the instructions for a result, and returns where that is.

    A product goes in strips, which keep `width` words of one factor in registers and as many of
    the sum. Operands that are iterators are computed word by word, just when they are needed.
    """

    def __init__(self, width: int) -> None:
        self._width = width
        self.lines: list[str] = []
        self._numbers = count()

    def strips(self, words: int) -> list[range]:
        """As few as possible, with the short one first."""
        ends = range((words - 1) % self._width + 1, words + 1, self._width)
        return [range(max(0, end - self._width), end) for end in ends]

    def remark(self, text: str) -> None:
        self.lines += ["", f"// {text}"]

    def compute(self, mnemonic: str, *operands: str) -> Word:
        result = f"r<w{next(self._numbers)}>"
        self.lines.append(f"{mnemonic:6} {', '.join((result, *operands))}")
        return result

    def fetch(self, word: Word) -> Word:
        if word.startswith("r"):
            return word
        return self.compute("ldr" if word.startswith("[") else "mov", word)

    def store(self, word: Word, place: Word) -> None:
        self.lines.append(f"str    {word}, {place}")

    def row(self, x: Word, y: Number, window: Number, carry: Word) -> list[Word]:
        """x * y + window + carry, in the registers of the last two."""
        x, carry, sums = self.fetch(x), self.fetch(carry), []
        for factor, addend in zip(y, window, strict=True):
            sums.append(self.fetch(addend))
            self.lines.append(f"umaal  {sums[-1]}, {carry}, {x}, {factor}")
        return [*sums, carry]

    def multiply(self, x: Number, y: Number, c: Number = (), d: Number = ()) -> list[Word]:
        """x * y + c + d, which fits if c is no longer than x, and d than y. Destroys c and d."""
        total, d = _padded(c, len(x)), _padded(d, len(y))
        for strip in self.strips(len(y)):
            held, window = [self.fetch(y[at]) for at in strip], [d[at] for at in strip]
            for at, word in enumerate(x, strip.start):
                total[at], *window = self.row(word, held, window, total[at])
            total += window
        return total

    def add(self, x: Number, y: Iterable[Word], first: str = "adds") -> list[Word]:
        """As long as x, which is no shorter than y. The carry is in the flags."""
        return list(self._chain(first, "adcs", x, y))

    def subtract(self, x: Iterable[Word], y: Iterable[Word]) -> Iterator[Word]:
        return self._chain("subs", "sbcs", x, y)

    def borrow_mask(self, any_register: Word) -> Word:
        """All ones if the flags hold no carry, and else zero."""
        return self.compute("sbc", any_register, any_register)

    def _chain(
        self, first: str, later: str, x: Iterable[Word], y: Iterable[Word]
    ) -> Iterator[Word]:
        for at, (a, b) in enumerate(zip_longest(x, y, fillvalue=ZERO)):
            operands = self.fetch(a), b if b == ZERO else self.fetch(b)
            yield self.compute(later if at else first, *operands)


def _padded(number: Number, words: int) -> list[Word]:
    return [*number, *[ZERO] * (words - len(number))]
