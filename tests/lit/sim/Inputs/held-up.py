"""Usage: held-up.py FILE COMMAND...

Runs the command on a terminal, and gives it the file on standard input only after more than a
second, so that a short run counts as a long one.  Prints what the terminal showed.
"""

import contextlib
import os
import pty
import subprocess
import sys
import time
from pathlib import Path

MORE_THAN_A_PIPE_HOLDS = 1 << 20

screen, terminal = pty.openpty()
process = subprocess.Popen(sys.argv[2:], stdin=subprocess.PIPE, stdout=terminal, stderr=terminal)
os.close(terminal)
assert process.stdin
# This returns once the command is reading, and so has started its clock.
process.stdin.write(Path(sys.argv[1]).read_bytes() + bytes(MORE_THAN_A_PIPE_HOLDS))
time.sleep(1.1)
process.stdin.close()
with contextlib.suppress(OSError):  # the terminal's end
    while shown := os.read(screen, 4096):
        sys.stdout.buffer.write(shown)
sys.exit(process.wait())
