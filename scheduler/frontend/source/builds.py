"""The different programs that other compilers, and other options, make of the same files."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

from beatwise.frontend.source import limits
from beatwise.frontend.source.c_macros import C_NAME
from beatwise.frontend.source.choices import (
    COMPARISONS,
    SYMBOL,
    Answer,
    Choices,
    Question,
    Way,
    disagreement,
    every_choice,
)
from beatwise.frontend.source.layout import Reading
from beatwise.frontend.source.loading import read_again
from beatwise.frontend.source.model import Source
from beatwise.frontend.source.outline import Conditional, outline
from beatwise.frontend.source.preprocessor import has_directive
from beatwise.frontend.source.resolving import Knowledge, Resolution, is_compilers, resolve
from beatwise.frontend.source.symbols import DefinedTwice
from beatwise.frontend.source.text_tests import compared_names
from beatwise.support.errors import InputError

CHANGED = '"beatwise: {} has changed since this file was scheduled; schedule the original again"'
_GUARDED = re.compile(CHANGED.format(r"(\S+)"))
_CONDITIONAL = re.compile(r"^[ \t]*#[ \t]*if", re.MULTILINE)
_UNDEFINED = re.compile(r"#\s*undef\s+(\w+)")
_RESERVED_NAME = re.compile(r"\b_[_A-Z]\w*")


@dataclass(frozen=True, eq=False)
class Build:
    ways: tuple[Way, ...]  # each leads to this build
    sources: tuple[Source, ...]  # one for each file, or none if there is a problem
    resolutions: tuple[Resolution, ...] = ()
    problem: InputError | None = None
    plain: bool = False  # a `.s` file, read without the C preprocessor
    departure: Way = ()  # the answers that set it apart from clang's reading

    @property
    def same_text(self) -> bool:
        """Whether two files give the assembler the same text, whatever it may mean."""
        whole = [each.content for each in self.resolutions if each.lines is not None]
        return len(whole) == 2 and whole[0] == whole[1]

    def lines_of(self, position: int) -> frozenset[int] | None:
        """Those that are switched on in one of the files; None for all."""
        return self.resolutions[position].lines if self.resolutions else None


@dataclass(frozen=True)
class Builds:
    each: tuple[Build, ...]
    tested: frozenset[str] = frozenset()  # as in a Resolution, over all the ways
    compared: frozenset[str] = frozenset()
    defaults: frozenset[str] = frozenset()
    absent: frozenset[str] = frozenset()
    idle: frozenset[str] = frozenset()  # macros that an arm defines and no code needs

    @property
    def depend_on_macros(self) -> bool:
        values = (r.values for build in self.each for r in build.resolutions)
        return bool(self.tested or self.defaults or any(values))


@lru_cache(maxsize=2)
def compilers_builds(source: Source) -> Builds:
    """With the user's own macros as they are now, since the output's guards hold those."""
    return _explore([source], Knowledge(open_to_user=False))


def all_builds(sources: Sequence[Source]) -> Builds:
    """Of one file, or two side by side. Left out are those that a file itself stops."""
    guards = [guard for source in sources for guard in _macro_guards(source)]
    excluded = frozenset(name for name, excludes in guards if excludes)
    builds = _explore(sources, Knowledge(True, excluded, frozenset(name for name, _ in guards)))
    split = (each for build in builds.each for each in _by_symbols(build, frozenset()))
    each = list(islice(split, limits.BUILDS + 1))
    if len(each) > limits.BUILDS:
        each = [_too_many([way for build in each for way in build.ways])]
    each = _nearest_first(each, sources)
    if sources[-1].path.suffix == ".s" and must_be_preprocessed(sources[-1], builds):
        each += _without_preprocessor(sources)
    return replace(builds, each=tuple(each))


def must_be_preprocessed(source: Source, builds: Builds) -> bool:
    """With its `#` lines as comments it may still assemble, but with other code: even `#if 0`."""
    return builds.depend_on_macros or has_directive(source.path, source.layout.document.text)


def included_in_any_build(source: Source) -> tuple[Path, ...]:
    others = (each for build in compilers_builds(source).each for each in build.sources)
    return tuple(dict.fromkeys(path for each in (source, *others) for path in each.included))


def guarded_macros(source: Source) -> frozenset[str]:
    return frozenset(name for name, _ in _macro_guards(source))


def how_to_settle(answers: Sequence[Answer]) -> str:
    """A clause with the options that would leave none of these questions open."""
    options: dict[str, str] = {}
    for subject, test, _ in (answer.question for answer in answers):
        for name in C_NAME.findall(re.sub(r"\w+\(.*?\)", "", subject)):
            valued = test in COMPARISONS or "=" in options.get(name, "")
            options[name] = f"-D{name}{'=VALUE' * valued} or -U{name}"
    if not options:
        return "no -D or -U settles that"
    return f"{', and '.join(options.values())} would settle that"


def top_lines(source: Source) -> list[int]:
    """For each statement, the line of the user's file that gave it. 0 is the command line."""
    lines = [0] * len(source.statements)
    for step in source.layout.steps:
        for entry in step.entries:
            if isinstance(entry, int):
                lines[entry] = step.first_line
    return lines


def same_statements(one: Source, other: Source) -> bool:
    def content(source: Source) -> list[object]:
        notes = [(note.words, note.position) for note in source.annotations]
        return [*notes, *(statement.text for statement in source.statements)]

    return one is other or content(one) == content(other)


def _explore(sources: Sequence[Source], knowledge: Knowledge) -> Builds:
    if not any(map(_may_vary, sources)):
        return Builds((Build(((),), tuple(sources)),))
    while (found := _ways(sources, knowledge)) is None:
        pass
    groups: dict[object, list[tuple[Way, tuple[Resolution, ...]]]] = {}
    for way, resolutions in found:
        if not any(each.stopped for each in resolutions):
            groups.setdefault(_text_of(resolutions), []).append((way, resolutions))
    if len(found) > limits.WAYS or len(groups) > limits.BUILDS:
        each = [_too_many([way for way, _ in found])]
    else:
        drafts = [Build(tuple(way for way, _ in own), (), own[0][1]) for own in groups.values()]
        each = _checked([b for d in drafts for b in _read(d, sources, len(drafts) == 1)], sources)
    every = [each for _, resolutions in found for each in resolutions]
    return Builds(
        each=tuple(each),
        tested=frozenset().union(*(each.tested for each in every)),
        compared=frozenset().union(*(each.compared for each in every)),
        defaults=frozenset().union(*(each.defaults for each in every)),
        absent=frozenset().union(*(each.absent for each in every)),
        idle=frozenset().union(*(each.skipped for each in every)) - knowledge.needed,
    )


def _may_vary(source: Source) -> bool:
    """A quick look, which spares most files the search."""
    if (preprocessing := source.layout.preprocessing) is None:
        return False
    text = "\n".join([source.layout.document.text, *preprocessing.texts, *source.options.defines])
    named = set(_RESERVED_NAME.findall(text))
    prefix = source.target.dialect.MACRO_PREFIX
    outer = any(name in source.layout.predefined or name.startswith(prefix) for name in named)
    outer = outer or bool(compared_names(source))
    given = (*source.options.defines, *source.options.undefines)
    return outer or "##" in text or any(map(is_compilers, given)) or bool(_CONDITIONAL.search(text))


def _ways(
    sources: Sequence[Source], knowledge: Knowledge
) -> list[tuple[Way, tuple[Resolution, ...]]] | None:
    """None if one has shown that more matters than was known."""
    found, size, texts = [], knowledge.size, set()
    for choices in islice(every_choice(), limits.WAYS + 1):
        resolutions = tuple(resolve(source, knowledge, choices) for source in sources)
        if knowledge.size > size:
            return None
        found.append((tuple(choices.made), resolutions))
        if not any(each.stopped for each in resolutions):
            texts.add(_text_of(resolutions))
        if len(texts) > limits.BUILDS:
            break
    return found


def _text_of(resolutions: Sequence[Resolution]) -> object:
    return tuple((each.content, each.lines) for each in resolutions)


def _read(draft: Build, sources: Sequence[Source], is_only: bool) -> Iterator[Build]:
    if problem := next((each.problem for each in draft.resolutions if each.problem), None):
        yield replace(draft, problem=problem)
    elif is_only:
        yield replace(draft, sources=tuple(sources))
    else:
        readings = [Reading(resolution.files) for resolution in draft.resolutions]
        yield from _loaded(draft, sources, readings)


def _loaded(
    draft: Build, sources: Sequence[Source], readings: Sequence[Reading]
) -> Iterator[Build]:
    """Nothing where no assembler would take one of the files."""
    try:
        yield replace(draft, sources=tuple(map(read_again, sources, readings)))
    except DefinedTwice:
        return
    except InputError as error:
        yield replace(draft, sources=(), problem=error)


def _checked(builds: list[Build], sources: Sequence[Source]) -> list[Build]:
    """clang has decided the conditionals in one way, and that must be among ours."""
    if any(b.sources and all(map(same_statements, b.sources, sources)) for b in builds):
        return builds
    if any(build.problem for build in builds):
        return builds
    problem = InputError("beatwise and clang decide the conditionals differently")
    return [Build(tuple(way for build in builds for way in build.ways) or ((),), (), (), problem)]


def _nearest_first(builds: Sequence[Build], sources: Sequence[Source]) -> list[Build]:
    """So that a failure is reported in the build that takes the fewest words to name."""
    ours = [
        b.ways[0] for b in builds if b.sources and all(map(same_statements, b.sources, sources))
    ]
    placed = []
    for build in builds:
        way = build.ways[0]
        departure = min((disagreement(way, own) for own in ours), key=len, default=way)
        placed.append(replace(build, departure=departure))
    return sorted(placed, key=lambda build: len(build.departure))


def _too_many(ways: Sequence[Way]) -> Build:
    answers = {answer.question: answer for way in ways for answer in way}
    limit = f"{limits.BUILDS} texts or {limits.WAYS:,} ways"
    problem = InputError(f"the conditionals go past the limit of {limit}")
    return Build((tuple(answers.values()),), (), (), problem)


def _by_symbols(build: Build, decided: frozenset[str]) -> Iterator[Build]:
    """Splits it by each assembler symbol that `--defsym` or a header may define."""
    closed = decided.union(*map(_settled_symbols, build.sources))
    names = sorted({name for source in build.sources for name in source.layout.switches} - closed)
    if not names:
        if not any(source.layout.stopped for source in build.sources):
            yield build
        return
    name, question = names[0], Question(names[0], SYMBOL)
    no, yes = (tuple((*way, Answer(question, h)) for way in build.ways) for h in (False, True))
    yield from _by_symbols(replace(build, ways=no), decided | {name})
    earlier = [source.layout.reading or _as_read(source, build) for source in build.sources]
    readings = [replace(reading, symbols=reading.symbols | {name}) for reading in earlier]
    for other in _loaded(replace(build, ways=yes), build.sources, readings):
        yield from _by_symbols(other, decided | {name})


def _as_read(source: Source, build: Build) -> Reading:
    if build.resolutions:
        return Reading(build.resolutions[build.sources.index(source)].files)
    return Reading(resolve(source, Knowledge(open_to_user=False), Choices()).files)


def _settled_symbols(source: Source) -> set[str]:
    """By -U, or by a guard that stands within no other conditional."""
    found, depth = set(source.options.undefines), 0
    for step in source.layout.steps if source.layout.switches else ():
        text = step.written[0].lower()
        depth += text.startswith(".if") - text.startswith(".endif")
        if depth == 1 and text.startswith(".error") and (guard := _GUARDED.search(step.written[0])):
            found.add(guard[1])
    return found


def _macro_guards(source: Source) -> Iterator[tuple[str, bool]]:
    """Each macro that has a guard, and whether that keeps it undefined in every build."""
    text = source.layout.document.text
    if source.layout.preprocessing is None or not _GUARDED.search(text):
        return
    undone = set(_UNDEFINED.findall("\n".join([text, *source.layout.preprocessing.texts])))
    with suppress(InputError):
        for item in outline(text, str(source.path)):
            live = not isinstance(item, Conditional) or item.arms[0].condition != "0"
            lines = item.lines if isinstance(item, Conditional) else (item,)
            for line in lines if live else ():
                if guard := _GUARDED.search(" ".join(line.statements)):
                    alone = isinstance(item, Conditional) and item.arms[0].items == [line]
                    test = item.arms[0].condition if isinstance(item, Conditional) else ""
                    yield (
                        guard[1],
                        alone and test == f"defined({guard[1]})" and guard[1] not in undone,
                    )


def _without_preprocessor(sources: Sequence[Source]) -> list[Build]:
    """A compiler takes the `#` lines of a `.s` file for comments, and so runs every arm."""
    with suppress(InputError):
        plain = tuple(read_again(s, Reading()) if s.path.suffix == ".s" else s for s in sources)
        if not any(each.layout.stopped or each.layout.unread for each in plain):
            return [Build(((),), plain, plain=True)]
    return []
