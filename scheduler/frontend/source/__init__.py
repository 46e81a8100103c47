"""The front end: from a user's file to statements, and back to a file."""

from beatwise.frontend.source.debugging import frame_anchors, names_in_use
from beatwise.frontend.source.loading import load_source
from beatwise.frontend.source.model import (
    Annotation,
    Source,
    SourceOptions,
    Statement,
    StatementKind,
)
from beatwise.frontend.source.new_lines import Marks, MovedLine
from beatwise.frontend.source.rewriting import rewrite

__all__ = [
    "Annotation",
    "Marks",
    "MovedLine",
    "Source",
    "SourceOptions",
    "Statement",
    "StatementKind",
    "frame_anchors",
    "load_source",
    "names_in_use",
    "rewrite",
]
