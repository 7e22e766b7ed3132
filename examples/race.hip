// A planted bug: each work-group reads one cell that the next one writes.
//   hipcc -g race.hip -o race && wavec exec -- ./race
#include <hip/hip_runtime.h>

constexpr int GROUPS = 4;
constexpr int BYTES = (GROUPS * 64 + 1) * sizeof(int);

__global__ void smooth(int *cells)
{
    int i = blockIdx.x * 64 + threadIdx.x;
    int sum = cells[i] + cells[i + 1];
    __syncthreads();
    cells[i] = sum / 2;
}

int main()
{
    int *cells;
    if (hipMalloc(&cells, BYTES) || hipMemset(cells, 1, BYTES) || hipMemset(cells + 65, 0, 4))
        return 1;
    smooth<<<GROUPS, 64>>>(cells);
    return hipFree(cells);
}
