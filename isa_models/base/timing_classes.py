"""The classes by which records name their timing. Each core's file gives figures for them."""

from enum import StrEnum, auto


class TimingClass(StrEnum):
    ALU = auto()  # with stand-alone shifts, extends, bit fields, selects, moves and adr
    ALU_SHIFTED = auto()  # a non-zero inline shift
    PACK = auto()
    SIMD = auto()  # packed and saturating scalar operations
    LONG_SHIFT = auto()  # and the saturating and rounding scalar shifts
    MULTIPLY = auto()
    MULTIPLY_ADD = auto()  # mla and mls
    MULTIPLY_LONG = auto()
    MULTIPLY_LONG_ADD = auto()
    MULTIPLY_DSP = auto()  # and umaal
    DIVIDE = auto()
    LOAD = auto()
    STORE = auto()  # immediate offset
    STORE_INDEXED = auto()  # register offset
    LOAD_DUAL = auto()
    STORE_DUAL = auto()
    LOAD_MULTIPLE = auto()  # also pop, vldm and vpop
    STORE_MULTIPLE = auto()
    BRANCH = auto()
    LOOP_START = auto()
    LOOP_END = auto()
    IT = auto()
    NOP = auto()
    SYSTEM = auto()  # barriers, hints, exclusives and moves of system registers
    FP_FROM_CORE = auto()
    FP_TO_CORE = auto()
    FP_FROM_CORE_PAIR = auto()
    FP_TO_CORE_PAIR = auto()
    FP_MOVE = auto()
    FP_LOAD = auto()
    FP_STORE = auto()
    FP_ARITHMETIC = auto()
    FP_MULTIPLY_ADD = auto()  # vmla and its kin, which round twice
    FP_FUSED = auto()
    FP_DIVIDE = auto()
    FP_DOUBLE = auto()
    VECTOR_LOAD = auto()
    VECTOR_STORE = auto()
    VECTOR_LOAD_INTERLEAVED = auto()
    VECTOR_STORE_INTERLEAVED = auto()
    VECTOR_GATHER = auto()
    VECTOR_SCATTER = auto()
    VECTOR_ALU = auto()  # add, logic, plain shifts, vshlc, vdup, vrev, vpsel, integer vcadd
    VECTOR_ALU_SLOW = auto()  # rounding and saturating shifts, vadc, vsli, vshll, vmovl, vmull.p
    VECTOR_NARROW = auto()
    VECTOR_ALU_REDUCE = auto()  # vabav, vmaxv, vminv
    VECTOR_MULTIPLY = auto()
    VECTOR_REDUCE = auto()  # vaddv, vmladav, vmlaldav and their kin
    VECTOR_COMPARE = auto()  # and vpt
    VECTOR_CONTROL = auto()  # vpst, vpnot, vctp, moves of the predicate
    VECTOR_FROM_CORE = auto()
    VECTOR_TO_CORE = auto()
    VECTOR_IMMEDIATE = auto()
    VECTOR_FP_ADD = auto()  # vector operands: add, subtract, abs, neg, min, max
    VECTOR_FP_MULTIPLY = auto()  # and by-scalar add, convert, round
