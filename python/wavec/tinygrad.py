"""Makes tinygrad's LLVM renderer for AMD GPUs use wavec."""

from typing import Any

from tinygrad.device import CompileError, Compiler
from tinygrad.renderer.llvmir import AMDLLVMRenderer
from tinygrad.runtime.support import compiler_llvm

from . import Error, compile, disassemble

_LLVM_COMPILER = compiler_llvm.AMDLLVMCompiler
_LLVM_REDUCE = AMDLLVMRenderer.__reduce__


class WavecCompiler(Compiler):
    """It has no cache key, so that the kernels that LLVM left in tinygrad's cache are not used."""

    def __init__(self, arch: str) -> None:
        super().__init__()
        self.arch = arch

    def compile(self, src: str) -> bytes:
        try:
            return compile(src, mcpu=self.arch, mattr="+cumode")
        except Error as error:  # tinygrad's search passes over a kernel that raises this
            raise CompileError(str(error)) from error

    def disassemble(self, lib: bytes) -> None:
        print(disassemble(lib))


def _remake_in_worker(make: Any, arguments: tuple[Any, ...]) -> Any:
    enable()
    return make(*arguments)


def _reduce(renderer: Any) -> tuple[Any, ...]:
    """tinygrad compiles in worker processes too, which make their renderer anew from its pickle."""
    return _remake_in_worker, _LLVM_REDUCE(renderer)


def enable() -> None:
    """From now on, `DEV=AMD:LLVM` compiles with wavec.  Call it before the device's first use."""
    compiler_llvm.AMDLLVMCompiler = WavecCompiler
    AMDLLVMRenderer.__reduce__ = _reduce


def disable() -> None:
    """Goes back to LLVM, for devices that are opened afterwards."""
    compiler_llvm.AMDLLVMCompiler = _LLVM_COMPILER
    AMDLLVMRenderer.__reduce__ = _LLVM_REDUCE
