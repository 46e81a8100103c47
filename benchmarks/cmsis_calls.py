"""Calls the functions of CMSIS-DSP and CMSIS-NN on QEMU, with arguments made from the prototypes.

The arguments need not make sense, since only two builds are compared. A call that faults or does
not return counts as a fault, and the next one runs.
"""

from __future__ import annotations

import re
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

_INCLUDES = ("CMSIS-DSP/Include", "CMSIS-NN/Include", "CMSIS_6/CMSIS/Core/Include")
_HEADERS = ("arm_math.h", "arm_math_f16.h", "arm_nnfunctions.h", "arm_nnsupportfunctions.h")
_PROTOTYPE = re.compile(r"(?<=[;}])\s*(\w[\w \n]*?)\s+(arm_\w+)\s*\(([^(){}]+)\)\s*;")
_NUMBER = re.compile(r"(?:q|u?int|float)\d+_t|int|void")
_QUALIFIERS = ("const", "restrict", "__restrict")
# By the parameter's name. `n` is the size, which differs from round to round.
_SCALARS = {
    r"fftLen\w*": "64 << n % 3",
    r"numStages|order|degree": "2",
    r"[ML]": "2 - n % 2",
    r"numTaps": "n % 7 * 2 + 4",
    r"\w*Flag\w*|resetStateFlag|alg|dir|type|int16_output": "n & 1",
    r"\w*[sS]hift\w*|\w*address_offset|firstIndex": "1",
    r"\w*mult\w*": "0x5a000000",
    r"\w*min|low": "-100",
    r"\w*max|high": "100",
    r"\w*(?<!cols_)offset\w*": "3",
    r"srcBLen|\w*rows|n(?:um|b)(?:Rows|Vectors|OfSupportVectors)": "n % 11 + 2",
    r"scaleFract|mu": "0x5a5a5a5a",
}
_TILES = "{1, 1}, {n & 1, n & 1}, {1, 1}, {-128, 127}"
_QUANTIZATION = "repeated(0x5a000000), repeated(-7)"
_STRUCTURES = {
    "cmsis_nn_context": "buffer(0), 8192",
    "cmsis_nn_dims": "n % 2 + 1, n % 3 + 2, n % 4 + 2, n % 13 + 1",
    "cmsis_nn_conv_params": f"3, -2, {_TILES}",
    "cmsis_nn_dw_conv_params": f"3, -2, 1, {_TILES}",
    "cmsis_nn_pool_params": "{1, 1}, {0, 0}, {-128, 127}",
    "cmsis_nn_fc_params": "3, 0, -2, {-128, 127}",
    "cmsis_nn_per_tensor_quant_params": "0x5a000000, -7",
    "cmsis_nn_per_channel_quant_params": _QUANTIZATION,
    "cmsis_nn_quant_params": f"{_QUANTIZATION}, n & 1",
    "cmsis_nn_bias_data": "repeated(9), 1",
}


class _Prototype(NamedTuple):
    result: str
    parameters: list[tuple[str, bool, str]]  # the type, whether it is a pointer to that, the name


def results_on_qemu(folder: Path, compiler: Sequence[str], *builds: Path) -> list[dict[str, str]]:
    """For each build, a digest of all that each function has written or returned."""
    compiler = [*compiler, "-w", *(f"-I{folder / each}" for each in _INCLUDES)]
    includes = "".join(f'#include "{header}"\n' for header in _HEADERS)
    text = _output([*compiler, "-E", "-P", "-x", "c", "-"], includes)
    objects = [sorted(map(str, build.rglob("*.c.obj"))) for build in builds]
    defined = set(re.findall(r" T (\w+)", _output(["arm-none-eabi-nm", *objects[0]])))
    prototypes = {name: own for name, own in _prototypes(text) if name in defined}
    cases = {name: body for name in prototypes if (body := _case(name, prototypes))}
    driver = Path(__file__).with_suffix(".c")
    (builds[0] / "cases.h").write_text(includes + _source(cases))
    main = builds[0] / "main.o"
    _output(
        [*compiler, "-O1", "-fno-fast-math", f"-I{builds[0]}", "-c", str(driver), "-o", str(main)]
    )
    return [
        _run([str(main), *own], build / "calls.elf")
        for own, build in zip(objects, builds, strict=True)
    ]


def _prototypes(text: str) -> Iterator[tuple[str, _Prototype]]:
    for result, name, listed in _PROTOTYPE.findall(text):
        words = (re.findall(r"\w+|\*", each) for each in listed.split(","))
        plain = ([word for word in own if word not in _QUALIFIERS] for own in words)
        parameters = [(own[0], "*" in own, own[-1]) for own in plain if len(own) > 1]
        yield name, _Prototype(result.split()[-1], parameters)


def _case(name: str, prototypes: Mapping[str, _Prototype]) -> str | None:
    """A filter or a transform first gets its instance from the function that sets one up."""
    own = prototypes[name]
    if not own.parameters or re.search("_init|sparse|_size|mfcc", name):
        return None
    kind, setting_up = own.parameters[0][0], ""
    arguments = [_argument(*each) for each in own.parameters]
    if arguments[0] is None:
        inits = (n for n, each in prototypes.items() if "_init_" in n and each.parameters)
        init = min(
            (n for n in inits if prototypes[n].parameters[0][0] == kind), key=len, default=""
        )
        given = [_argument(*each) for each in prototypes[init].parameters[1:]] if init else [None]
        if None in given:
            return None
        setting_up = f"{kind} instance = {{0}}; {init}(&instance, {', '.join(map(str, given))}); "
        arguments[0] = "&instance"
    if None in arguments:
        return None
    call = f"{name}({', '.join(map(str, arguments))})"
    return setting_up + (
        f"{call};" if own.result == "void" else f"*({own.result} *)result = {call};"
    )


def _argument(kind: str, is_pointer: bool, name: str) -> str | None:
    if not is_pointer:
        rules = (value for pattern, value in _SCALARS.items() if re.fullmatch(pattern, name))
        return "0.375" if kind.startswith("float") else next(rules, "n")
    if _NUMBER.fullmatch(kind):
        if kind == "int32_t" and re.search("mult|shift", name):
            return f"repeated({'0x5a000000' if 'mult' in name else -7})"
        return f"buffer({kind[5:7] if kind.startswith('float') else 0})"
    if matrix := re.fullmatch(r"arm_matrix_instance_(?:f(\d+)|q\d+)", kind):
        return f"&({kind}){{n % 19 + 1, n % 19 + 1, buffer({matrix[1] or 0})}}"
    return f"&({kind}){{{_STRUCTURES[kind]}}}" if kind in _STRUCTURES else None


def _source(cases: Mapping[str, str]) -> str:
    functions = (f"static void call_{name}(int n) {{ {body} }}\n" for name, body in cases.items())
    rows = "".join(f'{{"{name}", call_{name}}},\n' for name in cases)
    return f"{''.join(functions)}static const struct Case cases[] = {{\n{rows}}};\n"


def _run(objects: Sequence[str], image: Path) -> dict[str, str]:
    places = ("--section-start=.vectors=0", "-Ttext=0x21000000", "--entry=reset", "--gc-sections")
    loose = ("--undefined=vectors", "--unresolved-symbols=ignore-all", "--no-warn-mismatch")
    core = ("-mcpu=cortex-m55", "-mfloat-abi=hard", "-nostartfiles")
    linking = [*core, f"-Wl,{','.join((*places, *loose))}", *objects, "-lm"]
    _output(["arm-none-eabi-gcc", *linking, "-o", str(image)])
    machine = "qemu-system-arm -M mps3-an547 -display none -monitor none -serial none -nic none"
    hosting = "-chardev stdio,id=out -semihosting-config enable=on,target=native,chardev=out"
    printed = _output([*machine.split(), *hosting.split(), "-icount", "0", "-kernel", str(image)])
    return dict(re.findall(r"(\w+) (\w+)\n", printed))


def _output(command: Sequence[str], text: str = "") -> str:
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=600)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout
