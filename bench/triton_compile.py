"""Measures Triton's whole compile of examples/triton_kernels.py, with LLVM and with wavec.

Usage: triton_compile.py [RUNS].  It needs the Python package and Triton.  Times are the least
processor time of the runs, each with Triton's cache bypassed.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import triton
import wavec.triton
from triton._C.libtriton import llvm
from triton.backends.amd.compiler import HIPBackend
from wavec import _triton_backend

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "examples"))
import triton_kernels  # noqa: E402

milliseconds = {"whole": 0.0, "back end": 0.0}


def timed(part: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*args: Any, **keywords: Any) -> Any:
        start = time.process_time()
        result = function(*args, **keywords)
        milliseconds[part] += 1000 * (time.process_time() - start)
        return result

    return call


def measure(example: Callable[[str], Any], arch: str, runs: int) -> dict[str, float]:
    samples = []
    for _ in range(runs):
        milliseconds.update(dict.fromkeys(milliseconds, 0.0))
        example(arch)
        samples.append(dict(milliseconds))
    return min(samples, key=lambda sample: sample["whole"])


def main() -> None:
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    triton.compile = timed("whole", triton.compile)
    llvm.optimize_module = timed("back end", llvm.optimize_module)
    _triton_backend.compile = timed("back end", _triton_backend.compile)
    for stage in "make_amdgcn", "make_hsaco":
        setattr(HIPBackend, stage, staticmethod(timed("back end", getattr(HIPBackend, stage))))

    print("| Kernel | Processor | Whole, LLVM | Whole, wavec | LLVM's part | wavec's part |")
    for example in triton_kernels.EXAMPLES:
        for arch in "gfx942", "gfx1100":
            wavec.triton.disable()
            theirs = measure(example, arch, runs)
            wavec.triton.enable()
            ours = measure(example, arch, runs)
            print(
                f"| {example.__name__} | {arch} | {theirs['whole']:.0f} | {ours['whole']:.0f} "
                f"| {theirs['back end']:.0f} | {ours['back end']:.1f} "
                f"({ours['back end'] / ours['whole']:.0%}) |"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ.update(TRITON_CACHE_DIR=cache, TRITON_ALWAYS_COMPILE="1")
        main()
