#include "match/lobby.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/directory.h"
#include "base/platform.h"
#include "match/record_file.h"
#include "match/slot.h"
#include "session/simulation.h"

enum { RECORD_NOTICE = 'N' };

static void code_notice(struct codec *codec, void *object)
{
    struct lobby_entry *entry = object;
    entry->mode = codec_int(codec, entry->mode, 1, MODE_COUNT - 1);
    entry->level = codec_int(codec, entry->level, 1, UINT8_MAX);
    codec_string(codec, entry->level_name, sizeof entry->level_name);
    roster_code(codec, &entry->roster);
    entry->people = roster_count(&entry->roster, OCCUPANT_PERSON);
}

void lobby_post(int notice, const struct simulation *simulation, const struct roster *roster)
{
    struct lobby_entry entry = {
        .mode = simulation->world.mode, .level = simulation->checkpoint.level, .roster = *roster};
    memcpy(entry.level_name, simulation->level.name, sizeof entry.level_name);
    record_file_write(notice, RECORD_NOTICE, code_notice, &entry);
}

struct lobby_walk {
    void (*visitor)(const struct lobby_entry *entry, void *context);
    void *context;
};

static void clear_away(const char *id)
{
    int notice = slot_claim(id);
    if (notice >= 0)
        slot_release(id, notice);
}

static void visit_file(const char *path, void *context)
{
    const struct lobby_walk *walk = context;
    const char *name = strrchr(path, '/') + 1, *suffix = strrchr(name, '.');
    if (!suffix || strcmp(suffix, SLOT_NOTICE) != 0 || suffix - name >= LOBBY_NAME_SIZE)
        return;
    struct lobby_entry blank = {0};
    memcpy(blank.id, name, (size_t)(suffix - name));
    struct lobby_entry entry = blank;
    int notice = slot_open(entry.id, SLOT_NOTICE, O_RDONLY);
    if (notice < 0)
        return;
    if (!platform_file_is_locked(notice))
        clear_away(entry.id);
    else if (record_file_read(notice, RECORD_NOTICE, code_notice, &entry))
        walk->visitor(&entry, walk->context);
    else
        walk->visitor(&blank, walk->context);
    close(notice);
}

void lobby_visit(void (*visitor)(const struct lobby_entry *entry, void *context), void *context)
{
    char *folder = slot_path("", "");
    directory_visit(folder, visit_file, &(struct lobby_walk){visitor, context});
    free(folder);
}

static bool goes_before(const struct lobby_entry *a, const struct lobby_entry *b)
{
    if ((a->mode == MODE_SOLO) != (b->mode == MODE_SOLO))
        return b->mode == MODE_SOLO;
    return a->people != b->people ? a->people > b->people : strcmp(a->id, b->id) < 0;
}

static void insert(const struct lobby_entry *entry, void *context)
{
    struct lobby_list *list = context;
    if (entry->people == 0)
        return;
    int at = list->count;
    list->count += list->count < LOBBY_LIST_LIMIT;
    for (; at > 0 && goes_before(entry, &list->entries[at - 1]); at--)
        if (at < LOBBY_LIST_LIMIT)
            list->entries[at] = list->entries[at - 1];
    if (at < LOBBY_LIST_LIMIT)
        list->entries[at] = *entry;
}

void lobby_read(struct lobby_list *list)
{
    list->count = 0;
    lobby_visit(insert, list);
}
