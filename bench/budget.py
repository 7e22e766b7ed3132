"""Counts the instructions that a few compiles take, with callgrind, and compares them with the
budget in budget.json. The counts are for the default build with Debian 12's gcc."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).parent
BUDGET = FOLDER / "budget.json"
ALLOWED_GROWTH = 1.05


def count_instructions(wavec: str, case: str) -> int:
    """A case is the name of an input, and flags."""
    name, *flags = case.split()
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder) / "profile"
        callgrind = ["valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={profile}"]
        files = [str(FOLDER / "inputs" / name), "-o", f"{folder}/out.o"]
        subprocess.run([*callgrind, wavec, "compile", "-j=1", *flags, *files], check=True)
        return int(re.findall(r"^summary: (\d+)", profile.read_text(), re.MULTILINE)[0])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wavec", default="build/wavec")
    parser.add_argument("--record", action="store_true", help="make today's counts the budget")
    arguments = parser.parse_args()
    budget = json.loads(BUDGET.read_text())
    counts = {case: count_instructions(arguments.wavec, case) for case in budget}
    for case, count in counts.items():
        print(f"{case:44} {count:10} instructions, {count / budget[case]:.3f} of the budget")
    if arguments.record:
        BUDGET.write_text(json.dumps(counts, indent=2) + "\n")
    elif any(count > ALLOWED_GROWTH * budget[case] for case, count in counts.items()):
        sys.exit("over budget; if the cost is worth it, run bench/budget.py --record")
    return 0


if __name__ == "__main__":
    sys.exit(main())
