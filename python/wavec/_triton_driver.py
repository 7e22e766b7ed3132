"""A driver for Triton whose GPU is the simulator, and whose tensors are in the host's memory."""

import functools
import itertools
import struct
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy
from triton.backends.compiler import GPUTarget
from triton.backends.driver import DriverBase

from ._context import Option, Source
from ._device import Device, Span
from ._diagnostics import Fault

# Triton keeps its compiled kernels by the device's number, so each driver has a new one.
_device_numbers = itertools.count(1000)

_FLOAT_CODES = {"fp16": "<e", "fp32": "<f", "f32": "<f", "fp64": "<d"}


class Tensor(numpy.ndarray):
    """A view of a NumPy array, with the methods that Triton calls on a PyTorch tensor."""

    def data_ptr(self) -> int:
        return int(self.ctypes.data)

    def element_size(self) -> int:
        return self.itemsize

    def stride(self, axis: int) -> int:
        return self.strides[axis] // self.itemsize

    def clone(self) -> "Tensor":
        return self.copy()

    def copy_(self, other: Any) -> None:
        self[...] = other

    def zero_(self) -> None:
        self.fill(0)


def with_tensors(value: Any) -> Any:
    """The value, with a Tensor for each NumPy array and a number for each NumPy scalar."""
    if isinstance(value, numpy.ndarray):
        return value.view(Tensor)
    if isinstance(value, numpy.generic):
        return value.item()
    if isinstance(value, tuple):
        items = map(with_tensors, value)
        return type(value)(*items) if hasattr(value, "_fields") else tuple(items)
    return value


def _array_span(array: numpy.ndarray, name: str) -> Span:
    while isinstance(array.base, numpy.ndarray):
        array = array.base
    if not array.dtype.isnative or array.dtype.hasobject:
        raise ValueError(f"'{name}' must hold little-endian numbers")
    start = array.ctypes.data
    reaches = [(size - 1) * stride for size, stride in zip(array.shape, array.strides, strict=True)]
    below, above = sum(min(reach, 0) for reach in reaches), sum(max(reach, 0) for reach in reaches)
    end = start + above + array.itemsize if array.size else start + below
    return Span(start + below, end, name, array.flags.writeable)


def span_of(tensor: Any, name: str) -> Span:
    """All the storage that a tensor is a view of."""
    if isinstance(tensor, numpy.ndarray):
        return _array_span(tensor, name)
    if not hasattr(tensor, "untyped_storage"):
        return span_of(tensor.base, name)  # from triton.reinterpret()
    if tensor.device.type != "cpu":
        raise ValueError(f"'{name}' is on {tensor.device}, but the simulator takes CPU tensors")
    storage = tensor.untyped_storage()
    return Span(storage.data_ptr(), storage.data_ptr() + storage.nbytes(), name)


def is_within_2gb(tensor: Any) -> bool:
    span = span_of(tensor, "a tensor")
    return span.end - span.start < 2**31


def _flattened(name: str, kind: Any, value: Any) -> Iterator[tuple[str, str, Any]]:
    """The parameters of the machine code that an argument becomes, with their types."""
    if isinstance(kind, tuple):
        for index, (part_kind, part) in enumerate(zip(kind, value, strict=True)):
            yield from _flattened(f"{name}[{index}]", part_kind, part)
    elif kind.startswith("tensordesc"):
        yield name, "*", value.base
        yield from ((name, "i64", number) for number in (*value.shape, *value.strides))
        yield name, "i1", value.padding == "nan"
        yield from ((name, "i32", number) for number in value.shape)
        yield from ((name, "i64", number) for number in value.strides)
    elif kind != "constexpr":
        yield name, kind, value


def _bytes_of(kind: str, value: Any) -> bytes:
    if kind.startswith("*"):
        return struct.pack("<Q", value.data_ptr() if hasattr(value, "data_ptr") else value or 0)
    if kind == "bf16":
        return _bytes_of("fp32", value)[2:]
    if kind in _FLOAT_CODES:
        with numpy.errstate(over="ignore"):
            return numpy.array(value, _FLOAT_CODES[kind]).tobytes()
    size = max(int(kind[1:]) // 8, 1)
    return (int(value) % 256**size).to_bytes(size, "little")


class _Function(NamedTuple):
    code: Source
    name: str


class _Launcher:
    def __init__(self, driver: "SimulatorDriver", source: Any, metadata: Any) -> None:
        self._driver, self._signature, self._metadata = driver, source.signature, metadata

    def __call__(self, x: int, y: int, z: int, _stream: int, function: Any, *rest: Any) -> None:
        _packed_metadata, description, enter_hook, exit_hook, *arguments = rest
        parameters = [
            parameter
            for (name, kind), value in zip(self._signature.items(), arguments, strict=False)
            for parameter in _flattened(name, kind, value)
        ]
        if enter_hook:
            enter_hook(description)
        if x and y and z:
            self._driver.launch(function, (x, y, z), parameters, self._metadata)
        if exit_hook:
            exit_hook(description)


class SimulatorDriver(DriverBase):
    """What wavec.triton.use_simulator() gives.  It is its own `utils`."""

    def __init__(self, arch: str, options: Mapping[str, Option]) -> None:
        self._options: dict[str, Option] = {"max_steps": 0, **options, "mcpu": arch}
        self._device = Device(self._options)
        self._number = next(_device_numbers)
        self._lock = threading.Lock()
        self._shared: list[Any] = []
        self._wave_size: int = self._device.processor.wave_size
        self._lds_bytes: int = self._device.processor.lds_bytes
        self._arch: str = self._device.processor.target.decode()
        self.instructions = 0
        self.utils = self
        self.launcher_cls = functools.partial(_Launcher, self)

    def share(self, *tensors: Any) -> None:
        """Lets later kernels reach tensors that are not their arguments, in place of any before."""
        self._shared = list(tensors)

    def launch(
        self,
        function: _Function,
        programs: Sequence[int],
        parameters: Sequence[tuple[str, str, Any]],
        metadata: Any,
    ) -> None:
        memory = [span_of(tensor, "a shared tensor") for tensor in self._shared]
        memory += [
            span_of(value, name) for name, _, value in parameters if hasattr(value, "data_ptr")
        ]
        values = [_bytes_of(kind, value) for _, kind, value in parameters]
        threads = metadata.num_warps * metadata.warp_size
        with self._lock:
            try:
                self.instructions += self._device.run(
                    *function,
                    [programs[0] * threads, *programs[1:]],
                    threads,
                    [*values, bytes(8), bytes(8)],  # Triton adds two pointers, to scratch memory
                    lds=metadata.shared,
                    memory=memory,
                    is_cooperative=metadata.launch_cooperative_grid,
                )
            except Fault:
                # A device reports each finding once, but the next test must fail too.
                self._device = Device(self._options)
                raise

    def _benchmark(
        self, call: Callable[[], None], *, quantiles: Sequence[float] = (), **_: Any
    ) -> Any:
        """An autotuner's measure is the number of instructions, so its choice is repeatable."""
        before = self.instructions
        call()
        cost = float(self.instructions - before)
        return [cost] * len(quantiles) if quantiles else cost

    # What Triton asks of a driver.

    @classmethod
    def is_active(cls) -> bool:
        return True

    def map_python_to_cpp_type(self, ty: str) -> str:
        from triton.backends.amd.driver import ty_to_cpp

        return str(ty_to_cpp(ty))

    def get_current_target(self) -> Any:
        return GPUTarget("hip", self._arch.split(":")[0], self._wave_size)

    def get_active_torch_device(self) -> Any:
        import torch

        return torch.device("cpu")

    def get_benchmarker(self) -> Any:
        return self._benchmark

    def get_current_device(self) -> int:
        return self._number

    def get_current_stream(self, _device: int | None = None) -> int:
        return 0

    def get_device_properties(self, _device: int | None = None) -> dict[str, Any]:
        return {
            "arch": self._arch,
            "warpSize": self._wave_size,
            "max_shared_mem": self._lds_bytes,
            "max_num_regs": 65536,
            "max_threads_per_sm": self._device.processor.waves_per_unit * self._wave_size,
            "multiprocessor_count": 32,
        }

    def load_binary(self, name: str, binary: bytes, _lds: int, _device: int) -> tuple[Any, ...]:
        function = _Function(Source(f"{name}.hsaco", binary), name)
        with self._lock:
            kernel = self._device.signature(*function)
            spills = kernel.scratch_bytes // 4
            return function.code, function, kernel.vgprs, spills, kernel.max_workgroup_size
