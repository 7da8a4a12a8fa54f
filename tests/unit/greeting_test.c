/* What the server offers to a client, by the algorithms that the client lists. */
#include "support/test.h"

#include <arpa/inet.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/util.h"
#include "server/greeting.h"

#define ANY "zlib@openssh.com,zlib,none"

static void add_string(struct buffer *buffer, const char *bytes, size_t size)
{
    buffer_add(buffer, &(uint32_t){htonl((uint32_t)size)}, 4);
    buffer_add(buffer, bytes, size);
}

/* It also checks that no part of the greeting passes for the whole. */
static struct algorithm_offer offer_for(const char *ciphers, const char *compression)
{
    const char *lists[] = {"kex", "key", ciphers, ciphers, "mac", "mac", compression, compression};
    struct buffer packet = {0}, all = {0};
    buffer_add(&packet, (char[18]){4, 20}, 18);
    for (int i = 0; i < COUNT(lists); i++)
        add_string(&packet, lists[i], strlen(lists[i]));
    buffer_add_string(&all, "SSH-2.0-client\r\n");
    add_string(&all, packet.bytes, packet.size);
    struct algorithm_offer offer;
    for (size_t size = 0; size < all.size; size++) {
        assert_false(greeting_read((uint8_t *)all.bytes, size, &offer));
        assert_string_equal(offer.lists[OFFER_COMPRESSION_OUT], ANY);
    }
    assert_true(greeting_read((uint8_t *)all.bytes, all.size, &offer));
    free(packet.bytes);
    free(all.bytes);
    return offer;
}

static void a_client_with_zlib_is_offered_nothing_else(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"none,zlib@openssh.com,zlib", "zlib@openssh.com", "none"},
        {"none,zlib", "zlib", "none"},
        {"zlib", "zlib", ANY},
        {"none", ANY, "none"},
        {"none,zlib2,xzlib", ANY, "none"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct algorithm_offer offer = offer_for("aes128-ctr", cases[i][0]);
        assert_string_equal(offer.lists[OFFER_COMPRESSION_OUT], cases[i][1]);
        assert_string_equal(offer.lists[OFFER_COMPRESSION_IN], cases[i][2]);
    }
}

static void a_cheap_cipher_is_chosen_only_if_the_client_has_it(void **state)
{
    (void)state;
    assert_null(offer_for("aes128-ctr", "none").lists[OFFER_CIPHER_OUT]);
    struct algorithm_offer offer = offer_for("aes128-ctr,aes256-gcm@openssh.com", "none");
    assert_string_equal(offer.lists[OFFER_CIPHER_IN], "aes256-gcm@openssh.com");
    assert_string_equal(offer.lists[OFFER_CIPHER_OUT], "aes256-gcm@openssh.com");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_with_zlib_is_offered_nothing_else),
        cmocka_unit_test(a_cheap_cipher_is_chosen_only_if_the_client_has_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
