"""The operations that read code and give code or facts about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, overload

from ._context import Call, Files, Input, Option, c_inputs, source_of, sources_of
from ._library import FAULT, OK, decode
from ._library import library as c

Binary = Literal["hsaco", "obj", "null"]


@overload
def compile(
    ir: Input | Sequence[Input],
    *,
    filetype: Binary = ...,
    link: Input | Sequence[Input] = ...,
    **options: Option,
) -> bytes: ...


@overload
def compile(
    ir: Input | Sequence[Input],
    *,
    filetype: Literal["asm"],
    link: Input | Sequence[Input] = ...,
    **options: Option,
) -> str: ...


def compile(
    ir: Input | Sequence[Input],
    *,
    filetype: str = "hsaco",
    link: Input | Sequence[Input] = (),
    **options: Option,
) -> bytes | str:
    """Compiles LLVM IR, text or bitcode, to a code object, an object or assembly.

    Several modules are linked into one.  Of the libraries in `link`, what is needed is taken.
    """
    inputs = c_inputs(sources_of(ir, "input"))
    with Call() as call:
        call.set_options({"filetype": filetype, **options})
        for library in sources_of(link, "library"):
            call.add_library(library)
        call.finish(c.wavec_compile(call.context, inputs, len(inputs)))
        return decode(call.output()) if filetype == "asm" else call.output()


@overload
def assemble(
    assembly: Input, *, filetype: Binary = ..., files: Files | None = ..., **options: Option
) -> bytes: ...


@overload
def assemble(
    assembly: Input, *, filetype: Literal["asm"], files: Files | None = ..., **options: Option
) -> str: ...


def assemble(
    assembly: Input, *, filetype: str = "hsaco", files: Files | None = None, **options: Option
) -> bytes | str:
    """Assembles text.  With `files`, `.include` and `.incbin` read from it and not from disk."""
    with Call(files) as call:
        call.set_options({"filetype": filetype, **options})
        call.finish(c.wavec_assemble(call.context, c_inputs([source_of(assembly)])))
        return decode(call.output()) if filetype == "asm" else call.output()


def link(objects: Input | Sequence[Input], **options: Option) -> bytes:
    """Links relocatable objects, wavec's or LLVM's, into a loadable code object."""
    inputs = c_inputs(sources_of(objects, "object"))
    with Call() as call:
        call.set_options(options)
        call.finish(c.wavec_link(call.context, inputs, len(inputs)))
        return call.output()


def disassemble(code: Input, **options: Option) -> str:
    """Gives assembly that assembles back to the object or code object."""
    with Call() as call:
        call.set_options(options)
        call.finish(c.wavec_disassemble(call.context, c_inputs([source_of(code)])))
        return decode(call.output())


@dataclass(frozen=True)
class Site:
    instruction: str
    file: str
    line: int | None  # None in an object
    symbol: str
    offset: int  # in bytes from the symbol
    source_file: str | None  # from the line table, if there is one
    source_line: int | None


@dataclass(frozen=True)
class Finding:
    rule: str
    message: str
    fix: str
    first: Site | None  # what is still in flight; None if a caller left it so
    second: Site  # what comes too early
    is_error: bool = True  # and not only a warning


def _site_of(site: Any) -> Site:
    return Site(
        decode(site.instruction),
        decode(site.file),
        site.line or None,
        decode(site.symbol),
        site.offset,
        decode(site.source_file) if site.source_file else None,
        site.source_line or None,
    )


def check(code: Input, *, files: Files | None = None, **options: Option) -> list[Finding]:
    """Lists the missing waits and unguarded hazards of an object or of assembly."""
    with Call(files) as call:
        call.set_options(options)
        status = c.wavec_check(call.context, c_inputs([source_of(code)]))
        if status not in (OK, FAULT) or not c.wavec_finding_at(call.context, 0):
            call.finish(status)
        return [
            Finding(
                decode(finding.rule),
                decode(finding.message),
                decode(finding.fix),
                _site_of(finding.first.contents) if finding.first else None,
                _site_of(finding.second.contents),
                finding.severity == 0,
            )
            for finding in call.each(c.wavec_finding_at)
        ]


def fix(assembly: Input, *, files: Files | None = None, **options: Option) -> str:
    """Gives the assembly with its missing waits and nops put in.  Raises Fault if it cannot."""
    with Call(files) as call:
        call.set_options({"fix": True, **options})
        call.finish(c.wavec_check(call.context, c_inputs([source_of(assembly)])))
        return decode(call.output())
