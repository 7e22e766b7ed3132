// Kernels in the manner of HIP's template libraries: small classes, lambdas and unrolled loops.
// They need no header, so that their IR holds nothing but this file.
#define DEVICE __attribute__((device)) inline
#define KERNEL extern "C" __attribute__((global, amdgpu_flat_work_group_size(1, 256)))
#define SHARED __attribute__((shared))

namespace gpu {

DEVICE unsigned item() { return __builtin_amdgcn_workitem_id_x(); }
DEVICE unsigned group() { return __builtin_amdgcn_workgroup_id_x(); }
DEVICE unsigned lane() { return item() % 32; }

DEVICE void synchronise()
{
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

template <typename T> DEVICE const T &least(const T &a, const T &b) { return b < a ? b : a; }

template <typename T, int N> struct Array {
    T members[N];
    DEVICE T &operator[](int i) { return members[i]; }
    DEVICE const T &operator[](int i) const { return members[i]; }
};

template <int N, typename Body> DEVICE void repeat(Body &&body)
{
    if constexpr (N > 0) {
        repeat<N - 1>(body);
        body(N - 1);
    }
}

template <typename T> DEVICE T shuffle(const T &value, unsigned from)
{
    Array<int, sizeof(T) / 4> words;
    __builtin_memcpy(&words, &value, sizeof value);
#pragma unroll
    for (unsigned i = 0; i < sizeof(T) / 4; i++)
        words[i] = __builtin_amdgcn_ds_bpermute(4 * from, words[i]);
    return __builtin_bit_cast(T, words);
}

template <typename T, typename Combine> struct BlockScan {
    struct Storage {
        T totals[8];
    };
    Storage &storage;
    Combine combine;

    DEVICE T within_wave(T value) const
    {
        for (unsigned distance = 1; distance < 32; distance *= 2) {
            T other = shuffle(value, item() - distance);
            if (lane() >= distance)
                value = combine(other, value);
        }
        return value;
    }

    template <int N> DEVICE void operator()(Array<T, N> &values) const
    {
        for (int i = 1; i < N; i++)
            values[i] = combine(values[i - 1], values[i]);
        T total = within_wave(values[N - 1]), before = shuffle(total, item() - 1);
        if (lane() == 31)
            storage.totals[item() / 32] = total;
        synchronise();
        before = lane() ? before : T{};
        for (unsigned wave = 0; wave < item() / 32; wave++)
            before = combine(storage.totals[wave], before);
        repeat<N>([&](int i) { values[i] = combine(before, values[i]); });
    }
};

template <typename T> struct Complex {
    T real, imaginary;
    DEVICE Complex operator+(const Complex &o) const { return {real + o.real, imaginary + o.imaginary}; }
    DEVICE Complex operator*(const Complex &o) const
    {
        return {real * o.real - imaginary * o.imaginary, real * o.imaginary + imaginary * o.real};
    }
};

template <typename T> struct View {
    T *data;
    long stride;
    int rows;
    DEVICE T &at(int row, int column) const { return data[least(row, rows - 1) * stride + column]; }
};

struct Quantised {
    _Float16 scale;
    unsigned short offset;
    unsigned nibbles[4];
};

struct Generator {
    unsigned long state;
    DEVICE float operator()()
    {
        state = state * 6364136223846793005 + 1442695040888963407;
        return float(unsigned(state >> 40)) / 16777216.0f;
    }
};

} // namespace gpu

using namespace gpu;

template <typename T, typename Combine> DEVICE void scan(T *data, long count, Combine combine)
{
    SHARED typename BlockScan<T, Combine>::Storage storage;
    Array<T, 4> values;
    long first = (group() * 256l + item()) * 4;
    for (int i = 0; i < 4; i++)
        values[i] = first + i < count ? data[first + i] : T{};
    BlockScan<T, Combine>{storage, combine}(values);
    for (int i = 0; i < 4 && first + i < count; i++)
        data[first + i] = values[i];
}

KERNEL void scan_complex(Complex<double> *data, long count)
{
    scan(data, count, [](const auto &a, const auto &b) { return a * b + b; });
}

KERNEL void multiply_quantised(View<const Quantised> weights, View<const int> in, View<float> out, int blocks)
{
    SHARED int tile[16][9];
    Array<Array<float, 4>, 2> sums = {};
    for (int block = 0; block < blocks; block++) {
        if (item() < 128)
            tile[item() / 8][item() % 8] = in.at(item() / 8, 8 * block + item() % 8);
        synchronise();
#pragma unroll
        for (int row = 0; row < 2; row++) {
            const Quantised &own = weights.at(2 * (group() * 64 + item() / 4) + row, block);
#pragma unroll
            for (int column = 0; column < 4; column++) {
                int dot = 0;
                for (int i = 0; i < 8; i++) {
                    int weight = own.nibbles[i / 2] >> 4 * (i % 2) & 0xf;
                    dot += weight * short(tile[4 * (item() % 4) + column][i]);
                }
                sums[row][column] += float(own.scale) * float(dot - own.offset);
            }
        }
        synchronise();
    }
    repeat<8>([&](int i) { out.at(group() * 256 + item(), i) = sums[i / 4][i % 4]; });
}

KERNEL void walk(unsigned *histogram, float absorption, int walkers)
{
    Generator random{group() * 256ul + item()};
    for (int walker = 0; walker < walkers; walker++) {
        Complex<float> place = {0, 0};
        while (random() > absorption) {
            switch (int(random() * 4)) {
            case 0:
                place = place + Complex<float>{random(), 0};
                break;
            case 1:
                place = place * Complex<float>{0.6f, 0.8f};
                break;
            default:
                place.imaginary -= 1 / (1 + random());
            }
        }
        float distance = __builtin_sqrtf(place.real * place.real + place.imaginary * place.imaginary);
        __atomic_fetch_add(&histogram[least(int(distance), 63)], 1, __ATOMIC_RELAXED);
    }
}

KERNEL void sum_in_waves(float *data)
{
    unsigned own_lane = __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0));
    float sum = data[item()];
    for (unsigned distance = 16; distance; distance /= 2)
        sum += shuffle(sum, (own_lane ^ distance) < 64 ? own_lane ^ distance : own_lane);
    asm("v_mul_f32 %0, 0.5, %1" : "=v"(sum) : "v"(sum));
    data[item()] = sum;
}
