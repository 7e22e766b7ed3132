"""Compiles collatz.ll and runs it on NumPy arrays.  It prints [0 8 16 111]."""

from pathlib import Path

import numpy as np
import wavec

code = wavec.compile(Path(__file__).with_name("collatz.ll"), mcpu="gfx1200")
numbers = np.array([1, 6, 7, 27], np.uint32)
steps = np.zeros_like(numbers)
wavec.run(code, "collatz", grid=4, workgroup=4, args=[numbers, steps])
print(steps)
