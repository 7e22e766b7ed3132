"""Makes Triton's AMD back end use wavec, and runs Triton kernels on the simulator.

Written against Triton 3.6.
"""

import dataclasses
import functools
import hashlib
import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy
import triton
from triton.backends import backends
from triton.backends.amd.compiler import HIPBackend
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource
from triton.runtime.jit import KernelInterface

from . import Source, assemble, compile, run
from ._context import Option
from ._library import LIBRARY_PATH
from ._triton_driver import SimulatorDriver, Tensor, is_within_2gb, with_tensors

_KERNEL = re.compile(r"^define .*?\bamdgpu_kernel void @(\w+)", re.MULTILINE)

# NumPy's names of types, and Triton's.
_TYPES = {
    "bool": "u1",
    **{f"int{bits}": f"i{bits}" for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": f"u{bits}" for bits in (8, 16, 32, 64)},
    **{f"float{bits}": f"fp{bits}" for bits in (16, 32, 64)},
}
_NUMPY_TYPES = {"i1": "bool", **{theirs: ours for ours, theirs in _TYPES.items()}}


@functools.cache
def _library_digest() -> str:
    return hashlib.sha256(LIBRARY_PATH.read_bytes()).hexdigest()


def _target_options(options: Any) -> dict[str, Any]:
    """Inline assembly for Triton names whole registers in GFX11's 16-bit instructions."""
    return {"mcpu": options.arch, "mattr": "-real-true16" if "gfx11" in options.arch else None}


class WavecBackend(HIPBackend):
    """Triton's AMD back end, with wavec for the stages after LLVM IR."""

    @staticmethod
    def make_amdgcn(ir: str, metadata: dict[str, Any], options: Any) -> str:
        if triton.knobs.compilation.enable_asan:
            raise NotImplementedError("wavec has no address sanitizer; unset TRITON_ENABLE_ASAN")
        (name,) = _KERNEL.findall(ir)
        metadata["name"] = name
        assembly: str = compile(
            Source(f"{name}.llir", ir),
            filetype="asm",
            fp_contract="fast" if options.enable_fp_fusion else "on",
            **_target_options(options),
        )
        if triton.knobs.amd.dump_amdgcn:
            print(assembly)
        return assembly

    @staticmethod
    def make_hsaco(assembly: str, metadata: dict[str, Any], options: Any) -> bytes:
        source = Source(f"{metadata['name']}.amdgcn", assembly)
        return assemble(source, filetype="hsaco", **_target_options(options))

    def hash(self) -> str:
        """Keeps the kernels of LLVM and of each build of wavec apart in Triton's cache."""
        return f"{super().hash()}-wavec-{_library_digest()}"


def enable() -> None:
    """From now on, Triton compiles for AMD GPUs with wavec.  Call it before the first launch."""
    backends["amd"] = dataclasses.replace(backends["amd"], compiler=WavecBackend)


def disable() -> None:
    """Goes back to LLVM."""
    backends["amd"] = dataclasses.replace(backends["amd"], compiler=HIPBackend)


def _subscript(kernel: Any, grid: Any) -> Callable[..., Any]:
    def launch(*args: Any, **keywords: Any) -> Any:
        keywords = {name: with_tensors(value) for name, value in keywords.items()}
        return kernel.run(*with_tensors(args), grid=grid, warmup=False, **keywords)

    return launch


def use_simulator(arch: str = "gfx942", **options: Option) -> SimulatorDriver:
    """From now on, `kernel[grid](...)` is compiled by wavec and runs on the simulator.

    Its tensors are PyTorch's, on the CPU, or NumPy arrays.  The options are those of `wavec exec`.
    """
    driver = SimulatorDriver(arch, options)
    enable()
    triton.runtime.driver.set_active(driver)
    KernelInterface.__getitem__ = _subscript
    HIPBackend.is_within_2gb = staticmethod(is_within_2gb)  # Triton's own imports PyTorch
    return driver


def tensor(array: numpy.ndarray) -> Tensor:
    """A view of an array for the other places that want a tensor, such as triton.reinterpret()."""
    return array.view(Tensor)


def _type_of(name: str, value: Any) -> str:
    if isinstance(value, numpy.ndarray | numpy.generic) and value.dtype.name in _TYPES:
        return ("*" if isinstance(value, numpy.ndarray) else "") + _TYPES[value.dtype.name]
    if isinstance(value, bool):
        return "u1"
    if isinstance(value, int):
        return "i32" if -(2**31) <= value < 2**31 else "i64" if value < 2**63 else "u64"
    if isinstance(value, float):
        return "fp32"
    raise TypeError(f"'{name}' must be a number, None, or a NumPy array of numbers")


def _hints_for(value: Any) -> str:
    """What Triton's JIT would note: D for a multiple of 16, and S for a tensor under 2 GiB."""
    if isinstance(value, numpy.ndarray):
        return "DS" if value.nbytes < 2**31 and triton.knobs.amd.use_buffer_ops else "D"
    return "D" if type(value) is int and value % 16 == 0 else ""


def _specialise(kernel: Any, values: dict[str, Any]) -> tuple[Any, list[Any]]:
    """Gives the source that Triton's JIT would compile, and the arguments that remain."""
    signature, constants, hints, arguments = {}, {}, {}, []
    for index, parameter in enumerate(kernel.params):
        name, value = parameter.name, values[parameter.name]
        is_special = not parameter.do_not_specialize
        is_one = is_special and type(value) is int and value == 1 and not parameter.annotation_type
        if parameter.is_constexpr or value is None or is_one:
            signature[name], constants[name] = "constexpr", value
            continue
        signature[name] = kind = parameter.annotation_type or _type_of(name, value)
        if is_special and not parameter.do_not_specialize_on_alignment:
            hints[(index,)] = HIPBackend.parse_attr(_hints_for(value))
        is_pointer = kind.startswith("*")
        arguments.append(value if is_pointer else numpy.dtype(_NUMPY_TYPES[kind]).type(value))
    return ASTSource(kernel, signature, constants, hints), arguments


def simulate(
    kernel: Any,
    grid: Sequence[int] | Callable[[dict[str, Any]], Sequence[int]],
    *args: Any,
    arch: str,
    **keywords: Any,
) -> Any:
    """Does `kernel[grid](*args, **keywords)` on the simulator, with NumPy arrays for tensors.

    The kernel is compiled for `arch` by the back end in force, and Triton's CompiledKernel is
    returned.  Keywords that are no parameters of the kernel are options, such as `num_warps`.
    """
    options = {name: keywords.pop(name) for name in list(keywords) if name not in kernel.arg_names}
    bound = kernel.signature.bind(*args, **keywords)
    bound.apply_defaults()
    source, arguments = _specialise(kernel, bound.arguments)

    target = GPUTarget("hip", arch, 64 if arch.startswith("gfx9") else 32)
    if unknown := options.keys() - vars(HIPBackend(target).parse_options(options)).keys():
        raise TypeError(f"{kernel.__name__} has no parameter or option '{min(unknown)}'")
    compiled = triton.compile(source, target=target, options=options)

    programs = list(grid(bound.arguments) if callable(grid) else grid)
    threads = compiled.metadata.num_warps * compiled.metadata.warp_size
    if all(programs):
        run(
            Source(f"{compiled.name}.hsaco", compiled.asm["hsaco"]),
            compiled.name,
            grid=[programs[0] * threads, *programs[1:]],
            workgroup=threads,
            args=[*arguments, None, None],  # Triton adds two pointers, to scratch memory
            lds=compiled.metadata.shared,
        )
    return compiled
