"""Types each line of the input into a shell, presses Tab, and prints the arguments that result.

Usage: press-tab.py bash|zsh SETUP
"""

import os
import pty
import signal
import sys
from pathlib import Path

SHELLS = {"bash": ["bash", "--norc"], "zsh": ["zsh", "-f"]}
STAND_INS = "wavec() { echo $@ >> completed; }; wavec-mc() { wavec $@; }"

shell, setup = sys.argv[1:]
signal.alarm(60)
process, terminal = pty.fork()
if not process:
    os.execvp(shell, SHELLS[shell])

completed = Path("completed")
completed.write_text("")
lines = [setup, STAND_INS, *(line + "\t" for line in sys.stdin.read().splitlines())]
for line in lines:
    os.write(terminal, f"{line}\n".encode())
os.write(terminal, b"echo all-$((1 + 1))-done\n")
shown = b""
while b"all-2-done" not in shown:
    shown += os.read(terminal, 4096)
os.close(terminal)
print(completed.read_text(), end="")
