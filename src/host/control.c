#include "host/control.h"

#include "host/bans.h"
#include "host/motd.h"

bool control_load(struct host_limits *limits, struct problem *problem)
{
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
