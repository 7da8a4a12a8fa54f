/* A settings file. One that loads must take any change, and then load as that change left it. */
#include "support/fuzz.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "settings/file.h"
#include "settings/scan.h"

static void change_and_reload(struct text *text, const struct settings *before, size_t choice)
{
    struct settings after = *before, loaded = settings_default();
    setting_step(&after, choice % SETTING_COUNT, 1);
    bindings_assign(&after.bindings, choice % ACTION_COUNT, (uint32_t) ";#,\"=w"[choice % 5]);
    snprintf(after.name, sizeof after.name, "%s", choice % 2 ? "a ; \"b\\" : "c");

    struct settings_index index;
    struct problem problem;
    bool done = settings_edit("fuzz", text, before, &after, &problem) &&
                settings_read("fuzz", *text, &index, &loaded, &problem);
    assert(done);
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        assert(!entry_differs(&loaded, &after, entry));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text text = {memcpy(memory_new(size + 1, 1), data, size), size};
    struct settings settings = settings_default();
    struct settings_index index;
    struct problem problem;
    if (settings_read("fuzz", text, &index, &settings, &problem))
        change_and_reload(&text, &settings, size);
    else
        assert(strncmp(problem.text, "fuzz:", 5) == 0);
    free(text.bytes);
    return 0;
}
