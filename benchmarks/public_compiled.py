"""One hot loop of each of 30 builds of CMSIS-DSP and CMSIS-NN functions, before and after."""

from __future__ import annotations

import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from beatwise import api

_COMPILERS = {
    "clang": ("clang-19", "--target=arm-none-eabi", "-isystem", "/usr/include/newlib"),
    "gcc": ("arm-none-eabi-gcc",),
}
_FLAGS = "-mthumb -mfloat-abi=hard -O3 -ffast-math -DARM_MATH_LOOPUNROLL -flax-vector-conversions"
_INCLUDES = (
    "pqmx/envs/m55-an547/src/platform",
    "CMSIS-DSP/Include",
    "CMSIS-DSP/PrivateInclude",
    "CMSIS-NN/Include",
)
# An output of another size or shape than the input cannot lie on it.
_VOID, _STATUS = "alias=none returns=void", "alias=none returns=r0"
# Each stream of these loops is a buffer of its own, or exactly the one that it is computed from.
_IN_PLACE, _IN_PLACE_STATUS = "streams=inplace returns=void", "streams=inplace returns=r0"


class Hot(NamedTuple):
    compiler: str
    core: str
    function: str
    label: str
    words: str = "alias=inplace returns=void"  # what the function's documentation allows


LOOPS = (
    Hot("clang", "m55", "arm_fir_f32", ".LBB0_49"),
    Hot("clang", "m55", "arm_fir_q15", ".LBB0_48"),
    Hot("clang", "m55", "arm_biquad_cascade_df1_f32", ".LBB0_6", _IN_PLACE),
    Hot("clang", "m55", "arm_biquad_cascade_df2T_f32", ".LBB0_4", _IN_PLACE),
    Hot("clang", "m55", "arm_dot_prod_f32", ".LBB0_2"),
    Hot("clang", "m55", "arm_dot_prod_q15", ".LBB0_2"),
    Hot("clang", "m55", "arm_cmplx_mult_cmplx_f32", ".LBB0_2"),
    Hot("clang", "m55", "arm_cmplx_mag_squared_f32", ".LBB0_1", _VOID),
    Hot("clang", "m55", "arm_cmplx_dot_prod_q15", ".LBB0_2"),
    Hot("clang", "m55", "arm_cfft_f32", ".LBB0_39", _IN_PLACE),
    Hot("clang", "m55", "arm_cfft_q15", ".LBB0_32", _IN_PLACE),
    Hot("clang", "m55", "arm_mat_mult_f32", ".LBB0_24", _STATUS),
    Hot("clang", "m55", "arm_vexp_f32", ".LBB0_2"),
    Hot("clang", "m55", "arm_q15_to_float", ".LBB0_1", _VOID),
    Hot("clang", "m55", "arm_nn_mat_mult_nt_t_s8", ".Ltmp1", _STATUS),
    Hot("clang", "m55", "arm_nn_vec_mat_mult_t_s8", ".LBB0_7", _STATUS),
    Hot("clang", "m55", "arm_nn_depthwise_conv_nt_t_s8", ".LBB0_8", _STATUS),
    Hot("clang", "m55", "arm_elementwise_add_s8", ".LBB0_2", _IN_PLACE_STATUS),
    Hot("clang", "m55", "arm_elementwise_mul_s8", ".LBB0_2", _IN_PLACE_STATUS),
    Hot("clang", "m55", "arm_softmax_s8", ".LBB0_21+6"),
    Hot("gcc", "m55", "arm_dot_prod_f32", ".L3"),
    Hot("gcc", "m55", "arm_cmplx_mult_cmplx_f32", ".L3"),
    Hot("gcc", "m55", "arm_biquad_cascade_df1_f32", ".L3", _IN_PLACE),
    Hot("gcc", "m55", "arm_elementwise_mul_s8", ".L4", _IN_PLACE_STATUS),
    Hot("clang", "m4", "arm_dot_prod_f32", ".LBB0_11"),
    Hot("clang", "m4", "arm_biquad_cascade_df1_q15", ".LBB0_4", _IN_PLACE),
    Hot("clang", "m4", "arm_cmplx_mult_cmplx_f32", ".LBB0_5"),
    Hot("gcc", "m4", "arm_fir_q15", ".L4"),
    Hot("gcc", "m4", "arm_biquad_cascade_df1_f32", ".L3", _IN_PLACE),
    Hot("gcc", "m4", "arm_nn_mat_mult_kernel_s8_s16", ".L6", _STATUS),
)


def table(folder: Path, scratch: Path, wanted: Callable[[str], bool]) -> Iterator[str]:
    yield "| Build | Function | Loop | Before | After | Bound | Time (s) |"
    yield "|---|---|---|--:|--:|--:|--:|"
    gains = []
    for hot in (hot for hot in LOOPS if wanted(f"{hot.compiler} {hot.core} {hot.function}")):
        path, started = _compiled(folder, scratch, hot), time.perf_counter()
        cpu = f"cortex-{hot.core}"
        report = api.optimize(
            path, cpu=cpu, cache=False, jobs=1, unroll="auto", contract=hot.words
        ).report
        seconds = time.perf_counter() - started
        own = [
            each for each in report.regions if each.label in (hot.label, hot.label.split("+")[0])
        ]
        loop = max(own, key=lambda each: each.instructions)
        gains.append(loop.cycles_before / loop.cycles)
        after = f"{loop.cycles:g}{', undecided' * bool(report.undecided)}"
        figures = f"{loop.cycles_before:g} | {after} | {loop.lower_bound:g} | {seconds:.1f}"
        yield f"| {hot.compiler} {hot.core} | `{hot.function}` | `{loop.label}` | {figures} |"
    if gains:
        yield f"\nGain by geometric mean: {geometric_mean(gains):.3f}"


def _compiled(folder: Path, scratch: Path, hot: Hot) -> Path:
    source, output = next(folder.glob(f"CMSIS-*/Source/*/{hot.function}.c")), scratch / "hot.s"
    flags = [f"-mcpu=cortex-{hot.core}", *_FLAGS.split(), *(f"-I{folder / n}" for n in _INCLUDES)]
    subprocess.run(
        [*_COMPILERS[hot.compiler], *flags, "-w", "-S", source, "-o", output], check=True
    )
    return output
