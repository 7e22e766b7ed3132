"""Each case is a text, and words of its refusal or None if it must be accepted."""

import resource
import subprocess
import sys
from collections.abc import Mapping

DEEP = 20000


def lines(pattern, count=DEEP):
    """In the pattern, THIS counts from 0 and NEXT from 1."""
    return "".join(
        pattern.replace("THIS", str(i)).replace("NEXT", str(i + 1)) + "\n" for i in range(count)
    )


def function(body):
    return f"define void @f(ptr addrspace(1) %p, i32 %x, i1 %c) {{\n{body}\nret void\n}}\n"


def copy(type):
    return function(
        f"%v = load volatile {type}, ptr addrspace(1) %p\nstore {type} %v, ptr addrspace(1) %p"
    )


def operate(operation, type):
    load = f"%v = load {type}, ptr addrspace(1) %p\n"
    return function(f"{load}%w = {operation} {type} %v, %v\nstore {type} %w, ptr addrspace(1) %p")


DOUBLING = "%t0 = type {i8}\n" + lines("%tNEXT = type {%tTHIS, %tTHIS}", 40)
EMPTY_DOUBLING = DOUBLING.replace("{i8}", "{}")
CALL = "call void @fNEXT(ptr %p)\n"
MODULES = {
    "nested types": ("@g = global " + "[1 x " * DEEP + "i8" + "]" * DEEP + " undef", "limit"),
    "named types": (
        "%t0 = type {i8}\n" + lines("%tNEXT = type {%tTHIS}") + copy(f"%t{DEEP}"),
        None,
    ),
    "types named later": (
        lines("%tTHIS = type {%tNEXT}") + f"%t{DEEP} = type {{}}\n" + copy("%t0"),
        "limit",
    ),
    "many types": (lines("@gTHIS = external global [NEXT x i8]", 70000), "65535"),
    "doubling types": (DOUBLING + copy("%t40"), "65536"),
    "doubling empty types": (EMPTY_DOUBLING + copy("%t40"), None),
    "doubling empty variable": (EMPTY_DOUBLING + "@g = global %t40 zeroinitializer", None),
    "doubling empty argument": (EMPTY_DOUBLING + "define void @f(%t40 %x) { ret void }", None),
    "many empty elements": (copy("[4000000000 x {}]"), None),
    "nested constants": (
        "@g = global i64 " + "add (i64 1, i64 " * DEEP + "1" + ")" * DEEP,
        "limit",
    ),
    "nested metadata": ("!0 = " + "!{" * DEEP + "}" * DEEP, "limit"),
    "chained metadata": (lines("!THIS = !{!NEXT}") + f"!{DEEP} = !{{}}", None),
    "chained aliases": (
        lines("@aTHIS = alias i8, ptr @aNEXT") + f"@a{DEEP} = global i8 0",
        "limit",
    ),
    "wide integer": (operate("mul", "i8388608"), "65536"),
    "widest product": (operate("mul", "i4096"), None),
    "widest quotient": (operate("sdiv", "i4096"), None),
    "long number": ("@g = global i32 " + "9" * 1000000, None),
    "long vector": (operate("add", "<4000000000 x i32>"), "65536"),
    "longest vector": (operate("add", "<65536 x i8>"), None),
    "vector of wide products": (operate("mul", "<512 x i4096>"), "limit"),
    "vector of wide quotients": (operate("udiv", "<1024 x i1024>"), "8192 bytes"),
    "vector of quotients": (operate("sdiv", "<32768 x i64>"), "limit"),
    "large variable": ("@g = global [1000000000000 x i8] zeroinitializer", None),
    "large initialiser": (
        "@g = global {i8, [2000000000 x i8]} {i8 1, [2000000000 x i8] undef}",
        "limit",
    ),
    "many large variables": (
        lines("@gTHIS = constant [200000000 x i8] zeroinitializer", 50),
        "limit",
    ),
    "many large initialisers": (
        lines("@gTHIS = global {i8, [200000000 x i8]} {i8 1, [200000000 x i8] undef}", 50),
        "limit",
    ),
    "large alignment": (lines("@gTHIS = global i8 1, align 1073741824", 9), "limit"),
    "large arguments": ("define amdgpu_kernel void @k([99999999 x i8] %x) { ret void }", "1048576"),
    "large stack": (
        function(
            "%a = alloca [99999999999 x i8], addrspace(5)\nstore volatile i8 0, ptr addrspace(5) %a"
        ),
        "limit",
    ),
    "long copy": (
        function(
            "call void @llvm.memcpy.inline(ptr addrspace(1) %p, ptr null, i64 4000000000, i1 false)"
        ),
        None,
    ),
    "chained calls": (
        lines(f"define internal void @fTHIS(ptr %p) alwaysinline {{\n{CALL}ret void }}")
        + f"declare void @f{DEEP}(ptr)\n@g = global ptr @f0",
        None,
    ),
    "doubling calls": (
        lines(f"define void @fTHIS(ptr %p) alwaysinline {{\n{CALL}{CALL}ret void }}", 60)
        + "declare void @f60(ptr)",
        None,
    ),
    "chained values": (
        function(
            "%v0 = add i32 %x, 1\n"
            + lines("%vNEXT = xor i32 %vTHIS, %x")
            + f"store i32 %v{DEEP}, ptr addrspace(1) %p"
        ),
        None,
    ),
    "chained pointers": (
        function(
            "%v0 = bitcast ptr addrspace(1) %p to ptr addrspace(1)\n"
            + lines("%vNEXT = getelementptr i8, ptr addrspace(1) %vTHIS, i32 %x")
            + f"store i32 0, ptr addrspace(1) %v{DEEP}"
        ),
        None,
    ),
    "wide operand": (function('%v = call <33 x i32> asm sideeffect "", "=v"()'), "32 registers"),
    "gotos": (
        function(
            "br label %b0\n"
            + lines("bTHIS: br i1 %c, label %bNEXT, label %gTHIS", 9000)
            + "b9000: br label %g0\n"
            + lines("gTHIS: store volatile i32 THIS, ptr null\nbr label %gNEXT", 9000)
            + "g9000:"
        ),
        None,
    ),
    "nested loops": (
        function(
            "br label %h0\n"
            + lines("hTHIS: br label %hNEXT\ntNEXT: br i1 %c, label %hTHIS, label %tTHIS", 3000)
            + "h3000: br label %t3000\nt0:"
        ),
        None,
    ),
}


def endless(line):
    """Neither repeat passes the limit on its own."""
    return f".rept 30000\n.rept 30000\n{line}\n.endr\n.endr"


ASSEMBLY = {
    "many labels": (endless("1:"), "limit"),
    "many relocations": (endless(".long x,x,x,x,x,x,x,x"), "limit"),
    "many waiting values": (endless("a = x + 1"), "limit"),
    "many notes": (".rept 9000000\n.print\n.endr", None),
    "aligned sections": (lines('.section sTHIS,"a"\n.p2align 24\n.byte 1', 200), "limit"),
    "aligned parts": (lines(".section .data.THIS\n.p2align 24\n.byte 1", 100), "limit"),
    "zeros among data": ('.data\n.byte 1\n.section .data.z,"aw",@nobits\n.zero 1 << 30', "limit"),
}
COMMANDS: list[tuple[str, Mapping[str, tuple[str, str | None]]]] = [
    ("compile -filetype=obj -o -", MODULES),
    ("asm -filetype=hsaco -o -", ASSEMBLY),
    ("check -", {"many instructions": (endless("s_nop 0"), "limit")}),
]


def restrict():
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def passes(command, name, text, words):
    result = subprocess.run(
        ["wavec", *command.split(), "-mcpu=gfx1100"],
        input=text.encode(),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=restrict,
    )
    message = result.stderr.decode().partition("\n")[0]
    if result.returncode == bool(words) and (words or "") in message:
        return True
    print(f"{name}: status {result.returncode}: {message[:200]}")
    return False


sys.exit(
    sum(
        not passes(command, name, *case)
        for command, cases in COMMANDS
        for name, case in cases.items()
    )
)
