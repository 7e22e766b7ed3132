"""The registers, memory, occupancy and instruction mix of compiled code."""

from dataclasses import dataclass

from ._context import Call, Files, Input, Option, c_inputs, source_of
from ._library import decode
from ._library import library as c


@dataclass(frozen=True)
class KernelStats:
    name: str
    kind: str  # "kernel", "shader" or "function"
    target: str
    limited_by: str  # of occupancy: "vgprs", "sgprs", "lds", "workgroup" or "none"
    figures: dict[str, int | None]  # None if the object does not tell

    def __getitem__(self, figure: str) -> int | None:
        return self.figures[figure]


@dataclass(frozen=True)
class Change:
    kernel: str
    figure: str  # or "exists", which is 0 or 1
    before: int | None
    after: int | None
    is_regression: bool


def _known(value: int) -> int | None:
    return None if value < 0 else value


def stats(code: Input, **options: Option) -> list[KernelStats]:
    """Measures each kernel, shader and function of an object or a code object."""
    with Call() as call:
        call.set_options(options)
        call.finish(c.wavec_stats(call.context, c_inputs([source_of(code)])))
        return [
            KernelStats(
                decode(kernel.name),
                decode(kernel.kind),
                decode(kernel.target),
                decode(kernel.limited_by),
                {
                    decode(figure.name): _known(figure.value)
                    for figure in kernel.figures[: kernel.figure_count]
                },
            )
            for kernel in call.each(c.wavec_kernel_at)
        ]


def compare_stats(before: Input, after: Input, **options: Option) -> list[Change]:
    """Lists the figures that changed.  Raises Fault if one that `fail_on` names got worse."""
    inputs = c_inputs([source_of(before, "<before>")]), c_inputs([source_of(after, "<after>")])
    with Call() as call:
        call.set_options(options)
        call.finish(c.wavec_compare_stats(call.context, *inputs))
        return [
            Change(
                decode(change.kernel),
                decode(change.figure),
                _known(change.before),
                _known(change.after),
                bool(change.is_regression),
            )
            for change in call.each(c.wavec_change_at)
        ]


def report(code: Input, *, files: Files | None = None, **options: Option) -> str:
    """Gives a page of HTML about the code.  With `files`, sources come from it, not from disk."""
    with Call(files) as call:
        call.set_options(options)
        call.finish(c.wavec_report(call.context, c_inputs([source_of(code)]), None))
        return call.output().decode(errors="replace")
