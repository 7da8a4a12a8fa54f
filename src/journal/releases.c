#include "journal/releases.h"

#include <assert.h>
#include <md5.h>
#include <string.h>

#include "base/util.h"
#include "content/course.h"

/* Each release adds a row, from `md5sum data/tuning.ini data/levels/NN.level`. */
static const struct release {
    int rules;
    const char *tuning, *levels[CAMPAIGN_LEVELS];
} releases[] = {
    {1,
     "8f499bed51ccab99aec019b6ea12171a",
     {"872d0ff98b34ea20df1b4b723c0bc3db", "db3e742b34fb2385924bb5437ceaea79",
      "8ba1389cc5732020edb6fd26e1737da4", "6bd1bc6b8a1d28b6ca5e1ef19d569d17",
      "c01c64849bcc046d2abc2c84f3ab8a4e", "df4eef48e2656891a98769d83a17a329",
      "462e795d2a18d76ad882f989eac61443", "c8829037a9a2feb66d94b3a5473e8b9a",
      "1d5d80350a5873ed211fb250390846c4", "c2248944b21f5f5d04d2c957c6b64b4d"}},
    {2,
     "c6e2e0a539b01d79ac2f6af406cb9d25",
     {"fafcb0f83283b41301271d3c76620c6d", "dc043d964cb0a1956c803517f0784e06",
      "33634a6d6372da33504be30d54884b3c", "df1ac0431c8f157175e7cee8a1b567a5",
      "6282717e7b0aab4c87d6a26a6c495af6", "1a6834cfd6322c72a909f6c5760a5c47",
      "1333168fdf6d4fc0081dac4ef88a160d", "d8ace57f0be26f3511082add4c60eada",
      "aa0152d14a0a60c8f36e219c1f374fba", "c33cd6b0abb6c96d0424cd529e56a6e3"}},
};

static bool has_digest(struct source text, const char *expected)
{
    char digest[MD5_DIGEST_STRING_LENGTH];
    return strcmp(MD5Data((const uint8_t *)text.bytes, text.size, digest), expected) == 0;
}

static bool had_tuning(const struct release *release, int rules, struct source tuning)
{
    return release->rules == rules && has_digest(tuning, release->tuning);
}

bool releases_had_tuning(int rules, struct source tuning)
{
    for (int i = 0; i < COUNT(releases); i++)
        if (had_tuning(&releases[i], rules, tuning))
            return true;
    return false;
}

bool releases_had_level(int rules, struct source tuning, int number, struct source level)
{
    assert(number >= 1 && number <= CAMPAIGN_LEVELS);
    for (int i = 0; i < COUNT(releases); i++)
        if (had_tuning(&releases[i], rules, tuning) &&
            has_digest(level, releases[i].levels[number - 1]))
            return true;
    return false;
}
