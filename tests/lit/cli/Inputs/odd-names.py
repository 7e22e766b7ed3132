"""Gives each name to a kernel, its argument, a callee and a variable, and follows it through."""

import json
import subprocess
from pathlib import Path

NAMES = [
    *"größe核 a\"b a\\b a'b a;b a#b a//b a/*b a@b a,b 1st true null 0x10 ~ - v0 exec . $x".split(),
    *["a b", " a ", "a: b", "- a", "{a}", "*a", "!a", "%s%n", "a\tb", "a\nb", "a\rb", "<b>&"],
    *["\n.end_amdgpu_metadata\n", "\n...\n---\n", "a\x7f\x1b", "a\u2028b"],
]
MODULE = """target triple = "amdgcn-amd-amdhsa"
@"NAME.data" = addrspace(1) global i32 5
define void @"NAME.callee"(ptr addrspace(1) %to) noinline {
  %value = load i32, ptr addrspace(1) @"NAME.data"
  store i32 %value, ptr addrspace(1) %to
  ret void
}
define amdgpu_kernel void @"NAME"(ptr addrspace(1) %"NAME") {
  call void @"NAME.callee"(ptr addrspace(1) %"NAME")
  ret void
}
"""


def wavec(*arguments):
    return subprocess.run(["wavec", *arguments], check=True, stdout=subprocess.PIPE).stdout


def follow(name):
    Path("in.ll").write_text(MODULE.replace("NAME", "".join(f"\\{n:02X}" for n in name.encode())))
    compile = ["compile", "-mcpu=gfx1100"]
    wavec(*compile, "in.ll", "-o", "direct.hsaco")
    wavec(*compile, "in.ll", "-o", "text.s")
    wavec("asm", "text.s", "-o", "text.hsaco")
    wavec(*compile, "in.ll", "-stop-after=instruction-select", "-o", "stopped.mir")
    wavec(*compile, "stopped.mir", "-o", "stopped.hsaco")
    wavec("disasm", "direct.hsaco", "-o", "back.s")
    wavec("asm", "back.s", "-o", "back.hsaco")
    for path in ("direct.hsaco", "text.hsaco", "stopped.hsaco", "back.hsaco"):
        launch = [f"--kernel={name}", "--grid=1", "--workgroup=1", "--arg=print:u32:1"]
        assert wavec("run", path, *launch).split() == [b"5"], path
    listed = json.loads(wavec("stats", "--json", "direct.hsaco"))
    assert json.dumps(name) in json.dumps(listed)


for name in NAMES:
    print(repr(name), flush=True)
    follow(name)
