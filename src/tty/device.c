#include "tty/device.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/file.h"

bool device_check(struct problem *problem)
{
    return (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) ||
           problem_set(problem, "standard input and output must be a terminal "
                                "(over ssh, ask for one with -t)");
}

/* Afresh if possible, so that the shell's descriptor does not turn non-blocking too. */
static int open_terminal(bool controlling)
{
    /* After su the device belongs to another user, and only /dev/tty leads to it. */
    const char *path = controlling ? "/dev/tty" : ttyname(STDOUT_FILENO);
    int descriptor = path ? file_open(path, O_RDWR | O_NONBLOCK, 0) : -1;
    /* su -c takes that away too, and leaves only what was inherited. */
    for (int standard = STDOUT_FILENO; descriptor < 0 && standard >= STDIN_FILENO; standard--)
        if ((fcntl(standard, F_GETFL) & O_ACCMODE) == O_RDWR)
            descriptor = fcntl(standard, F_DUPFD_CLOEXEC, 0);
    return descriptor;
}

bool device_open(struct device *device, const struct terminfo *terminfo, struct problem *problem)
{
    bool controlling = tcgetsid(STDOUT_FILENO) == getsid(0);
    *device = (struct device){
        .descriptor = open_terminal(controlling), .terminfo = terminfo, .controlling = controlling};
    if (device->descriptor < 0)
        return problem_set(problem, "cannot open the terminal: %s", strerror(errno));
    device->flags_before = fcntl(device->descriptor, F_GETFL);
    return true;
}

void device_close(struct device *device)
{
    close(device->descriptor);
    free(device->out.bytes);
}

void device_query(struct device *device)
{
    if (!device->terminfo->ansi)
        return;
    buffer_add_string(&device->out, DEVICE_QUERY);
    device->queries_queued++;
}

void device_answered(struct device *device)
{
    if (device->answers_owed > 0)
        device->answers_owed--;
}

static bool is_transient(void)
{
    return errno == EAGAIN || errno == EINTR;
}

size_t device_write(struct device *device, const char *bytes, size_t size)
{
    ssize_t count = write(device->descriptor, bytes, size);
    device->gone |= count < 0 && !is_transient();
    return count > 0 ? (size_t)count : 0;
}

bool device_flush(struct device *device)
{
    struct buffer *out = &device->out;
    if (out->size == 0)
        return true;
    device->written +=
        device_write(device, out->bytes + device->written, out->size - device->written);
    if (device->written < out->size)
        return false;
    out->size = device->written = 0;
    device->answers_owed += device->queries_queued;
    device->queries_queued = 0;
    return true;
}

size_t device_read(struct device *device, uint8_t *bytes, size_t size)
{
    ssize_t count = read(device->descriptor, bytes, size);
    device->gone |= count == 0 || (count < 0 && !is_transient());
    return count > 0 ? (size_t)count : 0;
}

bool device_size(const struct device *device, int *columns, int *rows)
{
    struct winsize size = {0};
    ioctl(device->descriptor, TIOCGWINSZ, &size);
    bool known = size.ws_col && size.ws_row;
    *columns = known ? size.ws_col : device->columns ? device->columns : device->terminfo->width;
    *rows = known ? size.ws_row : device->rows ? device->rows : device->terminfo->height;
    return known;
}

void device_assume_size(struct device *device, int columns, int rows)
{
    device->columns = columns;
    device->rows = rows;
}
