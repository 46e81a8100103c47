"""From the bytes of a file to text, and back without loss."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

import webencodings

from beatwise.frontend.source import limits
from beatwise.support.errors import InputError, Origin

_LINE_END = re.compile(r"\r*\n|\r")
_PHYSICAL_LINE = re.compile(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+")
_ZERO_BYTE = re.compile(rb"^[^@\n\0]*+\0", re.MULTILINE)  # clang writes them in comments
_NOT_ASCII = re.compile(r"[\x80-\xff]")


@dataclass(frozen=True)
class Document:
    """A file as an assembler sees it: each character of `raw` is one byte.

    So UTF-8, Latin-1 and any mixture of them survive. UTF-16 is held as UTF-8.
    """

    raw: str
    mark: bytes = b""
    encoding: str = "utf-8"

    @property
    def text(self) -> str:
        """With plain line ends, and without the end-of-file mark of DOS."""
        text = self.raw.rstrip("\x1a")
        return _LINE_END.sub("\n", text) if "\r" in text else text

    @property
    def physical_lines(self) -> list[str]:
        return _PHYSICAL_LINE.findall(self.raw)

    @property
    def line_end(self) -> str:
        first = _LINE_END.search(self.raw)
        return first[0] if first else "\n"

    def encode(self, raw: str) -> bytes:
        text = raw.encode("latin-1").decode("utf-8", "surrogateescape")
        return self.mark + text.encode(self.encoding, "surrogateescape")


def read_document(path: Path, origin: Origin | None = None) -> Document:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}", origin) from None
    return decode(content, str(path))


def decode(content: bytes, name: str) -> Document:
    if len(content) > limits.FILE_BYTES:
        raise InputError(f"{name} is larger than the limit of {limits.FILE_BYTES >> 20} MiB")
    try:
        text, encoding = webencodings.decode(content, "utf-8", "surrogateescape")
        plain = text.encode("utf-8", "surrogateescape")
        mark = content[: len(content) - len(text.encode(encoding.name, "surrogateescape"))]
    except UnicodeError:
        raise InputError(f"{name} is neither text nor valid UTF-16") from None
    if b"\0" in plain and (zero := _ZERO_BYTE.search(plain)):
        origin = Origin(name, plain.count(b"\n", 0, zero.end()) + 1)
        advice = "if it is text, save it as UTF-8"
        raise InputError(f"this is not a text file: it holds a zero byte; {advice}", origin)
    return Document(plain.decode("latin-1"), mark, encoding.name)


def readable(raw: str) -> str:
    """The characters that the bytes in `raw` most likely stand for."""
    if raw.isascii():
        return raw
    try:
        return raw.encode("latin-1").decode("utf-8")
    except UnicodeError:
        return raw


def as_raw(text: str) -> str:
    return text.encode("utf-8", "surrogateescape").decode("latin-1")


def escaped(raw: str) -> str:
    """ASCII text whose string literals assemble to the same bytes as those of `raw`."""
    return raw if raw.isascii() else _NOT_ASCII.sub(lambda byte: f"\\{ord(byte[0]):03o}", raw)
