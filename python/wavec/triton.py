"""Makes Triton's AMD back end use wavec, and runs Triton kernels on the simulator."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy
import triton
from triton.backends.amd.compiler import HIPBackend

from ._context import Option
from ._triton_backend import (
    WavecBackend,
    WavecCodeGenerator,
    backend_in_use,
    forget_kernels,
    use_backend,
)
from ._triton_driver import SimulatorDriver
from ._triton_tensors import Tensor, elements_of

_TRITON_VERSION = "3.6"


def enable(*, llvm_optimizer: bool = False) -> None:
    """From now on, Triton compiles for AMD GPUs with wavec, even kernels that have run before.

    With `llvm_optimizer`, LLVM's -O3 runs on the IR first.
    """
    if not triton.__version__.startswith(f"{_TRITON_VERSION}."):
        message = f"wavec is made for Triton {_TRITON_VERSION}, but this is {triton.__version__}"
        warnings.warn(message, stacklevel=2)
    use_backend(WavecCodeGenerator if llvm_optimizer else WavecBackend)


def disable() -> None:
    """Goes back to LLVM."""
    use_backend(HIPBackend)


def use_simulator(arch: str = "gfx942", **options: Option) -> SimulatorDriver:
    """From now on, `kernel[grid](...)` is compiled by wavec and runs on the simulator.

    Its tensors are PyTorch's, on the CPU, or NumPy arrays.  The options are those of `wavec exec`.
    """
    driver = SimulatorDriver(arch, options)
    enable(llvm_optimizer=backend_in_use() is WavecCodeGenerator)
    forget_kernels()
    driver.activate()
    return driver


def tensor(array: numpy.ndarray) -> Tensor:
    """A view of an array for the other places that want a tensor, such as triton.reinterpret()."""
    return array.view(Tensor)


def simulate(
    kernel: Any,
    grid: Sequence[int] | Callable[[dict[str, Any]], Sequence[int]],
    *args: Any,
    arch: str,
    **keywords: Any,
) -> Any:
    """Does `kernel[grid](*args, **keywords)` on the simulator, and changes nothing in Triton.

    The kernel is compiled for `arch` by the back end in force, and Triton's CompiledKernel is
    returned.  Keywords that are no parameters of the kernel are options, such as `num_warps`.
    """
    if not isinstance(kernel, triton.JITFunction):
        raise TypeError("simulate() takes a plain @triton.jit function; see use_simulator()")
    driver = SimulatorDriver(arch, {"checks": "no-global-race,no-unwritten"}, elements_of)
    return driver.compile_and_launch(kernel, grid, args, keywords)
