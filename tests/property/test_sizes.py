"""Generated programs stay within a cap on their growth, and short encodings change no result."""

from tests.codegen.test_sizes import text_bytes
from tests.property.trials import optimized, program_for
from tests.support.equivalence import differences


def test_no_growth():
    programs = [each for each in map(program_for, range(100, 106)) if "<" not in each.text]
    outcomes = [optimized(program, max_growth=0) for program in programs]
    assert not [str(outcome) for outcome in outcomes if outcome.failure]
    assert not any(differences([(each.program, each.output) for each in outcomes]))
    growths = [
        text_bytes(each.output, each.program.cpu) - text_bytes(each.program.text, each.program.cpu)
        for each in outcomes
    ]
    assert min(growths) < 0 and max(growths) <= 0
