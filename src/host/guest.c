#include "host/guest.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utime.h>

#include "base/file.h"
#include "base/memory.h"
#include "host/bans.h"
#include "host/departure.h"
#include "host/disk.h"
#include "host/folder.h"
#include "host/identity.h"
#include "host/log.h"
#include "host/survey.h"

/* A guest who renamed themselves without end could push all else out of the log. */
enum { NAMES_LOGGED = 10 };

/* A mistake in these files has gone to the log, and stops no game. */
static void read_host_files(struct guest *guest)
{
    struct problem logged;
    host_limits_load(&guest->limits, &logged);
    motd_read(&guest->motd, &logged);
}

/* It cannot be spelt as a code, since anyone may know a fingerprint. */
static void name_folder_after_key(struct guest *guest)
{
    snprintf(guest->folder, sizeof guest->folder, "key-%.*s", FINGERPRINT_DIGITS,
             guest->key + strlen(FINGERPRINT_PREFIX));
    for (char *slash = guest->folder; (slash = strchr(slash, '/'));)
        *slash = '_';
}

static void renew_folder(const struct guest *guest)
{
    char *folder = guest_path(guest, "");
    utime(folder, NULL);
    free(folder);
}

static bool find_folder(struct guest *guest, struct problem *problem)
{
    if (!guest->key[0])
        return code_draw(guest->folder) ||
               problem_set(problem, "cannot draw a code: %s", strerror(errno));
    name_folder_after_key(guest);
    renew_folder(guest);
    guest->knows_code = true;
    return true;
}

/* A ban comes after the seat, so that starts-per-minute bounds what it adds to the log. */
static enum status admit(struct guest *guest, struct problem *problem)
{
    enum status status = seats_take(&guest->seat, guest->address.text, guest->key, guest->arrived,
                                    &guest->limits, problem);
    if (status != STATUS_DONE)
        return status;
    if (bans_cover(guest->address.text, guest->key)) {
        host_log_game(getpid(), "is refused: banned");
        problem_set(problem, "this server's operator has banned you");
        return STATUS_FAILED;
    }
    if (!find_folder(guest, problem))
        return STATUS_FAILED;
    const char *user = identity_user();
    host_log_game(getpid(), "arrives%s%s", *user ? " as user " : "",
                  *user ? host_log_quote(user).text : "");
    return STATUS_DONE;
}

enum status guest_arrive(struct guest **out, struct problem *problem)
{
    struct guest guest = {.guesses_left = GUEST_GUESSES,
                          .address = address_of_client(),
                          .arrived = time(NULL),
                          .root = file_home_path(HOME_DATA, GUEST_FOLDERS)};
    identity_key(guest.key);
    read_host_files(&guest);
    enum status status = admit(&guest, problem);
    if (status == STATUS_DONE) {
        *out = memcpy(memory_new(1, sizeof guest), &guest, sizeof guest);
    } else {
        seats_close(&guest.seat);
        free(guest.root);
    }
    return status;
}

void guest_leave(struct guest *guest)
{
    if (!guest)
        return;
    departure_log(guest);
    seats_close(&guest->seat);
    disk_settle(guest);
    survey_if_due(guest, time(NULL));
    free(guest->root);
    free(guest);
}

const char *guest_code(const struct guest *guest)
{
    return guest && !guest->key[0] ? guest->folder : NULL;
}

/* They must have room to continue a run, or a full address could take over another's. */
static bool bring_runs(const struct guest *guest, const char *code, guest_joiner *join,
                       struct problem *problem)
{
    struct guest earlier = *guest;
    snprintf(earlier.folder, sizeof earlier.folder, "%s", code);
    char *from = guest_path(&earlier, ""), *to = guest_path(guest, "");
    bool brought = disk_make_room(guest, DISK_OLD_RUN, problem);
    if (brought) {
        bool joined = join(from, to, problem);
        brought = folder_merge(from, to, problem) && joined;
    }
    disk_settle(&earlier);
    disk_settle(guest);
    free(from);
    free(to);
    return brought;
}

static bool refuse_code(struct guest *guest, struct problem *problem)
{
    if (--guest->guesses_left == 0)
        guest->departure = DEPARTURE_WRONG_CODES;
    return problem_set(problem, "No such code. Tries left: %d.", guest->guesses_left);
}

bool guest_return(struct guest *guest, const char *typed, guest_joiner *join,
                  struct problem *problem)
{
    char code[GUEST_CODE_SIZE];
    if (!code_read(typed, code))
        return problem_set(problem, "A code is eight letters and digits, such as 7K2M-X9QD.");
    if (!code_is_known(code))
        return refuse_code(guest, problem);
    if (guest->key[0])
        return bring_runs(guest, code, join, problem);
    disk_settle(guest);
    memcpy(guest->folder, code, sizeof code);
    guest->knows_code = true;
    renew_folder(guest);
    return true;
}

char *guest_path(const struct guest *guest, const char *name)
{
    return memory_format("%s/%s/%s", guest->root, guest->folder, name);
}

void guest_note_name(struct guest *guest, const char *name)
{
    if (strcmp(name, guest->name) == 0)
        return;
    snprintf(guest->name, sizeof guest->name, "%s", name);
    code_hide(guest->name);
    seats_set_name(&guest->seat, guest->name);
    if (guest->names_logged++ < NAMES_LOGGED)
        host_log_game(getpid(), "is named %s", host_log_quote(name).text);
}

static const char *chat_news(const struct host_limits *before, const struct host_limits *now)
{
    return before->chat == now->chat ? "" : now->chat ? " Chat is on." : " Chat is off.";
}

bool guest_reload(struct guest *guest, struct problem *news)
{
    struct host_limits before = guest->limits, *now = &guest->limits;
    read_host_files(guest);
    if (bans_cover(guest->address.text, guest->key))
        guest->departure = DEPARTURE_BANNED;
    /* The loop took these when it began. */
    now->columns = before.columns;
    now->rows = before.rows;
    now->stall_seconds = before.stall_seconds;
    char idle[64] = "";
    if (now->idle_seconds != before.idle_seconds)
        snprintf(idle, sizeof idle, " Idle games close after %d s.", now->idle_seconds);
    problem_set(news, "The server has new limits.%s%s", idle, chat_news(&before, now));
    return host_limits_differ(&before, now);
}
