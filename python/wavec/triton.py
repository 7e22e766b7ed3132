"""Makes Triton's AMD back end use wavec, and runs Triton kernels on the simulator.

Written against Triton 3.6.
"""

import dataclasses
import functools
import hashlib
import re
import types
from collections.abc import Callable, Sequence
from typing import Any

import numpy
import triton
from triton._C.libtriton import llvm
from triton.backends import backends
from triton.backends.amd.compiler import HIPBackend
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource
from triton.compiler.compiler import AsmDict
from triton.experimental.gluon._runtime import GluonASTSource
from triton.runtime.jit import KernelInterface

from . import Source, assemble, compile, disassemble, run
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


class _LlvmWithoutOptimiser:
    """Triton's module `llvm`, as its make_llir() is to see it."""

    def __getattr__(self, name: str) -> Any:
        return (lambda *arguments: None) if name == "optimize_module" else getattr(llvm, name)


# The same code with other globals, so that Triton's own back end is left as it is.
_make_unoptimised_llir = types.FunctionType(
    HIPBackend.make_llir.__code__,
    {**HIPBackend.make_llir.__globals__, "llvm": _LlvmWithoutOptimiser()},
)


def _compile(ir: str, metadata: dict[str, Any], options: Any, filetype: Any) -> Any:
    if triton.knobs.compilation.enable_asan:
        raise NotImplementedError("wavec has no address sanitizer; unset TRITON_ENABLE_ASAN")
    (name,) = _KERNEL.findall(ir)
    metadata["name"] = name
    return compile(
        Source(f"{name}.llir", ir),
        filetype=filetype,
        fp_contract="fast" if options.enable_fp_fusion else "on",
        **_target_options(options),
    )


def _wants_assembly() -> bool:
    """Whether a setting of Triton's prints, saves or replaces the text."""
    knobs = triton.knobs
    return bool(knobs.amd.dump_amdgcn or knobs.compilation.dump_ir or knobs.compilation.override)


class WavecBackend(HIPBackend):
    """Triton's AMD back end, with wavec from unoptimised LLVM IR on."""

    keeps_llvm_optimizer = False

    @classmethod
    def make_llir(cls, module: Any, metadata: dict[str, Any], options: Any) -> str:
        make = HIPBackend.make_llir if cls.keeps_llvm_optimizer else _make_unoptimised_llir
        return str(make(module, metadata, options))

    @staticmethod
    def make_amdgcn(ir: str, metadata: dict[str, Any], options: Any) -> str:
        assembly: str = _compile(ir, metadata, options, "asm")
        if triton.knobs.amd.dump_amdgcn:
            print(assembly)
        return assembly

    @staticmethod
    def make_hsaco(assembly: str, metadata: dict[str, Any], options: Any) -> bytes:
        source = Source(f"{metadata['name']}.amdgcn", assembly)
        return assemble(source, filetype="hsaco", **_target_options(options))

    def add_stages(self, stages: dict[str, Any], options: Any, language: Any) -> None:
        super().add_stages(stages, options, language)
        is_replaced = (getattr(options, "ir_override", None) or "").endswith(".amdgcn")
        is_hooked = triton.knobs.runtime.add_stages_inspection_hook is not None
        if not (_wants_assembly() or is_replaced or is_hooked):
            del stages["amdgcn"]
            stages["hsaco"] = lambda ir, metadata: _compile(ir, metadata, options, "hsaco")

    def hash(self) -> str:
        """Keeps the kernels of LLVM and of each build of wavec apart in Triton's cache."""
        return f"{super().hash()}-wavec-{_library_digest()}-{self.keeps_llvm_optimizer}"


_missing_text = AsmDict.__missing__


def _disassemble_on_demand(texts: AsmDict, key: str) -> Any:
    if key != "amdgcn" or "hsaco" not in texts:
        return _missing_text(texts, key)
    return texts.setdefault(key, disassemble(texts["hsaco"]))


def enable(*, llvm_optimizer: bool = False) -> None:
    """From now on, Triton compiles for AMD GPUs with wavec.  Call it before the first launch.

    With `llvm_optimizer`, LLVM's -O3 runs on the IR first.
    """
    WavecBackend.keeps_llvm_optimizer = llvm_optimizer
    AsmDict.__missing__ = _disassemble_on_demand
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
    enable(llvm_optimizer=WavecBackend.keeps_llvm_optimizer)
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
    source_type = GluonASTSource if kernel.is_gluon() else ASTSource
    return source_type(kernel, signature, constants, hints), arguments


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
