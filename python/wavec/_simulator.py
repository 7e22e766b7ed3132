"""Runs a kernel on the simulator, with arguments from anything that has the buffer protocol."""

import ctypes
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, SupportsIndex, TextIO

from ._context import Call, Input, Option, c_inputs, source_of
from ._library import Tracer, c_string, decode
from ._library import library as c

Sizes = SupportsIndex | Sequence[SupportsIndex]

_STATISTICS = (
    "instructions",
    "workgroups",
    "waves",
    "cycles",
    "wave_cycles",
    "stall_cycles",
    "waves_per_simd",
    "scalar_instructions",
    "control_instructions",
    "vector_instructions",
    "matrix_instructions",
    "scalar_memory_instructions",
    "vector_memory_instructions",
    "lds_instructions",
)


@dataclass(frozen=True)
class Local:
    """An argument that points to this many bytes of dynamic LDS."""

    size: int


def _unsigned(name: str, value: SupportsIndex, bits: int = 32) -> int:
    """ctypes would wrap a number that does not fit."""
    number = operator.index(value)
    if not 0 <= number < 1 << bits:
        raise ValueError(f"{name} must be from 0 to {(1 << bits) - 1}, not {number}")
    return number


def _sizes(name: str, sizes: Sizes, bits: int = 32) -> list[int]:
    listed = sizes if isinstance(sizes, Sequence) else [sizes]
    if not 1 <= len(listed) <= 3:
        raise ValueError(f"{name} takes one to three numbers, not {len(listed)}")
    return [_unsigned(name, size, bits) for size in listed]


def _view_of(index: int, argument: Any) -> memoryview:
    try:
        view = memoryview(argument)
    except TypeError:
        raise TypeError(
            f"argument {index} is a {type(argument).__name__}, which has no size on a GPU; "
            "pass an array, or a scalar such as numpy.int32(1) or numpy.float32(1)"
        ) from None
    if not view.c_contiguous:
        raise ValueError(f"argument {index} is not C-contiguous; see numpy.ascontiguousarray")
    if view.format == "O" or view.format.startswith((">", "!")):
        raise ValueError(f"argument {index} must hold little-endian numbers")
    return view


def _add_argument(launch: int, index: int, argument: Any, buffers: list[Any]) -> int:
    """Adds to `buffers` what must last until the run ends."""
    if argument is None:
        return int(c.wavec_launch_add_buffer(launch, None, 0))
    if isinstance(argument, Local):
        return int(c.wavec_launch_add_local(launch, _unsigned("Local", argument.size)))
    view = _view_of(index, argument)
    if view.ndim == 0 or isinstance(argument, bytes):
        return int(c.wavec_launch_add_value(launch, view.tobytes(), view.nbytes))
    array = ctypes.c_char * view.nbytes
    buffers.append(array.from_buffer_copy(view) if view.readonly else array.from_buffer(view))
    return int(c.wavec_launch_add_buffer(launch, buffers[-1], view.nbytes))


def create_launch(kernel: str, grid: Sizes, workgroup: Sizes, offset: Sizes) -> int:
    grid, workgroup = _sizes("grid", grid), _sizes("workgroup", workgroup)
    offset = _sizes("offset", offset, 64)
    dimensions = max(len(grid), len(workgroup), len(offset))
    c_grid, c_workgroup = (
        (ctypes.c_uint32 * 3)(*[*sizes, 1, 1][:3]) for sizes in (grid, workgroup)
    )
    launch: int = c.wavec_launch_create(c_string(kernel), dimensions, c_grid, c_workgroup)
    if not launch:
        raise MemoryError
    c.wavec_launch_set_offset(launch, (ctypes.c_uint64 * 3)(*offset))
    return launch


def run(
    code: Input,
    kernel: str,
    grid: Sizes,
    workgroup: Sizes,
    args: Sequence[Any] = (),
    *,
    offset: Sizes = 0,
    lds: int = 0,
    trace: TextIO | None = None,
    trace_wave: int = 0,
    **options: Option,
) -> dict[str, int]:
    """Runs a kernel over a grid of work-items, and gives the run's statistics.

    An array is a buffer, used in place.  A NumPy or ctypes scalar, or bytes, is passed by value.
    None is a null pointer.  Raises Fault if the kernel goes wrong.
    """
    buffers: list[Any] = []
    lines: list[bytes] = []
    tracer = Tracer(lambda _user, line: lines.append(line)) if trace else Tracer(0)
    launch = create_launch(kernel, grid, workgroup, offset)
    try:
        c.wavec_launch_set_lds(launch, _unsigned("lds", lds))
        c.wavec_launch_set_trace(launch, _unsigned("trace_wave", trace_wave, 64), tracer, None)
        for index, argument in enumerate(args):
            if _add_argument(launch, index, argument, buffers):
                raise MemoryError
        with Call() as call:
            call.set_options(options)
            status = c.wavec_run(call.context, c_inputs([source_of(code)]), launch)
            if trace:
                trace.writelines(decode(line) + "\n" for line in lines)
            call.finish(status)
            figures = {name: c.wavec_statistic(call.context, name.encode()) for name in _STATISTICS}
            return {name: figure for name, figure in figures.items() if figure >= 0}
    finally:
        c.wavec_launch_destroy(launch)
