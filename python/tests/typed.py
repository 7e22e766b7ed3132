"""A user's program, which mypy --strict must accept."""

from pathlib import Path

import numpy as np
import wavec


def build(ir: str) -> tuple[str, bytes]:
    text: str = wavec.compile(ir, mcpu="gfx942", filetype="asm", O=3, link=[Path("ocml.bc")])
    return text, wavec.link([wavec.assemble(text, filetype="obj", defsym=["N=4"])])


def line_of_fault(code: bytes) -> int | None:
    try:
        wavec.run(code, "k", grid=(8, 8), workgroup=8, args=[np.zeros(4), np.int32(1), None])
    except wavec.Fault as fault:
        return fault.line
    return None
