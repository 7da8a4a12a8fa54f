#include "match/client/copy.h"

#include <stdlib.h>
#include <unistd.h>

#include "journal/journal.h"
#include "journal/writer.h"

bool copy_open(struct journal_copy *copy, const char *path, struct problem *failure,
               struct problem *problem)
{
    struct writer writer = {0};
    bool made = !path || (archive_is_writable(problem) && writer_create(&writer, path, problem));
    writer_free(&writer);
    if (path && made)
        *copy = (struct journal_copy){memory_format("%s", path), .failure = failure};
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

static bool copy_from(const struct journal_copy *copy, const char *original)
{
    struct problem cause;
    struct journal journal = {0};
    bool copied = journal_read(original, &journal, &cause) &&
                  file_replace(copy->path, journal.text.bytes, journal.whole, &cause);
    journal_free(&journal);
    return copied ||
           problem_set(copy->failure, "--record: %s was not copied: %s", original, cause.text);
}

void copy_finish(struct journal_copy *copy)
{
    if (!copy->path)
        return;
    char *original = archive_path(copy->journal);
    if (!original || !copy_from(copy, original))
        unlink(copy->path);
    free(original);
    free(copy->path);
    copy->path = NULL;
}
