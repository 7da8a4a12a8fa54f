/* --submit, --scores and the operator's use of the board. Each names a failure on stderr. */
#pragma once

#include "base/status.h"
#include "board/board.h"

/* An empty or NULL `name` stands for the login name. */
enum status scores_submit(struct board_setup setup, const char *path, const char *name);

/* The board of that course; of the daily mazes, today's. The guests' has each entry's id. */
enum status scores_print(struct board_setup setup, enum course_mode mode, bool json);

enum status scores_remove(struct board_setup setup, int64_t id);
