/* A visitor to a hosted game. Their key, or else a secret code, names the folder that is theirs. */
#pragma once

#include <time.h>

#include "base/address.h"
#include "base/name.h"
#include "host/code.h"
#include "host/fingerprint.h"
#include "host/motd.h"
#include "host/seats.h"

#define GUEST_FOLDERS "guests"
#define GUEST_BESTS "bests"
#define GUEST_RUNS "runs"
#define GUEST_SETTINGS "settings.ini"

enum { GUEST_GUESSES = 5 };

enum departure {
    DEPARTURE_QUIT,
    DEPARTURE_IDLE,
    DEPARTURE_WRONG_CODES,
    DEPARTURE_LINK_LOST,
    DEPARTURE_STOPPING,
    DEPARTURE_KICKED,
    DEPARTURE_BANNED,
    DEPARTURE_REPLACED,
};

struct guest {
    struct host_limits limits;
    struct motd motd;
    struct address address;
    char key[FINGERPRINT_SIZE]; /* empty if they have none */
    char folder[56];            /* its name: see guest_code */
    char name[NAME_SIZE];       /* as the operator knows it */
    int guesses_left, names_logged;
    bool knows_code; /* they have looked at it, typed it, or have a key in its place */
    enum departure departure;
    time_t arrived;
    char *root; /* of all guests' folders */
    struct seat seat;
};

/* Admits a guest under their key or a fresh code, or says what stands in the way. */
enum status guest_arrive(struct guest **out, struct problem *problem);

/* Gives up the seat, and then sees to the disk. NULL is fine. */
void guest_leave(struct guest *guest);

/* NULL for a guest who has a key, and for a NULL guest. */
const char *guest_code(const struct guest *guest);

/* Given two folders, it joins files that both have, and that only it can read. */
typedef bool guest_joiner(const char *from, const char *to, struct problem *problem);

/*
 * Takes the code of an earlier visit, as typed. With a key, its runs move to the key's folder;
 * without, it becomes their code. A wrong one uses up a guess.
 */
bool guest_return(struct guest *guest, const char *typed, guest_joiner *join,
                  struct problem *problem);

/* A path in the guest's folder. The caller frees it. */
char *guest_path(const struct guest *guest, const char *name);

/* For the operator's list and log. */
void guest_note_name(struct guest *guest, const char *name);

/*
 * Reads the limits, the bans and the message again. True, with words for the guest, if the limits
 * have changed. A ban sets `departure`.
 */
bool guest_reload(struct guest *guest, struct problem *news);
