/* Who is playing, and what is in use. */
#include <stdio.h>
#include <stdlib.h>

#include "admin/request.h"
#include "base/directory.h"
#include "base/file.h"
#include "base/platform_process.h"
#include "base/utf8.h"
#include "host/control.h"
#include "host/folder.h"
#include "host/guest.h"
#include "host/log.h"
#include "match/lobby.h"

#define MIB 1048576.0

static void print_game(const struct visit *visit)
{
    int seconds = visit->time < time(NULL) ? (int)(time(NULL) - visit->time) : 0;
    struct process_use use = platform_process_use(visit->process);
    const char *name = name_check_stored(visit->name, &(struct problem){""}) ? visit->name : "-";
    printf("%7d  %s%*s  %-15s  %4d:%02d  %4.1f%%  %5.1f  %s\n", visit->process, name,
           NAME_COLUMNS - utf8_width(name), "", visit->address, seconds / 60, seconds % 60,
           100 * use.seconds / (seconds + 1), (double)use.resident_bytes / MIB,
           visit->key[0] ? visit->key : "-");
}

static int print_games(const struct seat *seats)
{
    int count = 0;
    struct visit visit;
    for (int index = -1; seats_next(seats, &index, &visit);) {
        if (visit.is_server)
            continue;
        if (count++ == 0)
            printf("%7s  %-*s  %-15s  %7s  %5s  %5s  Key\n", "Game", NAME_COLUMNS, "Name",
                   "Address", "Time", "CPU", "MiB");
        print_game(&visit);
    }
    puts(count ? "" : "Nobody is playing.\n");
    return count;
}

static void print_servers(const struct seat *seats)
{
    struct visit visit;
    for (int index = -1; seats_next(seats, &index, &visit);)
        if (visit.is_server)
            printf("Server    process %d, on %s\n", visit.process, visit.address);
}

static void print_match(const struct lobby_entry *entry, void *context)
{
    (void)context;
    if (!entry->level_name[0])
        puts("Match     private");
    else if (entry->mode != MODE_SOLO)
        printf("Match     %s in %s; people: %d\n",
               entry->mode == MODE_DEATHMATCH ? "deathmatch" : "co-op",
               host_log_quote(entry->level_name).text, entry->people);
}

static void count_one(const char *path, void *count)
{
    (void)path;
    ++*(int *)count;
}

static void print_disk(const struct host_limits *limits)
{
    char *root = file_home_path(HOME_DATA, GUEST_FOLDERS);
    int folders = 0;
    directory_visit(root, count_one, &folders);
    printf("Saves     %.1f of %d MiB; guests who have any: %d\n",
           (double)folder_measure(root).bytes / MIB, limits->disk_mib, folders);
    free(root);
}

enum status admin_who(const struct admin_request *request, struct problem *problem)
{
    struct host_limits limits;
    bool sound = control_load(&limits, problem);
    int games = print_games(&request->seats);
    print_servers(&request->seats);
    printf("Games     %d of %d\n", games, limits.games);
    lobby_visit(print_match, NULL);
    print_disk(&limits);
    char *files = file_home_path(HOME_CONFIG, "");
    printf("Files     hosted.ini, bans and motd go in %s\n", files);
    free(files);
    if (!sound)
        printf("Mistake   %s\n", problem->text);
    return STATUS_DONE;
}
