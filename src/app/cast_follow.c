#include "app/cast_follow.h"

#include <stdlib.h>
#include <strings.h>

#include "base/buffer.h"

int cast_follow_seat(const struct roster *roster, const char *name)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        if (strcasecmp(roster->seats[seat].name, name) == 0)
            return seat;
    return -1;
}

/* Each is listed once, after a comma, for as long as a message could hold the list. */
static void list_names(const struct roster *roster, struct buffer *list)
{
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT && list->size < sizeof(struct problem); seat++) {
        char *item = memory_format(", '%s'", roster->seats[seat].name);
        if (roster->seats[seat].kind != OCCUPANT_NONE && !(list->size && strstr(list->bytes, item)))
            buffer_add_string(list, item);
        free(item);
    }
}

/* Players come and go, so it plays on until that one has come. */
static enum replay_step seek_player(struct replay *replay, const struct cast_plan *plan,
                                    struct buffer *others, struct problem *problem)
{
    struct roster listed = {0};
    enum replay_step step = REPLAY_MOVED;
    while (step == REPLAY_MOVED && cast_follow_seat(replay_roster(replay), plan->follow) < 0) {
        if (!roster_equals(&listed, replay_roster(replay))) {
            listed = *replay_roster(replay);
            list_names(&listed, others);
        }
        step = replay_position(replay) == plan->to ? REPLAY_ENDED : replay_step(replay, problem);
    }
    return step;
}

bool cast_follow_check(struct replay *replay, const struct cast_plan *plan, struct problem *problem)
{
    if (!plan->follow)
        return true;
    if (replay_world(replay)->mode == MODE_SOLO)
        return problem_set(problem, "--follow is for a match, and this is a solo run");
    struct buffer others = {0};
    enum replay_step step = seek_player(replay, plan, &others, problem);
    if (step == REPLAY_ENDED)
        problem_set(problem, "--follow: nobody named '%s' plays in that span; its players are %s",
                    plan->follow, others.size ? others.bytes + strlen(", ") : "none");
    free(others.bytes);
    return step == REPLAY_MOVED &&
           (replay_position(replay) == plan->from || replay_seek(replay, plan->from, problem));
}
