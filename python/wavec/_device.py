"""A simulated device of libwavec, which runs kernels in place on the caller's memory."""

import ctypes
import sys
import weakref
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ._context import Call, Option, Source, c_inputs
from ._library import CSignature, Printer, c_string
from ._library import library as c
from ._simulator import create_launch


class Span(NamedTuple):
    """Memory that a kernel may reach, with the name that reports give it."""

    start: int
    end: int
    name: str
    is_writable: bool = True


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(span for span in spans if span.end > span.start):
        if merged and span.start < merged[-1].end:
            last = merged.pop()
            name, is_writable = f"{last.name} and {span.name}", last.is_writable or span.is_writable
            span = Span(last.start, max(last.end, span.end), name, is_writable)
        merged.append(span)
    return merged


@Printer
def _print(_user: int, stream: int, text: int, size: int) -> None:
    file = sys.stdout if stream == 1 else sys.stderr
    file.write(ctypes.string_at(text, size).decode(errors="replace"))


def _destroy(device: ctypes.c_void_p, call: Call) -> None:
    c.wavec_device_destroy(device)
    call.__exit__()


class Device:
    """One thread at a time may use it."""

    def __init__(self, options: Mapping[str, Option]) -> None:
        self._call = Call().__enter__()
        self._device = ctypes.c_void_p()
        self._modules: dict[Source, ctypes.c_void_p] = {}
        weakref.finalize(self, _destroy, self._device, self._call)
        self._call.set_options(options)
        self._call.finish(c.wavec_device_create(self._call.context, ctypes.byref(self._device)))
        c.wavec_device_set_printer(self._device, _print, None)
        self.processor = c.wavec_device_processor(self._device).contents

    def _module(self, code: Source) -> ctypes.c_void_p:
        if code not in self._modules:
            module = ctypes.c_void_p()
            inputs = c_inputs([code])
            self._call.finish(c.wavec_device_load(self._device, inputs, ctypes.byref(module)))
            self._modules[code] = module
        return self._modules[code]

    def signature(self, code: Source, kernel: str) -> CSignature:
        module, found = self._module(code), ctypes.POINTER(CSignature)()
        self._call.finish(
            c.wavec_device_signature(self._device, module, c_string(kernel), ctypes.byref(found))
        )
        return found.contents

    def run(
        self,
        code: Source,
        kernel: str,
        grid: Sequence[int],
        workgroup: int,
        values: Sequence[bytes],
        *,
        lds: int,
        memory: Iterable[Span],
        is_cooperative: bool,
    ) -> int:
        """Gives the number of instructions that ran."""
        module = self._module(code)
        launch = create_launch(kernel, grid, workgroup, 0)
        attached: list[int] = []
        try:
            c.wavec_launch_set_lds(launch, lds)
            c.wavec_launch_set_cooperative(launch, is_cooperative)
            if any(c.wavec_launch_add_value(launch, value, len(value)) for value in values):
                raise MemoryError
            for start, end, name, is_writable in _merged(memory):
                self._call.finish(
                    c.wavec_device_attach(
                        self._device, start, end - start, is_writable, c_string(name)
                    )
                )
                attached.append(start)
            self._call.finish(c.wavec_device_run(self._device, module, launch))
            return int(c.wavec_statistic(self._call.context, b"instructions"))
        finally:
            c.wavec_launch_destroy(launch)
            for start in attached:
                c.wavec_device_free(self._device, start)
