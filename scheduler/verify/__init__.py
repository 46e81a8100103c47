"""The equivalence proof."""

from beatwise.verify.prover import prove
from beatwise.verify.result import Counterexample, FunctionProof, Proof
from beatwise.verify.strategy import Patience

__all__ = ["Counterexample", "FunctionProof", "Patience", "Proof", "prove"]
