// At -O0 a report has the variables of each frame, whether llc or wavec has made the code.
// UNSUPPORTED: sanitizers
// DEFINE: %{check} = %exits 3 wavec exec -- %t shown 2 2>&1 | FileCheck %s
// RUN: for target in 'gfx900 -gdwarf-4' gfx1100; do \
// RUN:   sh %S/Inputs/build.sh %build %s %t $target -g -O0 && %{check} || exit 1; done
// RUN: for cpu in gfx900 gfx1030 gfx942; do env CLANG="wavec cc clang++" \
// RUN:   sh %S/Inputs/build.sh %build %s %t $cpu -g -O0 && %{check} || exit 1; done

namespace shapes {
enum class Colour : signed char { none = -1, red };
struct Named {
    bool is_set;
};
struct Box : Named {
    Colour colour;
    int low : 3, high : 9;
    float sides[2][2];
    Box *next;
    static const int corners = 8;
};
}

// CHECK: variables.hip:[[#@LINE+9]]:{{.*}} error: work-item 5,0,0 of work-group 1,0,0 writes
// CHECK-NEXT: note: in put
// CHECK-NEXT: place = 0x{{[0-9a-f]+$}}
// CHECK-NEXT: value = 2.5
// CHECK-NEXT: half = -0.75
template <class T> static DEVICE __attribute__((always_inline)) void put(u32 *place, T value)
{
    _Float16 half = -0.75;
    if (value)
        *place = value + half;
    int later = 1;
}

// With its destructor, it is passed by address.
struct Owner {
    __int128 serial;
    DEVICE ~Owner() {}
};

// CHECK-NEXT: variables.hip:[[#@LINE+15]]:{{.*}} called from here, in fill
// CHECK-NEXT: data = 0x
// CHECK-NEXT: id = 133
// CHECK-NEXT: owner = {serial = 0xfffffffffffffffffffffffffffffff9}
// CHECK-NEXT: box = {{[{][{]}}is_set = true}, colour = none, low = -2, high = 133, sides = {{[{][{]}}1, 2}, {3, 4}}, next = 0}
// CHECK-NEXT: many = {9, 8, 0, 0, 0, 0, 0, 0, ...}
// CHECK-NEXT: round = 2
CALLED void fill(u32 *data, int id, Owner owner)
{
    shapes::Box box = {{true}, shapes::Colour::none, -2, id, {{1, 2}, {3, 4}}};
    long many[20] = {9, 8};
    {
        int gone = 1;
    }
    for (int round = 0; round < 3; round++)
        put(data + (id == 133 && round == 2 ? 1000 : id), round + 0.5);
}

CASE(shown)
{
    int id = GLOBAL_ID;
    // CHECK-NEXT: variables.hip:[[#@LINE+2]]:{{.*}} called from here, in shown
    // CHECK: id = 133
    fill(data, id, Owner{-7});
}
