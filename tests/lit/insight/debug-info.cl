// Functions, inlined calls and frames are described at every level, and variables at -O0.
// DEFINE: %{clang} = clang -cl-std=CL2.0 -target amdgcn-amd-amdhsa -mcpu=gfx900 -nogpulib -g -S -emit-llvm %s
// DEFINE: %{dump} = llvm-dwarfdump --debug-info --debug-frame -
// RUN: %{clang} -O0 -o %t.ll && wavec compile -O0 %t.ll -o %t.o && llvm-dwarfdump --verify %t.o
// RUN: %{dump} < %t.o > %t.dump && FileCheck %s --check-prefixes=ALL,PLAIN < %t.dump
// RUN: llvm-as %t.ll -o %t.bc && wavec compile -O0 %t.bc -o %t.o && %{dump} < %t.o | diff - %t.dump
// RUN: wavec compile -O0 %t.ll | llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj \
// RUN:   | %{dump} | diff - %t.dump
// RUN: wavec compile -O0 %t.ll -o %t.hsaco && llvm-dwarfdump --verify %t.hsaco

// The calls that stood for debug records.
// RUN: sed -E 's/#dbg_declare\((.*), (![0-9]+), (!DIE.*), (![0-9]+)\)$/call void @llvm.dbg.declare(metadata \1, metadata \2, metadata \3), !dbg \4/' %t.ll \
// RUN:   | wavec compile -O0 -filetype=obj - -o %t.o && %{dump} < %t.o | diff - %t.dump

// Inlined by LLVM, and by wavec.
// RUN: for flags in -O2 '-O2 -Xclang -disable-llvm-passes'; do %{clang} $flags -o %t.ll && \
// RUN:   wavec compile %t.ll -o %t.o && llvm-dwarfdump --verify %t.o && %{dump} < %t.o \
// RUN:   | FileCheck %s --check-prefix=ALL --implicit-check-not=DW_TAG_variable || exit 1; done

// Scopes and types that contain themselves.
// RUN: %{clang} -O0 -o - | sed -E 's/^(![0-9]+)( = .*(scope|baseType): )![0-9]+/\1\2\1/' \
// RUN:   | wavec compile -O0 -filetype=obj - -o %t.o

typedef struct {
    int count;
    float sides[2];
} Box;
global int counter;

static inline __attribute__((always_inline)) int twice(int x) { return x * counter; }

// ALL: DW_AT_language (DW_LANG_OpenCL)
// ALL: DW_AT_name ("get")
// PLAIN: DW_AT_frame_base (DW_OP_bregx {{.*}}+0, DW_OP_lit6, DW_OP_shr)
// PLAIN: DW_TAG_formal_parameter
// PLAIN-NEXT: DW_AT_name ("p")
// PLAIN: DW_AT_type ({{.*}} "int *")
// PLAIN-NEXT: DW_AT_location (DW_OP_fbreg +{{[0-9]+}}, DW_OP_lit5, DW_OP_swap, DW_OP_xderef)
// PLAIN: DW_TAG_lexical_block
// PLAIN: DW_AT_name ("box")
// ALL: DW_TAG_inlined_subroutine
// ALL: DW_AT_abstract_origin ({{.*}} "twice")
// ALL: DW_AT_call_line ([[#@LINE+6]])
// PLAIN: DW_AT_name ("x")
__attribute__((noinline, section("apart"))) int get(global int *p, int i)
{
    if (i) {
        Box box = {i};
        return p[twice(box.count)];
    }
    return 0;
}

// ALL: DW_AT_name ("k")
kernel void k(global int *out) { *out = get(out, *out); }

// PLAIN: DW_AT_name ("counter")
// PLAIN: DW_AT_location (DW_OP_addr
// PLAIN: DW_AT_name ("sides")
// PLAIN: DW_AT_type ({{.*}} "float[2]")
// PLAIN-NEXT: DW_AT_data_member_location (4)
// ALL-COUNT-2: FDE
