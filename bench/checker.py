"""Times `wavec check` on generated programs of shapes that could make a search quadratic."""

import argparse
import random
import resource
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

Shape = Callable[[int, random.Random], list[str]]


def arithmetic(i: int, rng: random.Random) -> list[str]:
    return [f"v_add_f32 v{rng.randrange(2, 250)}, s{rng.randrange(100)}, v{i % 248 + 2}"]


def unwaited_loads(i: int, _: random.Random) -> list[str]:
    return [f"global_load_dword v{i % 248 + 2}, v[0:1], off"]


def long_flight(i: int, rng: random.Random) -> list[str]:
    """Every register is loaded once, and stays in flight to the end."""
    if i < 248:
        return unwaited_loads(i, rng)
    return [f"s_cbranch_scc0 .L{i}", "global_load_dword v251, v[0:1], off", f".L{i}:", "s_nop 0"]


def joins(i: int, rng: random.Random) -> list[str]:
    """Each load may be skipped, so all of them reach every later instruction."""
    return [f"s_cbranch_scc0 .L{i}", *unwaited_loads(i, rng), f".L{i}:"]


def loops(i: int, rng: random.Random) -> list[str]:
    back = f"s_cbranch_scc0 .L{max(0, i - rng.randrange(50))}"
    return [f".L{i}:", *unwaited_loads(i, rng), *arithmetic(i, rng), back]


def program(shape: Shape, instructions: int) -> str:
    rng = random.Random(1)
    lines: list[str] = []
    index = count = 0
    while count < instructions:
        piece = shape(index, rng)
        lines += piece
        count += sum(not line.endswith(":") for line in piece)
        index += 1
    return "\n".join([*lines, "s_endpgm", ""])


def processor_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    status = subprocess.run(command, stderr=subprocess.DEVNULL, check=False).returncode
    if status not in (0, 3):
        raise SystemExit(f"{' '.join(command)} ended with status {status}")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wavec", default="build/wavec")
    parser.add_argument("--instructions", type=int, default=100_000)
    args = parser.parse_args()
    cpus = ["gfx942", "gfx1010", "gfx1100", "gfx1200"]
    print(f"{'seconds':16}", *(f"{cpu:>8}" for cpu in cpus))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "program.s"
        for shape in (arithmetic, unwaited_loads, long_flight, joins, loops):
            path.write_text(program(shape, args.instructions))
            command = [args.wavec, "check", str(path)]
            times = [processor_seconds([*command, f"-mcpu={cpu}"]) for cpu in cpus]
            print(f"{shape.__name__:16}", *(f"{time:8.2f}" for time in times), flush=True)


if __name__ == "__main__":
    main()
