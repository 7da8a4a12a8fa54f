/* The operator's own game, on the guests' account, so that they can meet in matches. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "admin/request.h"
#include "base/helper.h"

enum status admin_play(const struct admin_request *request, struct problem *problem)
{
    char *game = helper_find("glyphfire");
    request->arguments[-1] = game; /* in place of the command's name */
    execv(game, request->arguments - 1);
    problem_set(problem, "cannot start %s: %s", game, strerror(errno));
    free(game);
    return STATUS_FAILED;
}
