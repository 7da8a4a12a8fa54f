#include "match/record_file.h"

#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

enum { SIZE_LIMIT = 1024 };

bool record_file_read(int file, int type, record_layout *layout, void *object)
{
    char bytes[SIZE_LIMIT];
    struct record record;
    ssize_t size = pread(file, bytes, sizeof bytes, 0);
    return size > 0 &&
           record_read((struct text){bytes, (size_t)size}, &(size_t){0}, &record) == RECORD_WHOLE &&
           record.type == type && record_get(record, layout, object);
}

/* What a longer record leaves after it is never read. */
bool record_file_write(int file, int type, record_layout *layout, void *object)
{
    struct buffer out = {0};
    record_put(&out, type, layout, object);
    assert(out.size <= SIZE_LIMIT);
    bool written = pwrite(file, out.bytes, out.size, 0) == (ssize_t)out.size;
    free(out.bytes);
    return written;
}
