/* The commands that close games, and those for bans. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "admin/request.h"
#include "base/buffer.h"
#include "base/clock.h"
#include "host/bans.h"
#include "host/log.h"

/* A game saves at once, but its last words wait for a link that may be dead. */
#define PATIENCE (8 * SECOND)
#define POLL_INTERVAL (10 * MILLISECOND)

/* With neither, every game and server. */
struct game_choice {
    const struct guest_origin *origin;
    long long process;
};

static bool is_chosen(const struct visit *visit, struct game_choice choice)
{
    if (!choice.origin && !choice.process)
        return true;
    return !visit->is_server &&
           (choice.origin ? origin_covers(choice.origin, visit->address, visit->key)
                          : choice.process == visit->process);
}

static void await_end(const struct seat *seats, pid_t process, microseconds deadline)
{
    struct visit visit;
    for (int index = -1; seats_next(seats, &index, &visit);) {
        if (visit.process != process)
            continue;
        if (clock_now() > deadline)
            kill(process, SIGKILL);
        clock_sleep(POLL_INTERVAL);
        if (clock_now() < deadline + SECOND)
            index--;
    }
}

/* Returns, with the number of games, when they have gone. */
static int dismiss(const struct seat *seats, struct game_choice choice, enum dismissal dismissal)
{
    pid_t *told = NULL;
    int count = 0, games = 0;
    struct visit visit;
    for (int index = -1; seats_next(seats, &index, &visit);) {
        if (!is_chosen(&visit, choice) || !seats_dismiss(seats, index, dismissal))
            continue;
        told = memory_resize(told, (size_t)count + 1, sizeof *told);
        told[count++] = visit.process;
        games += !visit.is_server;
    }
    microseconds deadline = clock_now() + PATIENCE;
    for (int index = 0; index < count; index++)
        await_end(seats, told[index], deadline);
    free(told);
    return games;
}

enum status admin_kick(const struct admin_request *request, struct problem *problem)
{
    struct span whom = span_of(request->arguments[0]);
    struct guest_origin origin;
    struct game_choice choice = {0};
    if (!span_to_integer(whom, 1, INT32_MAX, &choice.process)) {
        if (!origin_read(whom, &origin, problem))
            return STATUS_USAGE;
        choice.origin = &origin;
    }
    int games = dismiss(&request->seats, choice, DISMISSAL_KICKED);
    if (games == 0) {
        problem_set(problem, "no game matches %s; see glyphfire-admin who", whom.start);
        return STATUS_FAILED;
    }
    host_log_from("operator", "kicked %s", whom.start);
    printf("Games closed: %d. Their guests can come back unless you ban them.\n", games);
    return STATUS_DONE;
}

/* As a problem, it is one printable line. */
static struct problem write_note(char *const *words)
{
    char date[16];
    strftime(date, sizeof date, "%Y-%m-%d", gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    struct buffer text = {0};
    buffer_add_string(&text, date);
    for (; *words; words++) {
        buffer_add_string(&text, " ");
        buffer_add_string(&text, *words);
    }
    struct problem note;
    problem_set(&note, "%s", text.bytes);
    free(text.bytes);
    return note;
}

enum status admin_ban(const struct admin_request *request, struct problem *problem)
{
    struct guest_origin origin;
    if (!origin_read(span_of(request->arguments[0]), &origin, problem))
        return STATUS_USAGE;
    if (!bans_add(&origin, write_note(request->arguments + 1).text, problem))
        return STATUS_FAILED;
    host_log_from("operator", "banned %s", origin.text);
    int games = dismiss(&request->seats, (struct game_choice){.origin = &origin}, DISMISSAL_KICKED);
    printf("Banned %s. Games closed: %d.\n", origin.text, games);
    if (origin.network.bits == 0)
        puts("On an open server they can return with another key or none: ban their address too.");
    return STATUS_DONE;
}

static void name_wider_ban(const struct guest_origin *ban, struct span note, void *context)
{
    (void)note;
    const struct guest_origin *origin = context;
    if (origin_contains(ban, origin))
        printf("%s is still banned, as part of %s.\n", origin->text, ban->text);
}

enum status admin_unban(const struct admin_request *request, struct problem *problem)
{
    struct guest_origin origin;
    if (!origin_read(span_of(request->arguments[0]), &origin, problem))
        return STATUS_USAGE;
    bool removed = bans_remove(&origin, problem);
    if (removed) {
        host_log_from("operator", "unbanned %s", origin.text);
        printf("Unbanned %s.\n", origin.text);
    }
    bans_visit(name_wider_ban, &origin, &(struct problem){""});
    return removed ? STATUS_DONE : STATUS_FAILED;
}

static void print_ban(const struct guest_origin *origin, struct span note, void *count)
{
    struct problem printable;
    problem_set(&printable, "%.*s", note.length, note.start);
    printf("%s%s%s\n", origin->text, note.length ? "  # " : "", printable.text);
    ++*(int *)count;
}

enum status admin_list_bans(const struct admin_request *request, struct problem *problem)
{
    (void)request;
    int count = 0;
    if (!bans_visit(print_ban, &count, problem))
        return STATUS_FAILED;
    if (count == 0)
        puts("Nobody is banned.");
    return STATUS_DONE;
}

enum status admin_stop(const struct admin_request *request, struct problem *problem)
{
    (void)problem;
    host_log_from("operator", "stop");
    printf("Stopped. Games saved and closed: %d.\n",
           dismiss(&request->seats, (struct game_choice){0}, DISMISSAL_NONE));
    return STATUS_DONE;
}
