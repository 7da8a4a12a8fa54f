/*
 * Spares fuzz targets two costs that would take most of their time. The linker's --wrap sends each
 * call of these functions here.
 */
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/util.h"
#include "content/tuning_reader.h"
#include "journal/format.h"
#include "support/failure.h"

#define WRAP(name)                                                                                 \
    __typeof__(name) real_##name __asm__("__real_" #name), wrap_##name __asm__("__wrap_" #name)

WRAP(tuning_read);
WRAP(memory_new);
WRAP(memory_resize);
WRAP(free);

/* Each run and each journal begins with the built-in tuning, which is read only once. */
bool wrap_tuning_read(struct source source, struct tuning *out, struct problem *problem)
{
    static struct source built_in;
    static struct tuning tuning;
    if (!built_in.bytes) {
        struct assets *assets = assets_open(NULL, problem);
        MUST(assets_read(assets, TUNING_ASSET, &built_in, problem) &&
             real_tuning_read(built_in, &tuning, problem));
        assets_close(assets);
    }
    if (source.size != built_in.size || memcmp(source.bytes, built_in.bytes, source.size) != 0)
        return real_tuning_read(source, out, problem);
    *out = tuning;
    return true;
}

/*
 * A world is megabytes that are mostly never touched, but ASan marks them all at each allocation.
 * So large structs get mappings that are used again. One faults past its end, and while it is free.
 */
enum { LARGE = 128 * 1024 };

static struct mapping {
    char *pages, *object;
    size_t length, size;
    bool used;
} mappings[32];

static void map(struct mapping *mapping, size_t size)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE), length = (size + page - 1) / page * page;
    char *pages = mmap(NULL, length + page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    MUST(pages != MAP_FAILED);
    *mapping = (struct mapping){pages, pages + length - size, length, size, false};
}

void *wrap_memory_new(size_t count, size_t size)
{
    for (int i = 0; count == 1 && size >= LARGE && i < COUNT(mappings); i++) {
        struct mapping *mapping = &mappings[i];
        if (!mapping->pages)
            map(mapping, size);
        if (mapping->size == size && !mapping->used) {
            MUST(mprotect(mapping->pages, mapping->length, PROT_READ | PROT_WRITE) == 0);
            mapping->used = true;
            return mapping->object;
        }
    }
    return real_memory_new(count, size);
}

void *wrap_memory_resize(void *old, size_t count, size_t size)
{
    return !old && count == 1 && size >= LARGE ? wrap_memory_new(count, size)
                                               : real_memory_resize(old, count, size);
}

void wrap_free(void *object)
{
    for (int i = 0; i < COUNT(mappings) && mappings[i].pages; i++) {
        struct mapping *mapping = &mappings[i];
        if (mapping->object == object) {
            MUST(mapping->used && madvise(mapping->pages, mapping->length, MADV_DONTNEED) == 0 &&
                 mprotect(mapping->pages, mapping->length, PROT_NONE) == 0);
            mapping->used = false;
            return;
        }
    }
    real_free(object);
}
