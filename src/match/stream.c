#include "match/stream.h"

#include <errno.h>
#include <sys/socket.h>

static bool may_pass(void)
{
    return errno == EAGAIN || errno == EINTR || errno == ENOBUFS;
}

bool stream_send(int descriptor, struct buffer *out)
{
    ssize_t count = out->size ? send(descriptor, out->bytes, out->size, MSG_NOSIGNAL) : 0;
    if (count < 0)
        return may_pass();
    buffer_drop(out, (size_t)count);
    return true;
}

ssize_t stream_receive(int descriptor, void *bytes, size_t size)
{
    ssize_t count = recv(descriptor, bytes, size, 0);
    return count > 0 ? count : count < 0 && may_pass() ? 0 : -1;
}
