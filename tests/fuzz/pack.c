/* Whatever the files of a folder are called, a pack has each level once, or says what is wrong. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"
#include "content/pack.h"
#include "host/folder.h"
#include "support/fuzz.h"

enum { NAME_LIMIT = 100 };

/* Each file holds its own name. */
static void make_files(struct lines names)
{
    for (struct span name; lines_next(&names, &name);) {
        char *own = memory_format("%.*s", name.length, name.start);
        char *path = memory_format("packs/fuzz/%s", own);
        if (own[strspn(own, ".")] && !strchr(own, '/') && strlen(own) <= NAME_LIMIT)
            fuzz_write(HOME_DATA, path, own, strlen(own));
        free(path);
        free(own);
    }
}

static int count_levels(const char *folder)
{
    struct directory files;
    int count = 0;
    directory_list(folder, &files, &(struct problem){""});
    for (int index = 0; index < files.count; index++)
        count += file_name_ends(files.names[index], ".level");
    directory_free(&files);
    return count;
}

static void check_pack(const char *folder, struct source pack)
{
    assert(pack_count(pack) == count_levels(folder));
    for (int number = 1; number <= pack_count(pack); number++) {
        struct text text;
        char *name;
        bool found = pack_level_text(folder, pack, number, &text, &name, &(struct problem){""});
        assert(found && strcmp(strrchr(name, '/') + 1, text.bytes) == 0);
        free(text.bytes);
        free(name);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_write(HOME_DATA, "packs/fuzz/README", "", 0);
    make_files(lines_start((const char *)data, size));
    char *folder = pack_installed_path("fuzz");
    struct text pack;
    struct problem problem = {""};
    if (pack_read(folder, &pack, &problem))
        check_pack(folder, source_of_text(folder, pack));
    else
        assert(problem.text[0] && !strchr(problem.text, '\033'));
    folder_remove(folder);
    free(pack.bytes);
    free(folder);
    return 0;
}
