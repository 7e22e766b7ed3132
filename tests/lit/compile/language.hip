// C++ as clang compiles it for HIP.
// RUN: %same-result-as-llc gfx900,gfx1201 --grid 8 --workgroup 8 --lds 32 --arg print:i64:12
#include "bare-hip.h"

struct Base {
    DEVICE virtual int apply(int x) const { return x + 1; }
    int factor = 3;
};
struct Scaling : Base {
    DEVICE int apply(int x) const override { return x * factor; }
};
struct Recursive : Base {
    DEVICE int apply(int x) const override { return x > 0 ? x ^ apply(x - 1) * 3 : 0; }
};

KERNEL virtual_calls(u64 *out)
{
    Base base;
    Scaling scaling;
    Recursive recursive;
    Base *objects[] = {&base, &scaling, &recursive};
    out[ID] = objects[ID % 3]->apply(ID);
}

struct __attribute__((packed)) Packed {
    char tag;
    long wide;
    short small : 5;
    unsigned field : 19;
    double real;
};

CALLED Packed change(Packed it, int by)
{
    it.wide += by;
    it.small -= by;
    it.field *= by;
    it.real /= by + 1;
    return it;
}

KERNEL packed_fields(u64 *out)
{
    Packed it = change({1, -5, 3, 77777, 2.5}, ID);
    out[ID] = it.wide + it.small + it.field + (long)(it.real * 1000);
}

KERNEL odd_integers(u64 *out)
{
    _BitInt(77) x = ((_BitInt(77))(ID + 1) << 60) - 12345, y = -(int)ID - 3;
    unsigned _BitInt(5) tiny = ID * 7;
    out[ID] = (u64)(x / y) ^ (u64)(x % y) ^ tiny ^ (u64)(_BitInt(100))(1e25 * (ID + 1));
}

KERNEL narrow_atomics(u64 *out)
{
    unsigned short expected = 0;
    __atomic_fetch_sub((unsigned char *)out + (ID & 3), ID, __ATOMIC_SEQ_CST);
    __atomic_fetch_add((_Float16 *)(out + 1) + (ID & 1), (_Float16)ID, __ATOMIC_RELAXED);
    __atomic_fetch_max((double *)(out + 2), (double)ID, __ATOMIC_ACQUIRE);
    __atomic_compare_exchange_n((unsigned short *)(out + 3) + ID, &expected, ID + 9, false,
                                __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
}

DEVICE int numbers[] = {1, 2, 3, 4, 5};
DEVICE int *pointers[] = {numbers + 1, numbers + 3};
DEVICE int (*functions[])(int) = {[](int x) { return x * 3; }, [](int x) { return x - 9; }};

KERNEL initialisers(u64 *out)
{
    out[ID] = *pointers[ID & 1] + functions[ID & 1](ID);
}

extern SHARED int dynamic[];
SHARED short fixed[9];

CALLED int read_both(int index)
{
    return dynamic[index] * 100 + fixed[index];
}

KERNEL dynamic_lds(u64 *out)
{
    fixed[ID] = ID + 1;
    dynamic[ID] = ID + 11;
    synchronise();
    out[ID] = read_both(7 - ID);
}
