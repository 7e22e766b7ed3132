// An index that is the same in all lanes picks a register, and inactive lanes keep their elements.
// RUN: %same-result-as-llc gfx803,gfx942,gfx1030,gfx1100+wavefrontsize64,gfx1200,gfx1250 \
// RUN:   --grid 8 --workgroup 8 --arg print:u32:512 --arg u32:3
// RUN: wavec compile %t.ll | FileCheck %s
// RUN: wavec compile -max-vgprs=24 %t.ll | FileCheck %s --check-prefix=FEW
// RUN: wavec compile -stop-after=allocate-vectors %t.ll -o %t.mir
// RUN: wavec compile -start-after=allocate-vectors %t.mir | FileCheck %s
// RUN: wavec compile -stop-after=write-code %t.ll -o %t.mir
// RUN: wavec compile -start-after=write-code %t.mir | FileCheck %s
// FEW-LABEL: {{^}}dwords:
// FEW-NOT: v_movrel
// FEW: s_endpgm
#include "bare-hip.h"

template <typename Element, int LENGTH> static DEVICE void shuffle(u32 *out, u32 step)
{
    typedef VECTOR(Element, LENGTH) Table;
    for (u32 i = ID; i < 512; i += 8)
        out[i] = (i + 1) * 0x9e3779b9;
    synchronise();
    Table table = ((Table *)out)[ID];
#pragma nounroll
    for (u32 i = 0; i < LENGTH + step; i++) {
        Element element = table[i * step % LENGTH];
        if ((ID + i) % 3)
            table[(LENGTH - 1 - i) % LENGTH] = element * 3 + i;
    }
    ((Table *)out)[ID] = table;
}

// CHECK-LABEL: {{^}}dwords:
// CHECK: v_movrels_b32
// CHECK: v_movreld_b32
KERNEL dwords(u32 *out, u32 step)
{
    shuffle<u32, 32>(out, step);
}

// CHECK-LABEL: {{^}}pairs:
// CHECK-COUNT-2: v_movrels_b32
KERNEL pairs(u32 *out, u32 step)
{
    shuffle<u64, 8>(out, step);
}

KERNEL halves(u32 *out, u32 step)
{
    shuffle<unsigned short, 16>(out, step);
}

KERNEL bytes(u32 *out, u32 step)
{
    shuffle<unsigned char, 32>(out, step);
}
