"""The front end: from a user's file to statements, and back to a file."""

from beatwise.source.model import Annotation, Kind, Source, SourceOptions, Statement

__all__ = ["Annotation", "Kind", "Source", "SourceOptions", "Statement"]
