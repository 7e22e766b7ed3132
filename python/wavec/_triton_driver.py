"""A driver for Triton whose GPU is the simulator, and whose tensors are in the host's memory."""

import functools
import itertools
import struct
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy
import triton
from triton.backends.amd.compiler import HIPBackend
from triton.backends.compiler import BaseBackend, GPUTarget
from triton.backends.driver import DriverBase
from triton.compiler import ASTSource
from triton.experimental.gluon._runtime import GluonASTSource
from triton.runtime import Autotuner, KernelInterface
from triton.runtime.jit import create_function_from_signature

from ._context import Option, Source
from ._device import Device, Span
from ._diagnostics import Fault
from ._triton_tensors import is_within_2gb, storage_of, with_tensors

# Triton keeps a device's limits by its number, so each driver has a new one.
_device_numbers = itertools.count(1000)

_FLOAT_CODES = {"fp16": "<e", "fp32": "<f", "f32": "<f", "fp64": "<d"}

# A name, Triton's name of a type, and a value.
_Parameter = tuple[str, str, Any]


def _flattened(name: str, kind: Any, value: Any) -> Iterator[_Parameter]:
    """The parameters of the machine code that an argument becomes."""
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


def _parameters(signature: Mapping[str, Any], arguments: Iterable[Any]) -> list[_Parameter]:
    return [
        parameter
        for (name, kind), value in zip(signature.items(), arguments, strict=False)
        for parameter in _flattened(name, kind, with_tensors(value))
    ]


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
        if enter_hook:
            enter_hook(description)
        parameters = _parameters(self._signature, arguments)
        self._driver.launch(function, (x, y, z), parameters, self._metadata)
        if exit_hook:
            exit_hook(description)


def _subscript(kernel: Any, grid: Any) -> Callable[..., Any]:
    def launch(*args: Any, **keywords: Any) -> Any:
        return kernel.run(*with_tensors(args), grid=grid, warmup=False, **with_tensors(keywords))

    return launch


class _Specialiser(HIPBackend):
    """Triton's back end, for telling what is known of arguments that need not be PyTorch's."""

    @staticmethod
    def get_tensor_specialization(tensor: Any, **keywords: Any) -> str:
        hints: str = BaseBackend.get_tensor_specialization(tensor, **keywords)
        return hints + "S" if triton.knobs.amd.use_buffer_ops and is_within_2gb(tensor) else hints


def _compile_as_jit(
    kernel: Any, target: Any, args: Sequence[Any], keywords: dict[str, Any]
) -> tuple[Any, dict[str, Any]]:
    """Gives the kernel that a launch would compile, and its arguments by name."""
    backend = _Specialiser(target)
    keywords["debug"] = keywords.get("debug", kernel.debug) or triton.knobs.runtime.debug
    known = {*kernel.arg_names, *vars(backend.parse_options(keywords))}
    if unknown := keywords.keys() - known:
        raise TypeError(f"{kernel.__name__} has no parameter or option '{min(unknown)}'")
    bind = create_function_from_signature(kernel.signature, kernel.params, backend)
    arguments, specialisation, options = bind(*args, **keywords)
    _, *description = kernel._pack_args(backend, keywords, arguments, specialisation, options)
    source = (GluonASTSource if kernel.is_gluon() else ASTSource)(kernel, *description)
    return triton.compile(source, target=target, options=options), arguments


class SimulatorDriver(DriverBase):
    """What wavec.triton.use_simulator() gives.  It is its own `utils`."""

    def __init__(
        self,
        arch: str,
        options: Mapping[str, Option],
        reach_of: Callable[[Any, str], Span] = storage_of,
    ) -> None:
        self._reach_of = reach_of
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

    def activate(self) -> None:
        """Makes this Triton's driver, and teaches Triton to take NumPy arrays."""
        triton.runtime.driver.set_active(self)
        KernelInterface.__getitem__ = _subscript
        HIPBackend.is_within_2gb = staticmethod(is_within_2gb)
        # An autotuner's own timer needs a GPU.  And its results on disk are shared with GPUs,
        # which must not be given the simulator's choices.
        Autotuner.do_bench = property(lambda _: self._benchmark, lambda _, timer: None)
        Autotuner.check_disk_cache = lambda _, key, configurations, benchmark: benchmark()

    def compile_and_launch(
        self, kernel: Any, grid: Any, args: tuple[Any, ...], keywords: dict[str, Any]
    ) -> Any:
        """Does one launch without being Triton's driver, and gives the compiled kernel."""
        target = self.get_current_target()
        compiled, arguments = _compile_as_jit(kernel, target, *with_tensors((args, keywords)))
        function = _Function(Source(f"{compiled.name}.hsaco", compiled.kernel), compiled.name)
        programs = [*(grid(arguments) if callable(grid) else grid), 1, 1][:3]
        parameters = _parameters(compiled.src.signature, arguments.values())
        self.launch(function, programs, parameters, compiled.metadata)
        return compiled

    def launch(
        self,
        function: _Function,
        programs: Sequence[int],
        parameters: Sequence[_Parameter],
        metadata: Any,
    ) -> None:
        if not all(programs):
            return
        tensors = [(tensor, "a shared tensor") for tensor in self._shared]
        tensors += [(value, name) for name, _, value in parameters if hasattr(value, "data_ptr")]
        memory = [self._reach_of(tensor, name) for tensor, name in tensors]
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

    def get_device_interface(self) -> Any:
        raise NotImplementedError("triton.testing cannot time kernels on the simulator")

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
