#include "match/client/copy.h"

#include <stdlib.h>
#include <unistd.h>

#include "journal/journal.h"
#include "journal/writer.h"

bool copy_open(struct journal_copy *copy, const char *path, struct problem *problem)
{
    struct writer writer = {0};
    bool made = !path || (archive_is_writable(problem) && writer_create(&writer, path, problem));
    writer_free(&writer);
    if (path && made)
        copy->path = memory_format("%s", path);
    return made;
}

void copy_note(struct journal_copy *copy, const struct header *header)
{
    if (!copy->path || memcmp(copy->id, header->id, RUN_ID_SIZE) == 0)
        return;
    if (copy->journal[0])
        copy_finish(copy);
    memcpy(copy->id, header->id, RUN_ID_SIZE);
    archive_name(header, copy->journal);
}

void copy_finish(struct journal_copy *copy)
{
    if (!copy->path)
        return;
    struct problem ignored;
    struct journal journal = {0};
    char *original = archive_path(copy->journal);
    if (!original || !journal_read(original, &journal, &ignored) ||
        !file_replace(copy->path, journal.text.bytes, journal.whole, &ignored))
        unlink(copy->path);
    journal_free(&journal);
    free(original);
    free(copy->path);
    copy->path = NULL;
}
