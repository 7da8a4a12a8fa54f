/* A stranger's first bytes. Whatever they are, compression is on offer. */
#include <stdlib.h>
#include <string.h>

#include "server/greeting.h"
#include "support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct algorithm_offer offer;
    greeting_read(data, size, &offer);
    if (!strstr(offer.lists[OFFER_COMPRESSION_OUT], "zlib"))
        abort();
    return 0;
}
