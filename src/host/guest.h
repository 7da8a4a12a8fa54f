/* A visitor to a hosted game. A secret code names the folder that holds all that is theirs. */
#pragma once

#include "base/address.h"
#include "host/code.h"
#include "host/seats.h"

#define GUEST_FOLDERS "guests"
#define GUEST_RUNS "runs"
#define GUEST_SETTINGS "settings.ini"

struct guest {
    struct host_limits limits;
    struct address address;
    char code[GUEST_CODE_SIZE];
    int guesses_left;
    bool knows_code; /* they have looked at it, or typed it */
    bool went_idle;
    char *root; /* of all guests' folders */
    struct seat seat;
};

/* Admits a guest under a fresh code, or says which limit stands in the way. */
enum status guest_arrive(struct guest **out, struct problem *problem);

/* Gives up the seat, and then sees to the disk. NULL is fine. */
void guest_leave(struct guest *guest);

/* Takes up the code of an earlier visit, as typed, and renews it. A wrong one uses up a guess. */
bool guest_return(struct guest *guest, const char *typed, struct problem *problem);

/* A path in the guest's folder. The caller frees it. */
char *guest_path(const struct guest *guest, const char *name);

/* Prints why the game ended, if the guest did not end it, and how to come back. */
void guest_say_goodbye(const struct guest *guest);
