"""Reads a file into statements."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from beatwise.frontend.source.bare_names import bracket_bare_names
from beatwise.frontend.source.bindings import apply_bindings
from beatwise.frontend.source.decoding import Document, decode, escaped, read_document
from beatwise.frontend.source.directives import for_llvm
from beatwise.frontend.source.expansion import DIRECTIVES, Expander
from beatwise.frontend.source.instructions import finish_statements
from beatwise.frontend.source.layout import Layout, Reading
from beatwise.frontend.source.lines import pieces_of
from beatwise.frontend.source.model import Source, SourceOptions
from beatwise.frontend.source.output import Output
from beatwise.frontend.source.preprocessor import needs_preprocessor, preprocess
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.target import Target
from beatwise.support.collector import collector_paused
from beatwise.support.errors import InputError, Origin

_DEFINE = re.compile(r"([A-Za-z_]\w*)(\([\w, .]*\))?(?:=([^\0\r\n]*))?", re.A)


@collector_paused()
def load_source(
    path: Path, options: SourceOptions, target: Target, content: bytes | None = None
) -> Source:
    """Expands and parses the file at `path`, or `content` as if it stood there."""
    document = read_document(path) if content is None else decode(content, str(path))
    for define in options.defines:
        if not _DEFINE.fullmatch(define):
            raise InputError(f"-D takes NAME or NAME=VALUE, not `{define}`")
    for name in options.undefines:
        if not re.fullmatch(r"[A-Za-z_.$][\w.$]*", name, re.A):
            raise InputError(f"-U takes NAME, not `{name}`")
    return _load(path, document, options, target, None)


@collector_paused()
def read_again(source: Source, reading: Reading) -> Source:
    """As another build sees it. Instructions that cannot be read get stand-ins."""
    return _load(source.path, source.layout.document, source.options, source.target, reading)


@collector_paused()
def with_bindings(source: Source, bindings: Mapping[Register, Register]) -> Source:
    """With physical registers in place of these symbolic ones."""
    options = replace(source.options, bindings=tuple(bindings.items()))
    return _load(source.path, source.layout.document, options, source.target, None)


def _load(
    path: Path, document: Document, options: SourceOptions, target: Target, reading: Reading | None
) -> Source:
    output = Output(target, path, options.include_dirs, DIRECTIVES, reading)
    text, preprocessing = document.text, None
    resolved = reading.files if reading else ()
    if resolved or (reading is None and needs_preprocessor(path, text)):
        text, pieces, preprocessing, headers = preprocess(path, text, options, target, resolved)
        output.included += headers
    else:
        pieces = pieces_of(text, str(path))
        text = _define_symbols(options.defines, output) + text + "\n"
    expander = Expander(output)
    expander.expand(pieces)
    output.symbols.check_chains()
    macros = [macro.name for macro in expander.macros.values()]
    bare_names = bracket_bare_names(output)
    apply_bindings(output, dict(options.bindings))
    statements = finish_statements(output, macros)
    if reading and (reading.symbols or output.unread):  # LLVM would see another text
        text = "".join(f"{statement.text}\n" for statement in statements)
    return Source(
        path=path,
        options=options,
        target=target,
        included=tuple(dict.fromkeys(output.included)),
        statements=tuple(statements),
        annotations=tuple(output.annotations),
        symbolic=bool(output.symbolic_aliases or output.respelled)
        or any(statement.symbolic for statement in statements),
        preprocessed=escaped(for_llvm(text)),
        layout=Layout(
            document=document,
            steps=tuple(expander.steps),
            names=output.names,
            bindings=output.symbols.bindings(),
            preprocessing=preprocessing,
            end_line=expander.end_line,
            spellings=output.spellings,
            respelled=output.respelled,
            bare_names=bare_names,
            switches=output.symbols.switches(),
            text_tests=frozenset(expander.text_tests if preprocessing else ()),
            reading=reading,
            stopped=output.stopped,
            unread=output.unread,
        ),
    )


def _define_symbols(defines: Sequence[str], output: Output) -> str:
    """Without the C preprocessor, -D with a number acts as `--defsym`. Returns its text."""
    for define in defines:
        name, _, value = define.partition("=")
        if "(" not in name and re.fullmatch(r"-?(0x[0-9a-f]+|[0-9]+)|", value, re.IGNORECASE):
            output.assign(name, value or "1", Origin("<command line>", 1, define), outside=True)
    output.take_entries()
    return "".join(f"{spelling}; " for spelling in output.spellings.values())
