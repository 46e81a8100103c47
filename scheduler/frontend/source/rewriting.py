"""Puts new code in place of old in the user's file, and leaves all else byte for byte."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence

from beatwise.frontend.source.bindings import comment_on_bindings
from beatwise.frontend.source.directives import LINKAGE
from beatwise.frontend.source.files import Files
from beatwise.frontend.source.guards import Guard, guards_for
from beatwise.frontend.source.layout import TopStatement
from beatwise.frontend.source.line_markers import LineMarkers
from beatwise.frontend.source.lines import STRING, Line
from beatwise.frontend.source.model import Source, Statement, StatementKind
from beatwise.frontend.source.new_lines import has_mark, is_marked, without_marks
from beatwise.frontend.source.writer import Group, Writer
from beatwise.support.collector import collector_paused
from beatwise.support.errors import InternalError

_C_NAME = re.compile(r"\b[A-Za-z_]\w*")


@collector_paused()
def rewrite(
    source: Source,
    replacements: Mapping[int, Sequence[str]],
    unportable: Container[int] = (),
    unmarked: Container[int] = (),
) -> bytes:
    """The user's file, with the given lines in place of the statements that they index.

    A macro call, repeat or include that gave a replaced statement is written out expanded.
    A `MovedLine` keeps its comments, its place in the line table and, unless its statement is
    `unportable`, its spelling. The statements in `unmarked` lose the marks of an earlier run.
    """
    document = source.layout.document
    if not (replacements or source.symbolic):
        return document.encode(document.raw)
    physical = document.physical_lines or [""]
    unterminated = not physical[-1].endswith(("\n", "\r"))
    ending = document.line_end
    if unterminated:
        physical[-1] = physical[-1].rstrip("\x1a") + ending
    files, before = Files(source), list(physical)
    groups = _groups(files.lines, source)
    writer = Writer(source, files, physical, replacements, unportable)
    if is_marked(source):
        _remove_marks(physical, groups, unmarked)
    changed = _replace_groups(physical, groups, writer, ending)
    if writer.unplaced:
        raise InternalError(f"statement {min(writer.unplaced)} has no place in {source.path}")
    kept = (group for group in groups if group.lines[0].first not in changed)
    harmless = {group.lines[0].first for group in kept if _only_names(group, source)}
    _insert_guards(physical, source, groups, guards_for(source, files.lines, harmless, changed))
    if source.options.line_markers:
        _mark_lines(physical, before, writer.line_markers, ending)
    raw = "".join((*(line + ending for line in comment_on_bindings(source)), *physical))
    if unterminated:
        raw = raw.removesuffix(ending) + document.raw[len(document.raw.rstrip("\x1a")) :]
    return document.encode(raw)


def _replace_groups(
    physical: list[str], groups: Sequence[Group], writer: Writer, ending: str
) -> set[int]:
    """Returns the numbers of the lines whose code has changed."""
    changed, code_end = set[int](), 0
    for group in groups:
        first, last = group.lines[0].first, min(group.lines[-1].last, len(physical))
        if (written := writer.write(group)) is not None:
            text = "".join(f"{line}\n" for line in written).replace("\n", ending)
            physical[first - 1 : last] = [text, *[""] * (last - first)]
            changed.update(range(first, last + 1) if group.steps else ())
        if group.steps and written == []:  # the paragraphs of moved code leave no gaps behind
            above = physical[code_end : first - 1]
            physical[code_end : first - 1] = [line if line.strip() else "" for line in above]
        code_end = last if group.steps or written is None else code_end
    return changed


def _mark_lines(physical: list[str], before: list[str], markers: LineMarkers, ending: str) -> None:
    """Those that follow a change keep their numbers."""
    for number, (old, new) in enumerate(zip(before, physical, strict=False), 1):
        if new != old:
            physical[number - 1] += markers.marker(number + 1) + ending


def _remove_marks(physical: list[str], groups: Sequence[Group], unmarked: Container[int]) -> None:
    """Those on the lines of these statements, and in the comments on either side."""
    between: list[Line] = []
    was_unmarked = False
    for group in groups:
        entries = [n for step in group.steps for n in step.entries if isinstance(n, int)]
        if not entries:
            between += group.lines
            continue
        is_unmarked = entries[0] in unmarked
        _unmark(physical, between if was_unmarked or is_unmarked else ())
        _unmark(physical, group.lines if is_unmarked else ())
        between, was_unmarked = [], is_unmarked
    _unmark(physical, between if was_unmarked else ())


def _unmark(physical: list[str], lines: Sequence[Line]) -> None:
    for line in lines:
        if line.comments and has_mark(line.comments[-1]):
            rest = without_marks(physical[line.last - 1])
            physical[line.last - 1] = rest if rest.strip() else ""


def _groups(lines: Sequence[Line], source: Source) -> list[Group]:
    starts = [line.first for line in lines]
    joined: set[int] = set()  # indices of the lines that belong with the one before
    placed: defaultdict[int, list[TopStatement]] = defaultdict(list)
    for step in source.layout.steps:
        first = max(bisect_right(starts, step.first_line) - 1, 0)
        placed[first].append(step)
        joined.update(range(first + 1, bisect_right(starts, step.last_line)))
    if source.layout.preprocessing:
        joined.update(_within_c_macro_calls(lines, placed))
    groups: list[Group] = []
    for index, line in enumerate(lines):
        if index not in joined:
            groups.append(Group([]))
        groups[-1].lines.append(line)
        groups[-1].steps += placed.get(index, ())
    return groups


def _within_c_macro_calls(lines: Sequence[Line], placed: Container[int]) -> Iterator[int]:
    """The lines that carry on the arguments of a C macro."""
    depth = 0
    for index, line in enumerate(lines):
        code = "" if line.c_directive else re.sub(STRING, "", " ".join(line.statements))
        if index and (depth > 0 or code.startswith("(")):
            yield index
        elif index not in placed:  # it is switched off, and may be any text
            continue
        depth = max(depth + code.count("(") - code.count(")"), 0)


def _only_names(group: Group, source: Source) -> bool:
    """Whether the group only defines, declares or calls a label."""
    entries = [entry for step in group.steps for entry in step.entries]
    statements = [source.statements[entry] for entry in entries if isinstance(entry, int)]
    if not entries or len(statements) < len(entries) or any(s.macro_calls for s in group.steps):
        return False
    return (
        len(group.lines) == 1
        and all(
            statement.kind is StatementKind.LABEL
            or statement.text.split()[0] in (*LINKAGE, source.target.dialect.CALL)
            for statement in statements
        )
        and not any(_chooses_callee(statement, source) for statement in statements)
    )


def _chooses_callee(call: Statement, source: Source) -> bool:
    """Whether a macro picks one of the file's routines, as against renaming it everywhere."""
    word, _, target = call.text.partition(" ")
    if word != source.target.dialect.CALL or target in _C_NAME.findall(call.origin.text):
        return False
    labels = (each for each in source.statements if each.label == target)
    return any(f"{target}:" in label.origin.text for label in labels)


def _insert_guards(
    physical: list[str], source: Source, groups: Sequence[Group], guards: Sequence[Guard]
) -> None:
    starts = [group.lines[0].first for group in groups]
    physical.append("")
    at_line: defaultdict[int, list[str]] = defaultdict(list)
    for before_line, lines in guards:
        line = before_line or source.layout.end_line
        start = starts[max(bisect_right(starts, line) - 1, 0)] if line else len(physical)
        written = at_line[start]
        written += [text for text in lines if not (text.startswith("#define") and text in written)]
    for start, written in at_line.items():
        text = "".join(line + source.layout.document.line_end for line in written)
        physical[start - 1] = text + physical[start - 1]
