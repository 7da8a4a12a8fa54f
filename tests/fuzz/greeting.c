/* A stranger's first bytes. Whatever they are, compression is on offer, and more change nothing. */
#include <assert.h>
#include <string.h>

#include "server/greeting.h"
#include "support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct algorithm_offer offer, sooner;
    bool enough = greeting_read(data, size, &offer);
    assert(strstr(offer.lists[OFFER_COMPRESSION_OUT], "zlib"));
    if (greeting_read(data, size - size / 4, &sooner))
        assert(enough && memcmp(offer.lists, sooner.lists, sizeof offer.lists) == 0);
    return 0;
}
