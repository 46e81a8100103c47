"""Turns a comment into lines that stay comments wherever they stand, for every assembler."""

from __future__ import annotations

import re

from beatwise.frontend.source.lines import Line, without_annotations
from beatwise.frontend.source.new_lines import has_mark, without_marks

_CONTROL = re.compile(r"[\0-\x08\x0b-\x1f\x7f]")
_SPLICE = re.compile(r"(?:\\|\?\?/)$")
# The C preprocessor reads on after an `@`: quotes, `/*` and the brackets of a macro call.
_PLAIN_WORDS = re.compile(r"""(?>(?:[^\\'"()/]|/(?![*/])|(?<!\w)(?<!\w )\([^\\'"()/]*+\))*)""")
_BLOCK_MARGIN = re.compile(r"^[ \t]*(?:/\*+|\*(?![*/]))?|[ \t]*\*+/$")
_NUMBER_SIGN = re.compile(r"#(?:[ \t#]+(?![ \t#\d])|$)")  # as against a line marker or `#APP`
_OUR_OWN = "// beatwise chose"


def is_movable(line: Line) -> bool:
    """Whether a line of comments tells nothing to beatwise, a preprocessor or an assembler."""
    return not line.annotations and not any(
        text.startswith(_OUR_OWN)
        or has_mark(text)
        or (text[0] == "#" and not _NUMBER_SIGN.match(text))
        for text in line.comments
    )


def comment_lines(comment: str) -> list[str]:
    """Without contracts and marks. Each line may follow code, and ends where it seems to."""
    text = _CONTROL.sub(" ", without_marks(comment) if has_mark(comment) else comment)
    while (rest := without_annotations(text)) != text:
        text = rest
    if text != comment and not text.strip("/*@# \t\n"):
        return []
    if "\n" in text:
        margin = _BLOCK_MARGIN if text.startswith("/*") else re.compile("^(?://|@)")
        words = (margin.sub("", line).strip(" \t") for line in text.split("\n"))
        return [line for each in words if each for line in comment_lines(f"// {each}")]
    text = text.rstrip(" \t")
    if text[0] == "#" or (text[0] == "@" and not _PLAIN_WORDS.fullmatch(text)):
        text = f"//{text[1:]}"
    return [f"{text} //" if _SPLICE.search(text) else text]
