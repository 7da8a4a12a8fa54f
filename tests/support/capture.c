#include "support/capture.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/failure.h"

/* Unlike a pipe it never fills, so neither side can block the other. */
static int memory_file(const char *bytes, size_t size)
{
    int file = memfd_create("capture", MFD_CLOEXEC);
    MUST(file >= 0 && pwrite(file, bytes, size, 0) == (ssize_t)size);
    return file;
}

static struct text take_text(int file)
{
    struct text text = {.size = (size_t)lseek(file, 0, SEEK_END)};
    text.bytes = memory_new(text.size + 1, 1);
    MUST(pread(file, text.bytes, text.size, 0) == (ssize_t)text.size);
    close(file);
    return text;
}

struct capture capture_run(struct capture_setup setup)
{
    struct home *home = setup.home ? setup.home : home_new();
    const char *input = setup.input ? setup.input : "";
    int streams[3] = {memory_file(input, setup.input_size ? setup.input_size : strlen(input)),
                      memory_file("", 0), memory_file("", 0)};
    pid_t pid = home_spawn(home, setup.argv, setup.environment, streams);
    struct capture capture = {.status =
                                  process_wait(pid, setup.patience ? setup.patience : PATIENCE)};
    close(streams[0]);
    capture.out = take_text(streams[1]);
    capture.err = take_text(streams[2]);
    if (capture.status < 0)
        harness_fail("%s did not end. It said:\n%s", setup.argv[0], capture.err.bytes);
    if (!setup.home)
        home_free(home);
    return capture;
}

void capture_free(struct capture *capture)
{
    free(capture->out.bytes);
    free(capture->err.bytes);
}

void capture_expect_success(struct home *home, const char *const *argv)
{
    struct capture capture = capture_run((struct capture_setup){.argv = argv, .home = home});
    if (capture.status != 0)
        harness_fail("%s exited with %d:\n%s", argv[0], capture.status, capture.err.bytes);
    capture_free(&capture);
}
