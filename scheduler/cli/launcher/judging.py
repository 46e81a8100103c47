"""Proves the object file that the user's assembler has really made."""

from __future__ import annotations

from beatwise.driver.accept import accept
from beatwise.driver.workload import Loaded
from beatwise.frontend.machine.build import program_from_image
from beatwise.frontend.machine.elf import read_image
from beatwise.frontend.machine.load import Assembled
from beatwise.support.errors import InputError
from beatwise.support.verdict import Verdict
from beatwise.verify import FunctionProof


def objection(loaded: Loaded, made: bytes, unscheduled: bytes | None) -> FunctionProof | None:
    """The worst reason not to accept `made`. `unscheduled` is the same assembler's object.

    A function that was left alone may defy proof, and yet differ from LLVM's in its encodings.
    It is enough that such a one is what the build would have had without beatwise.
    """
    options, contracts = loaded.options, loaded.contracts
    other = _read(loaded, made, "the compiler's object")
    proof = accept(loaded.assembled, other, contracts, options)
    failed = [each for each in proof.functions if each.verdict is not Verdict.PROVED]
    refuted = [each for each in failed if each.verdict is Verdict.REFUTED]
    if failed and not refuted and unscheduled is not None:
        plain = _read(loaded, unscheduled, "the compiler's object of the source")
        if plain.program.routines.keys() <= contracts.keys():
            again = accept(plain, other, contracts, options).functions
            proved = {each.name for each in again if each.verdict is Verdict.PROVED}
            failed = [each for each in failed if each.name not in proved]
    return next(iter(refuted or failed), None)


def _read(loaded: Loaded, content: bytes, name: str) -> Assembled:
    try:
        return Assembled(None, program_from_image(read_image(content, name, loaded.options.target)))
    except InputError as error:
        raise InputError(f"{name} cannot be proved: {error.message}") from None
