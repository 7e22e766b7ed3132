/* Memory straight from the system, for large arrays of which little may be touched. */
#include <sys/mman.h>

#include "sim/parts.h"

void *sim_map_pages(size_t bytes)
{
    void *pages = mmap(NULL, MAX(bytes, 1), PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void sim_unmap_pages(const void *pages, size_t bytes)
{
    if (pages)
        munmap((void *)pages, MAX(bytes, 1));
}

void sim_clear_pages(void *pages, size_t bytes)
{
    if (pages && madvise(pages, bytes, MADV_DONTNEED) != 0)
        memset(pages, 0, bytes);
}
