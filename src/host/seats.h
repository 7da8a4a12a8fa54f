/* The register of the account's running games and servers, and of recent arrivals. */
#pragma once

#include <stdint.h>

#include "base/status.h"
#include "host/limits.h"

#define SEATS_FILE "visits"

/* Why a game was sent SIGTERM. With none, it is that the server is stopping. */
enum dismissal { DISMISSAL_NONE, DISMISSAL_KICKED, DISMISSAL_REPLACED };

struct visit {
    int64_t time; /* Unix time of the arrival */
    int32_t process;
    int32_t is_server;
    int32_t dismissal;
    char address[64]; /* the guest's, or where a server listens */
    char key[56];     /* empty if there is none */
    char name[72];
    char spare[44];
};

/* A process opens the register only once at a time. A child that does not exec must close it. */
struct seat {
    int descriptor;
    int index; /* of its own visit, or -1 */
};

/* Opens the register without taking a seat. */
bool seats_open(struct seat *seat, struct problem *problem);
void seats_close(struct seat *seat);

/*
 * Opens it, and takes a seat for a guest at Unix time `now`. The seat is held until it is closed,
 * however the process ends. STATUS_TRY_LATER names the limit. A game with the same key, which may
 * be hanging on a dropped link, is dismissed if that makes room.
 */
enum status seats_take(struct seat *seat, const char *address, const char *key, int64_t now,
                       const struct host_limits *limits, struct problem *problem);

/* The same for a server, so that the operator's commands can find it. It counts against nothing. */
bool seats_take_for_server(struct seat *seat, const char *listening, struct problem *problem);

void seats_set_name(const struct seat *seat, const char *name);
enum dismissal seats_dismissal(const struct seat *seat);

/* Gives the next running visit after `*index`, which starts at -1. Its own is passed over. */
bool seats_next(const struct seat *seat, int *index, struct visit *visit);

/* Notes why, and sends that visit's process SIGTERM. */
bool seats_dismiss(const struct seat *seat, int index, enum dismissal dismissal);
