"""tinygrad is no dependency of the tests, so these stand in for the modules that wavec uses."""

import importlib
import pickle
import sys
from types import SimpleNamespace

import numpy as np
import pytest
import wavec


class Compiler:
    pass


class CompileError(Exception):
    pass


class Renderer:
    def __reduce__(self):
        return Renderer, ()


def test_enable_replaces_the_compiler(monkeypatch, examples):
    compilers = SimpleNamespace(AMDLLVMCompiler=Compiler)
    device = SimpleNamespace(Compiler=Compiler, CompileError=CompileError)
    monkeypatch.setitem(sys.modules, "tinygrad.device", device)
    support = SimpleNamespace(compiler_llvm=compilers)
    monkeypatch.setitem(sys.modules, "tinygrad.runtime.support", support)
    renderers = SimpleNamespace(AMDLLVMRenderer=Renderer)
    monkeypatch.setitem(sys.modules, "tinygrad.renderer.llvmir", renderers)
    plugin = importlib.import_module("wavec.tinygrad")
    plugin.enable()

    compiler = compilers.AMDLLVMCompiler("gfx1100")
    code = compiler.compile((examples / "collatz.ll").read_text())
    steps = np.zeros(1, np.uint32)
    wavec.run(code, "collatz", grid=1, workgroup=1, args=[np.array([27], np.uint32), steps])
    assert steps[0] == 111
    with pytest.raises(CompileError, match="error"):
        compiler.compile("define")
    for_a_worker = pickle.dumps(Renderer())
    plugin.disable()
    assert compilers.AMDLLVMCompiler is Compiler
    pickle.loads(for_a_worker)
    assert compilers.AMDLLVMCompiler is plugin.WavecCompiler
