"""Diagnostics, and the exceptions and warnings that carry them."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Diagnostic:
    severity: str  # "error", "warning" or "note"
    message: str
    file: str | None
    line: int | None  # from 1
    column: int | None  # from 1, in bytes
    text: str  # as the command prints it, with the source line and a caret


class Error(Exception):
    """Holds all of a failed call's diagnostics, and the place and message of its first error."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = tuple(diagnostics)
        first = min(diagnostics, key=lambda diagnostic: diagnostic.severity != "error")
        self.message = first.message
        self.file = first.file
        self.line = first.line
        self.column = first.column

    def __str__(self) -> str:
        return "".join(diagnostic.text for diagnostic in self.diagnostics).rstrip()


class InputError(Error):
    """The input is bad or unsupported, or memory ran out."""


class UsageError(Error, ValueError):
    """An option is wrong, or a launch does not suit its kernel."""


class Fault(Error):
    """The GPU program is at fault."""


class WavecWarning(UserWarning):
    """A warning from a call that succeeded."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic

    def __str__(self) -> str:
        return self.diagnostic.text.rstrip()
