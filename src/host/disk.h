/* Measures the guests' folders, and clears away those of guests who have not come back. */
#pragma once

#include <stdint.h>
#include <time.h>

/* In bytes of disk. */
struct disk_use {
    int64_t all, own;
};

/* Removes each folder below `root`, other than `own`, in which nothing has changed since `expiry`.
 */
struct disk_use guest_disk_sweep(const char *root, const char *own, time_t expiry);
