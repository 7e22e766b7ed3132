"""Compares wavec's and llc's code for each atomic, fence and volatile access, on each CPU[,ATTR].

A case has a load and stores in flight, so that no wait is dropped, and stands between two markers.
"""

import itertools
import re
import subprocess
import sys

NAMED_SCOPES = ["singlethread", "wavefront", "workgroup", "agent"]
SCOPES = ["", "one-as", *NAMED_SCOPES, *(f"{scope}-one-as" for scope in NAMED_SCOPES)]
SPACES = [0, 1, 3]
ORDERINGS = ["monotonic", "acquire", "release", "acq_rel", "seq_cst"]
UNUSED = "\n%r = add i32 %v, 0"
ATOMICS = [
    ("%r = load atomic i32, {p} {how}, align 4", ["monotonic", "acquire", "seq_cst"]),
    ("store atomic i32 %v, {p} {how}, align 4" + UNUSED, ["monotonic", "release", "seq_cst"]),
    ("%r = atomicrmw add {p}, i32 %v {how}", ORDERINGS),
    ("%x = atomicrmw add {p}, i32 %v {how}" + UNUSED, ORDERINGS),
]
PLAIN = ["%r = load {volatile} i32, {p}{hint}", "store {volatile} i32 %v, {p}{hint}" + UNUSED]
FUNCTION = """
define i32 @f{number}(ptr addrspace({space}) %p, ptr addrspace(1) %g, ptr addrspace(1) %h,
                      ptr addrspace(3) %l, i32 %v) {{
  store i32 %v, ptr addrspace(1) %g
  store i32 %v, ptr addrspace(3) %l
  %early = load i32, ptr addrspace(1) %h
  call void asm sideeffect "s_sleep 1", "~{{memory}}"()
  {body}
  call void asm sideeffect "s_sleep 2", "~{{memory}}"()
  %sum = call i32 asm sideeffect "v_xor_b32 $0, $1, $2", "=v,v,v"(i32 %r, i32 %early)
  ret i32 %sum
}}
"""
CACHE_BITS = r"\b(?:glc|slc|dlc|sc0|sc1|nt|th:\w+|scope:\w+)\b"


def cases():
    for space in SPACES:
        pointer = f"ptr addrspace({space}) %p"
        for scope, (text, orderings) in itertools.product(SCOPES, ATOMICS):
            for ordering in orderings:
                yield space, text.format(p=pointer, how=f'syncscope("{scope}") {ordering}')
        for text, volatile, hint in itertools.product(
            PLAIN, ["", "volatile"], ["", ", !nontemporal !0"]
        ):
            yield space, text.format(p=pointer, volatile=volatile, hint=hint)
    for scope, ordering in itertools.product(SCOPES, ORDERINGS[1:]):
        yield 1, f'fence syncscope("{scope}") {ordering}' + UNUSED


def outline(code):
    """Memory instructions with their cache bits, and between them the counters that are emptied."""
    steps: list[set[str] | str] = []
    emptied: set[str] = set()
    for line in code.splitlines():
        mnemonic = (line.split() or [""])[0]
        if mnemonic.startswith("s_wait") and "cnt" in mnemonic and "depctr" not in mnemonic:
            emptied |= set(re.findall(r"(?:vm|vs|lgkm|load|store|ds|km|sample|bvh|x)cnt", line))
        elif re.match("(global|flat|ds|buffer)_", mnemonic):
            steps += [emptied, " ".join([mnemonic, *re.findall(CACHE_BITS, line)])]
            emptied = set()
    return [*steps, emptied]


def outlines(command, module):
    text = subprocess.run(
        command, input=module, text=True, stdout=subprocess.PIPE, check=True
    ).stdout
    return [outline(code) for code in re.findall(r"s_sleep 1\n(.*?)s_sleep 2\n", text, re.DOTALL)]


def main():
    all_cases = list(cases())
    module = "!0 = !{i32 1}\n" + "".join(
        FUNCTION.format(number=number, space=space, body=body)
        for number, (space, body) in enumerate(all_cases)
    )
    faults = 0
    for target in sys.argv[1:]:
        cpu, _, attribute = target.partition(",")
        flags = [
            "-mtriple=amdgcn-amd-amdhsa",
            f"-mcpu={cpu}",
            f"-mattr={attribute}",
            "-",
            "-o",
            "-",
        ]
        wanted, found = (
            outlines([*tool, *flags], module) for tool in (["llc"], ["wavec", "compile"])
        )
        for (_, body), want, got in zip(all_cases, wanted, found, strict=True):
            if want != got:
                faults += 1
                print(f"{target}: {body.splitlines()[0]}\n  llc:   {want}\n  wavec: {got}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
