#include "base/digest.h"

#include <md5.h>

uint64_t digest_of(const void *bytes, size_t size)
{
    uint8_t sum[MD5_DIGEST_LENGTH];
    MD5_CTX context;
    MD5Init(&context);
    MD5Update(&context, bytes, size);
    MD5Final(sum, &context);
    uint64_t digest = 0;
    for (size_t i = 0; i < sizeof digest; i++)
        digest |= (uint64_t)sum[i] << 8 * i;
    return digest;
}
