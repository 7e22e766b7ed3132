"""Interrupts wavec while it writes a large file in the current folder."""

import os
import signal
import subprocess
from pathlib import Path

SOURCE, OUTPUT = Path("large.s"), Path("out.o")
SIZE = 1 << 25


def interrupts(number):
    """False if wavec was too quick for it."""
    OUTPUT.write_text("older")
    process = subprocess.Popen(["wavec", "asm", "-mcpu=gfx900", SOURCE, "-o", OUTPUT])
    while len(os.listdir()) == 2 and process.poll() is None:
        pass
    process.send_signal(number)
    status = process.wait()
    assert len(os.listdir()) == 2, os.listdir()
    if OUTPUT.stat().st_size > SIZE:
        return False
    assert OUTPUT.read_text() == "older" and status == -number
    return True


SOURCE.write_text(f".zero {SIZE}")
for number in (signal.SIGINT, signal.SIGTERM):
    signal.signal(number, signal.SIG_DFL)
    assert any(interrupts(number) for _ in range(20))
OUTPUT.unlink(missing_ok=True)
