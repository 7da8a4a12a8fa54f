#include "host/control.h"

#include <stdlib.h>

#include "base/file.h"
#include "host/bans.h"
#include "host/motd.h"

/* If root made it or its directory, by writing a file there, no ban could be added. */
static void make_bans_file(void)
{
    char *path = file_home_path(HOME_CONFIG, BANS_FILE);
    if (file_make_parents(path, &(struct problem){""}))
        file_create(path, 0600);
    free(path);
}

bool control_load(struct host_limits *limits, struct problem *problem)
{
    make_bans_file();
    return host_limits_load(limits, problem) && bans_visit(NULL, NULL, problem) &&
           motd_read(&(struct motd){""}, problem);
}

int control_reload_games(const struct seat *seat)
{
    int count = 0;
    struct visit visit;
    for (int index = -1; seats_next(seat, &index, &visit);)
        count += !visit.is_server && kill(visit.process, CONTROL_RELOAD_SIGNAL) == 0;
    return count;
}
