"""Compile, assemble, link, check and simulate code for AMD GPUs, with no GPU and no LLVM.

    code = wavec.compile(Path("kernel.ll"), mcpu="gfx1100")
    wavec.run(code, "kernel", grid=256, workgroup=64, args=[array, numpy.float32(2)])

Keyword options are the flags of the `wavec` command, with `_` for `-`.  Any number of threads may
call at once, and each call releases the GIL.
"""

from ._context import Source
from ._diagnostics import Diagnostic, Error, Fault, InputError, UsageError, WavecWarning
from ._library import library as _c
from ._operations import Finding, Site, assemble, check, compile, disassemble, fix, link
from ._simulator import Local, run
from ._stats import Change, KernelStats, compare_stats, report, stats

__version__: str = _c.wavec_version().decode()

__all__ = [
    "Change",
    "Diagnostic",
    "Error",
    "Fault",
    "Finding",
    "InputError",
    "KernelStats",
    "Local",
    "Site",
    "Source",
    "UsageError",
    "WavecWarning",
    "assemble",
    "check",
    "compare_stats",
    "compile",
    "disassemble",
    "fix",
    "link",
    "report",
    "run",
    "stats",
]
