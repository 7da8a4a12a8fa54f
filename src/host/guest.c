#include "host/guest.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/platform.h"
#include "host/disk.h"
#include "host/seats.h"
#include "host/survey.h"

enum { CODE_LETTERS = 8, GUESSES = 5 };

/* 32 signs that cannot be mistaken for each other: a code holds 40 random bits. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static void spell_code(const char letters[CODE_LETTERS], char code[GUEST_CODE_SIZE])
{
    snprintf(code, GUEST_CODE_SIZE, "%.4s-%.4s", letters, letters + 4);
}

static bool is_known(const struct guest *guest, const char *code)
{
    char *folder = memory_format("%s/%s", guest->root, code);
    bool known = access(folder, F_OK) == 0;
    free(folder);
    return known;
}

static bool draw_code(struct guest *guest, struct problem *problem)
{
    do {
        char letters[CODE_LETTERS];
        if (!platform_random(letters, sizeof letters))
            return problem_set(problem, "cannot draw a code: %s", strerror(errno));
        for (int index = 0; index < CODE_LETTERS; index++)
            letters[index] = alphabet[letters[index] & 31];
        spell_code(letters, guest->code);
    } while (is_known(guest, guest->code));
    return true;
}

enum status guest_arrive(struct guest **out, struct problem *problem)
{
    struct guest guest = {.guesses_left = GUESSES,
                          .address = address_of_client(),
                          .root = file_home_path(HOME_DATA, GUEST_FOLDERS)};
    char *limits_path = file_home_path(HOME_CONFIG, "hosted.ini");
    char *seats_path = file_home_path(HOME_STATE, "seats");
    enum status status = STATUS_FAILED;
    if (host_limits_read(limits_path, &guest.limits, problem) && draw_code(&guest, problem))
        status = seats_take(seats_path, guest.address.text, time(NULL), &guest.limits, &guest.seat,
                            problem);
    free(limits_path);
    free(seats_path);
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
    close(guest->seat);
    disk_settle(guest);
    survey_if_due(guest, time(NULL));
    free(guest->root);
    free(guest);
}

/* Forgives letter case, spaces, a missing hyphen, and O, I and L for 0 and 1. */
static bool read_code(const char *typed, char code[GUEST_CODE_SIZE])
{
    char letters[CODE_LETTERS];
    int count = 0;
    for (; *typed; typed++) {
        int letter = toupper((unsigned char)*typed);
        letter = letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
        if (letter == ' ' || letter == '-')
            continue;
        if (count == CODE_LETTERS || !strchr(alphabet, letter))
            return false;
        letters[count++] = (char)letter;
    }
    if (count == CODE_LETTERS)
        spell_code(letters, code);
    return count == CODE_LETTERS;
}

bool guest_return(struct guest *guest, const char *typed, struct problem *problem)
{
    char code[GUEST_CODE_SIZE];
    if (!read_code(typed, code))
        return problem_set(problem, "A code is eight letters and digits, such as 7K2M-X9QD.");
    if (!is_known(guest, code))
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
    if (is_known(guest, guest->code))
        printf("To continue, come back within %d days and enter your code: %s\n",
               guest->limits.keep_days, guest->code);
}
