"""Times wavec and `llc -O2` on the shaders in bench/inputs, from IR text to an object file."""

import argparse
import resource
import subprocess
import tempfile
from pathlib import Path

EMPTY_MODULE = 'target triple = "amdgcn--amdpal"\ndefine amdgpu_cs void @main() { ret void }'


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def least_seconds(command: list[str], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = children_seconds()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        times.append(children_seconds() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wavec", default="build/wavec")
    parser.add_argument("--llc", default="llc-22")
    parser.add_argument("--cpu", default="gfx1100")
    parser.add_argument("--runs", type=int, default=15)
    arguments = parser.parse_args()
    flags = ["-O2", f"-mcpu={arguments.cpu}", "-filetype=obj", "-o", "-"]

    def time_both(path: str) -> tuple[float, float]:
        return (
            least_seconds([arguments.llc, *flags, path], arguments.runs),
            least_seconds([arguments.wavec, "compile", *flags, path], arguments.runs),
        )

    with tempfile.NamedTemporaryFile("w", suffix=".ll") as empty:
        print(EMPTY_MODULE, file=empty, flush=True)
        llc_start, wavec_start = time_both(empty.name)
    print("Milliseconds of CPU time, less those for an empty shader")
    for path in sorted((Path(__file__).parent / "inputs").glob("shader_*.ll")):
        llc, wavec = time_both(str(path))
        llc, wavec = 1000 * (llc - llc_start), 1000 * (wavec - wavec_start)
        print(f"{path.stem:20} llc {llc:6.1f}  wavec {wavec:5.2f}  {llc / wavec:4.0f}x")


if __name__ == "__main__":
    main()
