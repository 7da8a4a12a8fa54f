/* Stands in for libFuzzer under `make check`: runs a fuzz target on the files that it is given. */
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/status.h"
#include "support/fuzz.h"

enum { SEED_LIMIT = 16 << 20 };

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        struct text text;
        struct problem problem;
        if (!file_read(argv[i], SEED_LIMIT, &text, &problem)) {
            fprintf(stderr, "%s\n", problem.text);
            return STATUS_FAILED;
        }
        /* With no NUL behind it, a read past the end is one that ASan sees. */
        uint8_t *bytes = memory_resize(text.bytes, text.size ? text.size : 1, 1);
        LLVMFuzzerTestOneInput(bytes, text.size);
        free(bytes);
    }
    return STATUS_DONE;
}
