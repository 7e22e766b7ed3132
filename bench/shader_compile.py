"""Times wavec and `llc -O2` on the shaders in bench/inputs, from IR text to an object file."""

import argparse
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path

EMPTY_MODULE = 'target triple = "amdgcn--amdpal"\ndefine amdgpu_cs void @main() { ret void }'


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(command: list[str]) -> float:
    start = children_seconds()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return children_seconds() - start


def milliseconds(command: list[str], shader: str, empty: str, runs: int) -> float:
    """The two are timed in turn, so that a busy moment slows both."""
    differences = [seconds([*command, shader]) - seconds([*command, empty]) for _ in range(runs)]
    return 1000 * statistics.median(differences)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wavec", default="build/wavec")
    parser.add_argument("--llc", default="llc-22")
    parser.add_argument("--cpu", default="gfx1100")
    parser.add_argument("--runs", type=int, default=31)
    arguments = parser.parse_args()
    flags = ["-O2", f"-mcpu={arguments.cpu}", "-filetype=obj", "-o", "-"]

    print("Milliseconds of CPU time, less those for an empty shader")
    with tempfile.NamedTemporaryFile("w", suffix=".ll") as empty:
        print(EMPTY_MODULE, file=empty, flush=True)
        for path in sorted((Path(__file__).parent / "inputs").glob("shader_*.ll")):
            llc, wavec = (
                milliseconds([*compiler, *flags], str(path), empty.name, arguments.runs)
                for compiler in ([arguments.llc], [arguments.wavec, "compile"])
            )
            print(f"{path.stem:20} llc {llc:6.1f}  wavec {wavec:5.2f}  {llc / wavec:4.0f}x")


if __name__ == "__main__":
    main()
