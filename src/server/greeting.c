#include "server/greeting.h"

#include <string.h>

#include "base/lines.h"

#define EVERY_METHOD "zlib@openssh.com,zlib,none"

enum {
    KEXINIT = 20,
    LISTS_START = 1 + 1 + 16, /* the padding's length, the type and the cookie */
    COMPRESSION_LIST = 6,     /* from the client; the next is to the client */
};

/* Takes a 32-bit length and that many bytes. Its start is NULL if they are not all there. */
static struct span take_string(struct span *rest)
{
    if (rest->length < 4)
        return (struct span){0};
    uint32_t size = 0;
    for (int i = 0; i < 4; i++)
        size = size << 8 | (uint8_t)rest->start[i];
    if (size > (uint32_t)rest->length - 4)
        return (struct span){0};
    struct span string = {rest->start + 4, (int)size};
    *rest = (struct span){string.start + size, rest->length - 4 - string.length};
    return string;
}

static bool lists(struct span list, const char *name)
{
    for (int start = 0, end = 0; end < list.length; start = ++end) {
        while (end < list.length && list.start[end] != ',')
            end++;
        if (span_is((struct span){list.start + start, end - start}, name))
            return true;
    }
    return false;
}

static struct compression_offer choose(struct span from_client, struct span to_client)
{
    /* PuTTY lists the delayed kind only once it has logged in. Keys are too short to compress. */
    return (struct compression_offer){
        .to_client = lists(to_client, "zlib@openssh.com") ? "zlib@openssh.com"
                     : lists(to_client, "zlib")           ? "zlib"
                                                          : EVERY_METHOD,
        .from_client = lists(from_client, "none") ? "none" : EVERY_METHOD};
}

bool greeting_read(const uint8_t *bytes, size_t size, struct compression_offer *offer)
{
    *offer = (struct compression_offer){EVERY_METHOD, EVERY_METHOD};
    const uint8_t *banner_end = memchr(bytes, '\n', size);
    if (!banner_end)
        return false;
    struct span rest = {(const char *)banner_end + 1, (int)(bytes + size - banner_end - 1)};
    struct span packet = take_string(&rest);
    if (packet.length < LISTS_START || packet.start[1] != KEXINIT)
        return packet.start != NULL;
    rest = (struct span){packet.start + LISTS_START, packet.length - LISTS_START};
    for (int i = 0; i < COMPRESSION_LIST; i++)
        take_string(&rest);
    struct span from_client = take_string(&rest);
    *offer = choose(from_client, take_string(&rest));
    return true;
}
