"""The equivalence proof."""

from beatwise.verify.prover import prove
from beatwise.verify.result import Counterexample, FunctionProof, Proof

__all__ = ["Counterexample", "FunctionProof", "Proof", "prove"]
