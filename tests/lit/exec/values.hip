// A stream waits for a word that another stream, a kernel or the host writes.
// UNSUPPORTED: sanitizers
// RUN: %hipcc -O1 %s -o %t
// RUN: wavec exec -- %t | count 0
// RUN: %exits 3 wavec exec -- %t never-written 2>&1 | FileCheck %s
// CHECK: error: {{.*}}waits for ever{{.*}}[deadlock]
// CHECK: in the kernel hipStreamWaitValue32
// CHECK-NOT: wrong
#include <hip/hip_runtime.h>

#include <cstdio>

#define EXPECT(condition) ((condition) || printf("line %d is wrong\n", __LINE__))
#define CALL(call) EXPECT((call) == hipSuccess)

static hipStream_t waiter, writer;
static uint64_t *word;

static void each_condition()
{
    const struct {
        unsigned condition;
        uint32_t value, mask, too_early, in_time;
    } cases[] = {
        {hipStreamWaitValueGte, 5, ~0u, 4, 0x80000000},
        {hipStreamWaitValueGte, 5, 0xf, 0xf4, 5},
        {hipStreamWaitValueEq, 5, 0xf, 6, 0x75},
        {hipStreamWaitValueAnd, 0x1c, 0xf, 0x13, 4},
        {hipStreamWaitValueNor, 0xc, 0xf, 3, 0xf1},
    };
    for (auto [condition, value, mask, too_early, in_time] : cases) {
        CALL(hipStreamWriteValue32(waiter, word, too_early, 0));
        CALL(hipStreamWaitValue32(waiter, word, value, condition, mask));
        EXPECT(hipStreamQuery(waiter) == hipErrorNotReady);
        CALL(hipStreamWriteValue32(writer, word, in_time, 0));
        CALL(hipStreamSynchronize(waiter));

        auto high = [](uint64_t half) { return half << 32; };
        CALL(hipStreamWriteValue64(waiter, word, high(too_early), 0));
        CALL(hipStreamWaitValue64(waiter, word, high(value), condition, high(mask)));
        EXPECT(hipStreamQuery(waiter) == hipErrorNotReady);
        CALL(hipStreamWriteValue64(writer, word, high(in_time), 0));
        CALL(hipStreamSynchronize(waiter));
    }
}

__global__ void set(uint64_t *word, uint64_t value)
{
    *word = value;
}

static void host_then_kernel()
{
    uint64_t *signal;
    CALL(hipExtMallocWithFlags((void **)&signal, 8, hipMallocSignalMemory));
    *signal = 0;
    CALL(hipStreamWaitValue64(writer, signal, 1, hipStreamWaitValueEq));
    set<<<1, 1, 0, writer>>>(word, 7);
    CALL(hipStreamWaitValue64(waiter, word, 7, hipStreamWaitValueEq));
    CALL(hipStreamWriteValue64(waiter, signal, 2, 0));
    EXPECT(hipStreamQuery(waiter) == hipErrorNotReady);
    *signal = 1;
    CALL(hipStreamSynchronize(waiter));
    EXPECT(*signal == 2);
}

static void bad_arguments()
{
    uint32_t of_host;
    EXPECT(hipStreamWaitValue32(waiter, &of_host, 0, 0) == hipErrorInvalidValue);
    EXPECT(hipStreamWaitValue32(waiter, word, 0, 4) == hipErrorInvalidValue);
    EXPECT(hipStreamWaitValue64(waiter, (char *)word + 4, 0, 0) == hipErrorInvalidValue);
    EXPECT(hipStreamWriteValue32(waiter, nullptr, 0, 0) == hipErrorInvalidValue);
}

int main(int count, char **)
{
    int can_wait = 0;
    CALL(hipDeviceGetAttribute(&can_wait, hipDeviceAttributeCanUseStreamWaitValue, 0));
    EXPECT(can_wait);
    CALL(hipStreamCreate(&waiter) | hipStreamCreate(&writer) | hipMalloc(&word, 8));
    if (count > 1) {
        CALL(hipStreamWriteValue32(waiter, word, 0, 0));
        CALL(hipStreamWaitValue32(waiter, word, 1, hipStreamWaitValueEq));
        EXPECT(hipStreamSynchronize(waiter) == hipErrorLaunchFailure);
        return 0;
    }
    each_condition();
    host_then_kernel();
    bad_arguments();
}
