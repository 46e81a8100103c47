"""Everything that depends on the machine, as one value."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.assembly import Assemblers, Board, Dialect
from beatwise.isa_models.base.builder import CodeBuilder
from beatwise.isa_models.base.chains import Chains
from beatwise.isa_models.base.compilers import Compilers
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.form import Form
from beatwise.isa_models.base.objects import Decoder, ObjectFormat, Unwinding
from beatwise.isa_models.base.registers import Bank, RegisterFile
from beatwise.isa_models.base.rewriting import Blocks, Rules, Transfers
from beatwise.isa_models.base.shifting import Shifter


@dataclass(frozen=True, eq=False)
class Target:
    """An architecture's folder makes one for a core. Each protocol is met by a module there."""

    core: Core
    registers: RegisterFile
    banks: frozenset[Bank]  # those that this core has
    abi: Abi
    builder: CodeBuilder
    forms: Callable[[], Mapping[str, Form]]
    # Assembly language
    dialect: Dialect
    assemblers: Assemblers
    compilers: Compilers
    # Machine code
    objects: ObjectFormat
    decoder: Decoder
    unwinding: Unwinding
    board: Board
    # Other instructions for the same work
    rules: Rules
    transfers: Transfers
    shifter: Shifter
    blocks: Blocks
    chains: Chains
