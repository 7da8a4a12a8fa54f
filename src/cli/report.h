/* The commands that print and exit. Each names a failure on stderr and returns an enum status. */
#pragma once

#include "base/status.h"
#include "board/board.h"
#include "session/run.h"

/* The JSON object of --headless and --verify. */
enum status report_summary(const struct run_summary *summary);

enum status report_verify(const char *path);

/* An empty or NULL `name` stands for the login name. */
enum status report_submit(struct board_setup setup, const char *path, const char *name);

/* The campaign's board or, if `daily`, today's. */
enum status report_scores(struct board_setup setup, bool daily, bool json);
