"""Measures Triton's whole compile of examples/triton_kernels.py, with LLVM's back end and wavec.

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
from triton.backends.amd.compiler import HIPBackend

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
    for backend in HIPBackend, wavec.triton.WavecBackend:
        for stage in "make_amdgcn", "make_hsaco":
            setattr(backend, stage, staticmethod(timed("back end", getattr(backend, stage))))

    print("| Kernel | Processor | Whole, LLVM | Whole, wavec | After IR, LLVM | After IR, wavec |")
    for example in triton_kernels.EXAMPLES:
        for arch in "gfx942", "gfx1100":
            wavec.triton.disable()
            llvm = measure(example, arch, runs)
            wavec.triton.enable()
            ours = measure(example, arch, runs)
            print(
                f"| {example.__name__} | {arch} | {llvm['whole']:.0f} | {ours['whole']:.0f} "
                f"| {llvm['back end']:.0f} | {ours['back end']:.1f} |"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ.update(TRITON_CACHE_DIR=cache, TRITON_ALWAYS_COMPILE="1")
        main()
