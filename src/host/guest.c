#include "host/guest.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#include "base/file.h"
#include "base/memory.h"
#include "host/disk.h"
#include "host/seats.h"
#include "host/survey.h"

enum { GUESSES = 5 };

static bool draw_code(struct guest *guest, struct problem *problem)
{
    return code_draw(guest->code) ||
           problem_set(problem, "cannot draw a code: %s", strerror(errno));
}

enum status guest_arrive(struct guest **out, struct problem *problem)
{
    struct guest guest = {.guesses_left = GUESSES,
                          .address = address_of_client(),
                          .root = file_home_path(HOME_DATA, GUEST_FOLDERS)};
    char *limits_path = file_home_path(HOME_CONFIG, "hosted.ini");
    enum status status = STATUS_FAILED;
    if (host_limits_read(limits_path, &guest.limits, problem) && draw_code(&guest, problem))
        status =
            seats_take(&guest.seat, guest.address.text, "", time(NULL), &guest.limits, problem);
    free(limits_path);
    if (status == STATUS_DONE)
        *out = memcpy(memory_new(1, sizeof guest), &guest, sizeof guest);
    else
        free(guest.root);
    return status;
}

void guest_leave(struct guest *guest)
{
    if (!guest)
        return;
    seats_close(&guest->seat);
    disk_settle(guest);
    survey_if_due(guest, time(NULL));
    free(guest->root);
    free(guest);
}

bool guest_return(struct guest *guest, const char *typed, struct problem *problem)
{
    char code[GUEST_CODE_SIZE];
    if (!code_read(typed, code))
        return problem_set(problem, "A code is eight letters and digits, such as 7K2M-X9QD.");
    if (!code_is_known(code))
        return problem_set(problem, "No such code. Tries left: %d.", --guest->guesses_left);
    disk_settle(guest);
    memcpy(guest->code, code, sizeof code);
    guest->knows_code = true;
    char *folder = guest_path(guest, "");
    utime(folder, NULL);
    free(folder);
    return true;
}

char *guest_path(const struct guest *guest, const char *name)
{
    return memory_format("%s/%s/%s", guest->root, guest->code, name);
}

void guest_say_goodbye(const struct guest *guest)
{
    if (guest->went_idle)
        printf("Closed after %d s without a key.\n", guest->limits.idle_seconds);
    if (guest->guesses_left == 0)
        printf("Closed after %d wrong codes.\n", GUESSES);
    if (code_is_known(guest->code))
        printf("To continue, come back within %d days and enter your code: %s\n",
               guest->limits.keep_days, guest->code);
}
