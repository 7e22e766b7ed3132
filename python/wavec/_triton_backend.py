"""Triton's AMD back end, with wavec in LLVM's place."""

import dataclasses
import functools
import gc
import hashlib
import os
import re
import types
from pathlib import Path
from typing import Any

import triton
from triton._C.libtriton import llvm
from triton.backends import backends
from triton.backends.amd.compiler import HIPBackend
from triton.compiler.compiler import AsmDict
from triton.runtime import Autotuner, JITFunction

from ._context import Source
from ._diagnostics import Diagnostic, InputError
from ._library import LIBRARY_PATH
from ._operations import assemble, compile, disassemble

_KERNEL = re.compile(r"^define .*?\bamdgpu_kernel void @(\w+)", re.MULTILINE)


@functools.cache
def _build_digest() -> str:
    return hashlib.sha256(LIBRARY_PATH.read_bytes() + Path(__file__).read_bytes()).hexdigest()


def _target_options(options: Any) -> dict[str, Any]:
    """Inline assembly for Triton names whole registers in GFX11's 16-bit instructions."""
    return {"mcpu": options.arch, "mattr": "-real-true16" if "gfx11" in options.arch else None}


def _node_fields(ir: str, reference: str) -> dict[str, str]:
    """Of a debug node such as `!9 = !DILocation(line: 4, column: 8, scope: !7)`."""
    node = re.search(rf"^{reference} = .*", ir, re.MULTILINE)
    fields = re.findall(r'(\w+): ("[^"]*"|[^,)]*)', node[0] if node else "")
    return {name: value.strip('"') for name, value in fields}


def _note_python_line(ir: str, error: InputError) -> list[Diagnostic]:
    """A note of the line of Python that a refused instruction came from, if the IR tells."""
    instruction = ir.split("\n")[error.line - 1] if error.line else ""
    if not (attachment := re.search(r"!dbg (!\d+)", instruction)):
        return []
    location = _node_fields(ir, attachment[1])
    scope = _node_fields(ir, location["scope"])
    file = _node_fields(ir, scope["file"])
    path, line = os.path.join(file["directory"], file["filename"]), int(location.get("line", 0))
    message = "Triton made that from this line"
    text = f"{path}:{line}: note: {message}\n"
    return [Diagnostic("note", message, path, line, None, text)] if line else []


def _compile(ir: str, metadata: dict[str, Any], options: Any, filetype: Any) -> Any:
    if triton.knobs.compilation.enable_asan:
        raise NotImplementedError("wavec has no address sanitizer; unset TRITON_ENABLE_ASAN")
    (name,) = _KERNEL.findall(ir)
    metadata["name"] = name
    try:
        return compile(
            Source(f"{name}.llir", ir),
            filetype=filetype,
            fp_contract="fast" if options.enable_fp_fusion else "on",
            **_target_options(options),
        )
    except InputError as error:
        raise InputError([*error.diagnostics, *_note_python_line(ir, error)]) from None


def _wants_assembly(options: Any) -> bool:
    """Whether a setting of Triton's prints, saves, replaces or inspects the text."""
    knobs = triton.knobs
    return bool(
        knobs.amd.dump_amdgcn
        or knobs.compilation.dump_ir
        or knobs.compilation.override
        or knobs.runtime.add_stages_inspection_hook
        or (getattr(options, "ir_override", None) or "").endswith(".amdgcn")
    )


class WavecCodeGenerator(HIPBackend):
    """wavec takes over after LLVM's optimiser."""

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
        if not _wants_assembly(options):
            del stages["amdgcn"]
            stages["hsaco"] = lambda ir, metadata: _compile(ir, metadata, options, "hsaco")

    def hash(self) -> str:
        """Keeps the kernels of LLVM and of each build of wavec apart in Triton's cache."""
        return f"{super().hash()}-{type(self).__name__}-{_build_digest()}"


class _LlvmWithoutOptimiser:
    """Triton's module `llvm`, as its make_llir() is to see it."""

    def __getattr__(self, name: str) -> Any:
        return (lambda *arguments: None) if name == "optimize_module" else getattr(llvm, name)


class WavecBackend(WavecCodeGenerator):
    """wavec optimises too."""

    # The same code with other globals, so that Triton's own back end is left as it is.
    make_llir = staticmethod(
        types.FunctionType(
            HIPBackend.make_llir.__code__,
            {**HIPBackend.make_llir.__globals__, "llvm": _LlvmWithoutOptimiser()},
        )
    )


_missing_text = AsmDict.__missing__


def _disassemble_on_demand(texts: AsmDict, key: str) -> Any:
    if key != "amdgcn" or "hsaco" not in texts:
        return _missing_text(texts, key)
    return texts.setdefault(key, disassemble(texts["hsaco"]))


def forget_kernels() -> None:
    """Empties the caches that Triton keeps in memory, whose keys do not name the back end."""
    if triton.runtime.driver._active is None:
        return  # nothing has been launched
    for item in gc.get_objects():  # Triton has no list of its functions
        if issubclass(type(item), JITFunction):
            item.device_caches.clear()
        elif issubclass(type(item), Autotuner):
            item.cache.clear()


def backend_in_use() -> Any:
    return backends["amd"].compiler


def use_backend(backend: Any) -> None:
    if backend is not backend_in_use():
        AsmDict.__missing__ = _disassemble_on_demand
        backends["amd"] = dataclasses.replace(backends["amd"], compiler=backend)
        forget_kernels()
