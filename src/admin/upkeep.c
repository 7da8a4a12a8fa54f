/* The commands for the operator's files and the guests' board. */
#include <stdio.h>
#include <stdlib.h>

#include "admin/request.h"
#include "base/lines.h"
#include "cli/scores.h"
#include "host/control.h"
#include "host/log.h"

enum status admin_reload(const struct admin_request *request, struct problem *problem)
{
    struct problem mistake;
    if (!control_load(&(struct host_limits){0}, &mistake)) {
        problem_set(problem, "%s (nothing was reloaded)", mistake.text);
        return STATUS_FAILED;
    }
    struct visit visit;
    for (int index = -1; seats_next(&request->seats, &index, &visit);)
        if (visit.is_server)
            kill(visit.process, SIGHUP);
    host_log_from("operator", "reload");
    printf("Reloaded. Games told: %d.\n", control_reload_games(&request->seats));
    return STATUS_DONE;
}

static bool print_file(const char *name, struct problem *problem)
{
    char *path = file_home_path(HOME_STATE, name);
    struct text text;
    bool read = file_read_if_present(path, 16 * (size_t)HOST_LOG_LIMIT, &text, problem);
    if (text.bytes)
        fwrite(text.bytes, 1, text.size, stdout);
    free(text.bytes);
    free(path);
    return read;
}

enum status admin_print_log(const struct admin_request *request, struct problem *problem)
{
    (void)request;
    return print_file("log.old", problem) && print_file("log", problem) ? STATUS_DONE
                                                                        : STATUS_FAILED;
}

static struct board_setup guests_board(const struct admin_request *request)
{
    return (struct board_setup){.database = request->database, .hosted = true};
}

enum status admin_print_board(const struct admin_request *request, struct problem *problem)
{
    (void)problem;
    enum course_mode mode = request->daily     ? COURSE_DAILY
                            : request->descent ? COURSE_DESCENT
                                               : COURSE_CAMPAIGN;
    return scores_print(guests_board(request), mode, request->json);
}

enum status admin_remove_entry(const struct admin_request *request, struct problem *problem)
{
    long long id;
    if (!span_to_integer(span_of(request->arguments[0]), 1, INT64_MAX, &id)) {
        problem_set(problem, "'%s' is not a number from the Id column of glyphfire-admin board",
                    request->arguments[0]);
        return STATUS_USAGE;
    }
    enum status status = scores_remove(guests_board(request), id);
    if (status == STATUS_DONE)
        host_log_from("operator", "removed entry %lld", id);
    return status;
}
