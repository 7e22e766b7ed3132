"""One call of the library: its context, options, inputs, files and results."""

import ctypes
import errno
import itertools
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Union

from ._diagnostics import Diagnostic, Fault, InputError, UsageError, WavecWarning
from ._library import FAULT, MISUSED, OK, REFUSED, CInput, FileReader, c_string, decode, encode
from ._library import library as c


@dataclass(frozen=True)
class Source:
    """The contents of a file, with the name that diagnostics are to give it."""

    name: str
    data: str | bytes


Input = Union[str, bytes, bytearray, memoryview, "os.PathLike[str]", Source]
Files = Mapping[str, str | bytes]
Scalar = Union[str, int, bool, "os.PathLike[str]"]
Option = Scalar | Sequence[Scalar] | None

_EXCEPTIONS = {REFUSED: InputError, MISUSED: UsageError, FAULT: Fault}
_SEVERITIES = ("error", "warning", "note")
_FILE_NAME = re.compile(r"[\w./~-]+\.(ll|bc|mir|s|o|co|hsaco)")

# A context that is used again has its memory ready.  There are as many as calls ever overlapped.
_idle_contexts: list[int] = []


def _bytes_of(data: str | bytes) -> bytes:
    return encode(data) if isinstance(data, str) else bytes(data)


def source_of(item: Input, default_name: str = "<input>") -> Source:
    if isinstance(item, Source):
        return item
    if isinstance(item, os.PathLike):
        return Source(os.fspath(item), Path(item).read_bytes())
    if isinstance(item, str):
        if _FILE_NAME.fullmatch(item):
            raise TypeError(f"a str is the input itself; to read a file, pass Path({item!r})")
        return Source(default_name, item)
    if isinstance(item, bytes | bytearray | memoryview):
        return Source(default_name, bytes(item))
    raise TypeError(f"an input is a str, bytes, a Path or a Source, not {type(item).__name__}")


def _is_several(value: object) -> bool:
    is_text_or_bytes = isinstance(value, str | bytes | bytearray | memoryview)
    return isinstance(value, Sequence) and not is_text_or_bytes


def sources_of(items: Any, kind: str) -> list[Source]:
    if not _is_several(items):
        return [source_of(items, f"<{kind}>")]
    return [source_of(item, f"<{kind} {number}>") for number, item in enumerate(items, 1)]


def c_inputs(sources: Sequence[Source]) -> "ctypes.Array[CInput]":
    inputs = (CInput * len(sources))()
    for c_input, source in zip(inputs, sources, strict=True):
        data = _bytes_of(source.data)
        c_input.name, c_input.data, c_input.size = c_string(source.name), data, len(data)
    return inputs


class Call:
    """Borrows a context for a `with` block, and gives it back with default options."""

    def __init__(self, files: Files | None = None) -> None:
        self._files = files
        self._contents: dict[str, bytes] = {}  # the library points into these
        self._options: set[bytes] = set()
        self._reader = FileReader(self._read)
        self._reader_failure: BaseException | None = None

    def __enter__(self) -> "Call":
        try:
            self.context = _idle_contexts.pop()
        except IndexError:
            self.context = c.wavec_context_create()
        if not self.context:
            raise MemoryError
        c.wavec_set_file_reader(self.context, self._reader, None)
        return self

    def __exit__(self, *_: object) -> None:
        for name in self._options:
            c.wavec_set_option(self.context, name, None)
        c.wavec_set_file_reader(self.context, FileReader(0), None)
        _idle_contexts.append(self.context)
        del self._reader  # it refers to this object, which would wait for the cycle collector

    def set_options(self, options: Mapping[str, Any]) -> None:
        for keyword, option in options.items():
            if option is None:
                continue
            name = c_string(keyword.replace("_", "-"))
            self._options.add(name)
            for value in option if _is_several(option) else [option]:
                text = os.fspath(value) if isinstance(value, os.PathLike) else str(value)
                if status := c.wavec_set_option(self.context, name, c_string(text)):
                    raise _EXCEPTIONS[status](self.diagnostics())

    def add_library(self, library: Source) -> None:
        data = _bytes_of(library.data)
        if self._contents.setdefault(library.name, data) != data:
            raise ValueError(f"two different libraries are named {library.name!r}")
        self.set_options({"link": library.name})

    def _load(self, path: str) -> bytes:
        if self._files is None:
            return Path(path).read_bytes()
        return _bytes_of(self._files[path])

    def _read(self, _user: int, c_path: bytes, data: Any, size: Any) -> int:
        path = decode(c_path)
        try:
            if path not in self._contents:
                self._contents[path] = self._load(path)
        except KeyError:
            return errno.ENOENT
        except OSError as error:
            return error.errno or errno.EIO
        except BaseException as error:  # it cannot pass through C, so finish() raises it
            self._reader_failure = error
            return errno.EIO
        data[0], size[0] = self._contents[path], len(self._contents[path])
        return 0

    def each(self, item_at: Callable[[int, int], Any]) -> Iterator[Any]:
        """The structures that one of the library's `_at` functions gives."""
        pointers = (item_at(self.context, index) for index in itertools.count())
        return (pointer.contents for pointer in itertools.takewhile(bool, pointers))

    def diagnostics(self) -> list[Diagnostic]:
        return [
            Diagnostic(
                _SEVERITIES[each.severity],
                decode(each.message),
                decode(each.file) or None,
                each.line or None,
                each.column or None,
                each.text.decode(errors="replace"),
            )
            for each in self.each(c.wavec_diagnostic_at)
        ]

    def finish(self, status: int) -> None:
        """Raises or warns, on behalf of a public function."""
        if self._reader_failure:
            raise self._reader_failure
        if log := c.wavec_log(self.context):
            sys.stderr.write(log.decode(errors="replace"))
        diagnostics = self.diagnostics()
        if status != OK:
            raise _EXCEPTIONS[status](diagnostics)
        for diagnostic in diagnostics:
            if diagnostic.severity == "warning":
                warnings.warn(WavecWarning(diagnostic), stacklevel=3)

    def output(self) -> bytes:
        size = ctypes.c_size_t()
        data = c.wavec_output(self.context, ctypes.byref(size))
        return ctypes.string_at(data, size.value)
