#include "records/bests_file.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#define NAME "the file of bests"

bool bests_file_read(int file, struct text *log, struct problem *problem)
{
    return file_read_rest(file, NAME, BESTS_SIZE_LIMIT, log, problem);
}

/* A full disk leaves no part of a record, which would read as damage. */
static bool append(int file, struct buffer records, struct problem *problem)
{
    off_t size = lseek(file, 0, SEEK_END);
    if (size + (off_t)records.size > BESTS_SIZE_LIMIT)
        return problem_set(problem, NAME " is at its limit of %d KiB", BESTS_SIZE_LIMIT >> 10);
    if (file_write_all(file, records.bytes, records.size))
        return true;
    int cause = errno;
    return problem_set(problem, "cannot write " NAME ": %s",
                       strerror(ftruncate(file, size) == 0 ? cause : errno));
}

bool bests_file_append(int file, struct buffer records, struct problem *problem)
{
    bool written = append(file, records, problem);
    free(records.bytes);
    return written;
}
