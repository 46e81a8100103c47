"""From the bytes of a file to text, and back without loss."""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from beatwise.frontend.source import limits
from beatwise.support.errors import InputError, Origin

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, None),
)
_LINE_END = re.compile(r"\r*\n|\r")
_PHYSICAL_LINE = re.compile(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+")
_ZERO_BYTE = re.compile(rb"^[^@\n\0]*+\0", re.MULTILINE)  # clang writes them in comments
_NOT_ASCII = re.compile(r"[\x80-\xff]")


@dataclass(frozen=True)
class Document:
    """A file as an assembler sees it: each character of `raw` is one byte.

    So UTF-8, Latin-1 and any mixture of them survive. Wide encodings are held as UTF-8.
    """

    raw: str
    mark: bytes = b""
    wide_encoding: str | None = None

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
        data = raw.encode("latin-1")
        if self.wide_encoding:
            data = data.decode("utf-8").encode(self.wide_encoding)
        return self.mark + data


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
    mark, encoding = next(
        (row for row in _MARKS if content.startswith(row[0])), (b"", _unmarked_utf16(content))
    )
    content = content[len(mark) :]
    if encoding:
        try:
            content = content.decode(encoding).encode("utf-8")
        except UnicodeError:
            raise InputError(f"{name} is neither text nor valid {encoding.upper()}") from None
    if b"\0" in content and (zero := _ZERO_BYTE.search(content)):
        origin = Origin(name, content.count(b"\n", 0, zero.end()) + 1)
        raise InputError("this is not a text file: it holds a zero byte", origin)
    return Document(content.decode("latin-1"), mark, encoding)


def _unmarked_utf16(content: bytes) -> str | None:
    """Mostly ASCII text in UTF-16 has a zero in every other byte."""
    even, odd = content[0:2000:2], content[1:2000:2]
    for low, high, encoding in ((even, odd, "utf-16-le"), (odd, even, "utf-16-be")):
        if high.count(0) > max(len(high) // 2, 8 * low.count(0)):
            return encoding
    return None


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
