#include "server/greeting.h"

#include <string.h>

#include "base/lines.h"
#include "base/util.h"

#define ANY_COMPRESSION "zlib@openssh.com,zlib,none"
/* On packets as small as a key's, libssh does far less work for these than for the others. */
#define CHEAP_CIPHERS "aes128-gcm@openssh.com", "aes256-gcm@openssh.com"

enum {
    KEXINIT = 20,
    LISTS_START = 1 + 1 + 16, /* the padding's length, the type and the cookie */
};

static const struct {
    int position; /* among the packet's lists */
    const char *wanted[2], *otherwise;
} topics[OFFER_TOPICS] = {
    [OFFER_CIPHER_IN] = {2, {CHEAP_CIPHERS}, NULL},
    [OFFER_CIPHER_OUT] = {3, {CHEAP_CIPHERS}, NULL},
    [OFFER_COMPRESSION_IN] = {6, {"none"}, ANY_COMPRESSION}, /* keys are too short to gain */
    [OFFER_COMPRESSION_OUT] = {7, {"zlib@openssh.com", "zlib"}, ANY_COMPRESSION},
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

static const char *choose(enum offer_topic topic, struct span all_lists)
{
    for (int i = 0; i < topics[topic].position; i++)
        take_string(&all_lists);
    struct span list = take_string(&all_lists);
    for (int i = 0; i < COUNT(topics[topic].wanted) && topics[topic].wanted[i]; i++)
        if (lists(list, topics[topic].wanted[i]))
            return topics[topic].wanted[i];
    return topics[topic].otherwise;
}

static struct span first_packet(const uint8_t *bytes, size_t size)
{
    const uint8_t *banner_end = memchr(bytes, '\n', size);
    if (!banner_end)
        return (struct span){0};
    struct span rest = {(const char *)banner_end + 1, (int)(bytes + size - banner_end - 1)};
    return take_string(&rest);
}

bool greeting_read(const uint8_t *bytes, size_t size, struct algorithm_offer *offer)
{
    struct span packet = first_packet(bytes, size), all_lists = {0};
    if (packet.length >= LISTS_START && packet.start[1] == KEXINIT)
        all_lists = (struct span){packet.start + LISTS_START, packet.length - LISTS_START};
    for (int topic = 0; topic < OFFER_TOPICS; topic++)
        offer->lists[topic] = choose((enum offer_topic)topic, all_lists);
    return packet.start != NULL;
}

bool greeting_compresses(struct algorithm_offer offer)
{
    return !lists(span_of(offer.lists[OFFER_COMPRESSION_OUT]), "none");
}
