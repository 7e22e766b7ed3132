#!/usr/bin/env python3
"""Measures whole compiles of HIP files, with clang alone and through `wavec cc`.

Times are the least processor time of the runs, in milliseconds.  The files need Debian's
libamdhip64-dev, librocprim-dev and rocm-device-libs.
"""

import argparse
import re
import resource
import subprocess
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
SOURCES = [PROJECT / "examples/histogram.hip", PROJECT / "bench/sources/primitives.hip"]
CONTROLS = """isa_version_90a wavefrontsize64_on abi_version_400 daz_opt_off finite_only_off
    unsafe_math_off correctly_rounded_sqrt_on""".split()


def clang_command(source: Path, output: Path) -> list[str]:
    """Debian 12's HIP is older than clang 22, which must be told about it."""
    libraries = ["hip", "ocml", "ockl", *(f"oclc_{name}" for name in CONTROLS)]
    return [
        *"clang++-22 -std=c++17 -O3 -w -c --offload-arch=gfx90a --rocm-path=/usr".split(),
        *["-mcode-object-version=4", "-D__AMDGCN_WAVEFRONT_SIZE=64"],
        f"--rocm-device-lib-path={next(Path('/usr/lib').glob('*/amdgcn/bitcode'))}",
        *(f"--hip-device-lib={name}.bc" for name in libraries),
        *[str(source), "-o", str(output)],
    ]


def measure(command: list[str]) -> tuple[float, str]:
    """The time of the command and all that it runs, and its standard error."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    log = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime), log


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", type=Path, default=SOURCES)
    parser.add_argument("--wavec", default="build/wavec")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    print("| File | With LLVM | With wavec | wavec's part |")
    with tempfile.TemporaryDirectory() as folder:
        for source in options.sources:
            clang = clang_command(source, Path(folder) / "out.o")
            launched = [options.wavec, "cc", "-time-passes", *clang]
            theirs, _ = min(measure(clang) for _ in range(options.runs))
            ours, log = min(measure(launched) for _ in range(options.runs))
            own = float(re.findall(r"([\d.]+) .*[Tt]otal", log)[0])
            print(f"| {source.name} | {theirs:.0f} | {ours:.0f} | {own:.0f} ({own / ours:.0%}) |")


if __name__ == "__main__":
    main()
