"""Compares the form that wavec and llc choose for each atomic: an instruction, or a loop.

The first processor of a family gets every case, and each of the others a different tenth.
"""

import itertools
import re

from common import FAMILIES, PROCESSORS, chosen_processors, finish, run

INTEGER = "xchg add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat"
FLOAT = "fadd fsub fmax fmin fmaximum"
OPERATIONS = [
    *itertools.product(INTEGER.split(), ["i32", "i64"]),
    *itertools.product(FLOAT.split(), ["float", "double", "<2 x half>", "<2 x bfloat>"]),
    ("max", "i16"),
    ("fadd", "half"),
]
FINE, REMOTE, DENORMAL = "no.fine.grained.memory", "no.remote.memory", "ignore.denormal.mode"
SCOPES = ["workgroup", "agent", "", "one-as"]
SHARED = 10
FUNCTION = """define {type} @f{number}(ptr addrspace({space}) inreg %p, {type} %v) {mode} {{
  %old = atomicrmw {operation} ptr addrspace({space}) %p, {type} %v syncscope("{scope}") monotonic,
         !noalias.addrspace !1{metadata}
  ret {type} %old
}}
"""


def cases():
    for operation, type_ in OPERATIONS:
        yield operation, type_, 3, "agent", (), False
        promises = [(), (FINE,), (REMOTE,)]
        adds_floats = (operation, type_) == ("fadd", "float")
        if adds_floats:
            promises += [(FINE, DENORMAL), (DENORMAL,)]
        for rest in itertools.product([0, 1, 7], SCOPES, promises, {False, adds_floats}):
            yield operation, type_, *rest


def module(chosen):
    text = 'target triple = "amdgcn-amd-amdhsa"\n!0 = !{}\n!1 = !{i32 5, i32 6}\n'
    for number, (operation, type_, space, scope, promises, flushes) in enumerate(chosen):
        text += FUNCTION.format(
            number=number,
            operation=operation,
            type=type_,
            space=space,
            scope=scope,
            metadata="".join(f", !amdgpu.{promise} !0" for promise in promises),
            mode='"denormal-fp-math-f32"="preserve-sign"' if flushes else "",
        )
    return text


def may_loop_unlike_llc(cpu, operation, type_, space, *_):
    """A loop is always right.  These are the instructions that wavec does not use yet."""
    by_address_space = cpu == "gfx90a" and (operation, type_, space) == ("fadd", "float", 0)
    return operation == "usub_sat" or by_address_space


def main():
    problems, compared, everything = [], 0, list(cases())
    for cpu in chosen_processors():
        is_first = next(name for name in PROCESSORS if FAMILIES[name] == FAMILIES[cpu]) == cpu
        chosen = everything if is_first else everything[PROCESSORS.index(cpu) % SHARED :: SHARED]
        if FAMILIES[cpu] == "gfx6":  # It has no flat instructions.
            chosen = [case for case in chosen if case[2] != 0]
        text = module(chosen)
        passes = "-passes=require<libcall-lowering-info>,atomic-expand"
        theirs = run("opt", f"-mcpu={cpu}", passes, "-S", text=text).split("\ndefine ")[1:]
        ours = run("wavec", "compile", f"-mcpu={cpu}", "-", "-o", "-", text=text)
        ours = re.split(r"\nf\d+:", ours)[1:]
        for case, llc, wavec in zip(chosen, theirs, ours, strict=True):
            loops, llc_loops = bool(re.search("cmpswap|cmpst", wavec)), "cmpxchg" in llc
            compared += 1
            if loops != llc_loops and not (loops and may_loop_unlike_llc(cpu, *case)):
                problems.append(f"{cpu} {case}: only {'wavec' if loops else 'llc'} loops")
    finish(problems, compared)


main()
