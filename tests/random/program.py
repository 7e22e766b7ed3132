"""A program as blocks of statements over variables, and its text.

Every variable is an alloca that starts with a constant, and a statement reads nothing of another
but variables and memory.  So the results stay defined whichever statements are deleted.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

# The output buffer: slots that all work-items update, and then a share for each work-item, which
# is memory to work in followed by the last values of its variables.
SHARED_BYTES = 128
REGION_BYTES = 256
SHARE_BYTES = 2048
INPUT_BYTES = 4096
ARGUMENT_COUNT = 4

# Node N of each module is a loop with hint N.
LOOP_HINTS = ['disable"', 'full"', 'count", i32 2', 'count", i32 3']
METADATA = "".join(
    f'!{n} = distinct !{{!{n}, !1{n}}}\n!1{n} = !{{!"llvm.loop.unroll.{hint}}}\n'
    for n, hint in enumerate(LOOP_HINTS)
)
# The two members of a structure, each by its own type, through the structure and by its scope.
ALIAS_TAGS = [
    ("!tbaa !25", "!tbaa !27", "!alias.scope !32, !noalias !33"),
    ("!tbaa !26", "!tbaa !28", "!alias.scope !33, !noalias !32"),
]
METADATA += """!20 = !{!"types"}
!21 = !{!"char", !20, i64 0}
!22 = !{!"even", !21, i64 0}
!23 = !{!"odd", !21, i64 0}
!24 = !{!"pair", !22, i64 0, !23, i64 4}
!25 = !{!22, !22, i64 0}
!26 = !{!23, !23, i64 0}
!27 = !{!24, !22, i64 0}
!28 = !{!24, !23, i64 4}
!29 = distinct !{!29}
!30 = distinct !{!30, !29}
!31 = distinct !{!31, !29}
!32 = !{!30}
!33 = !{!31}
"""

Statement = list[str]


@dataclass
class Block:
    label: str
    start: Statement = field(default_factory=list)  # what all its statements may read
    statements: list[Statement] = field(default_factory=list)
    ending: Statement = field(default_factory=list)
    shortcuts: list[str] = field(default_factory=list)  # jumps that could replace the ending


@dataclass
class Function:
    header: str
    prologue: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    globals: list[str] = field(default_factory=list)  # that only it uses

    def text(self) -> str:
        lines = [*self.globals, self.header + " #0 {", "entry:", *self.prologue]
        lines.append(f"br label %{self.blocks[0].label}")
        for block in self.blocks:
            lines += [block.label + ":", *block.start]
            for statement in block.statements:
                lines += statement
            lines += block.ending
        return "\n".join(lines) + "\n}\n"


@dataclass
class Program:
    seed: int
    items: int  # in its one work-group
    passes: str  # what opt runs to put it in SSA form
    arguments: list[int]
    input: bytes
    output_bytes: int
    describe: Callable[[int], str]  # says what an offset in the output is
    globals: list[str] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)

    @property
    def kernel(self) -> str:
        return f"kernel{self.seed}"

    def text(self) -> str:
        return "\n".join(self.globals + [function.text() for function in self.functions])


def gpu_module(program: Program) -> str:
    """The attribute "limits" stands for those that each configuration adds."""
    attributes = 'attributes #0 = { convergent "limits" }'
    return f'target triple = "amdgcn-amd-amdhsa"\n{program.text()}{attributes}\n{METADATA}'


# On the host, each work-item is a wave of one lane, but for the exchanges that host.c models.
HOST_PRELUDE = """
target triple = "x86_64-pc-linux-gnu"
declare i32 @host.workitem.id.x()
declare void @host.s.barrier()
declare i32 @host.update.dpp.i32(i32, i32, i32, i32, i32, i1 zeroext)
declare i32 @host.ds.swizzle(i32, i32)
declare i32 @host.ds.bpermute(i32, i32)
declare i32 @host.readlane.i32(i32, i32)
declare i32 @host.wave.reduce.umin.i32(i32, i32)
declare i32 @host.wave.reduce.umax.i32(i32, i32)
declare i32 @host.mbcnt.lo(i32, i32)
define i32 @host.mbcnt.hi(i32, i32 %base) { ret i32 %base }
define i32 @host.readfirstlane.i32(i32 %value) { ret i32 %value }
define i64 @host.ballot.i64(i1 %bit) {
  %mask = zext i1 %bit to i64
  ret i64 %mask
}
define bfloat @host.opaque(bfloat %value) noinline optnone { ret bfloat %value }
attributes #0 = { nounwind }
"""
HOST_SPELLINGS = [
    (r",? addrspace\(\d\)| amdgpu_kernel| syncscope\(\"[-\w]*\"\)", ""),
    (r"addrspacecast", "bitcast"),
    (r"@llvm\.amdgcn\.", "@host."),
    (r"\.p[1-5]\b", ".p0"),
    # LLVM 22's x86 back end takes the bits of a selected bfloat to have no sign.
    (
        r"\n(%\w+) = bitcast (bfloat %\w+)",
        r"\n\1.0 = call bfloat @host.opaque(\2)\n\1 = bitcast bfloat \1.0",
    ),
]


def host_module(programs: list[Program]) -> str:
    text = "".join(program.text() for program in programs)
    for pattern, replacement in HOST_SPELLINGS:
        text = re.sub(pattern, replacement, text)
    return HOST_PRELUDE + text + METADATA
