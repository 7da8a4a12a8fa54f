/* The operator's log, in the account's state directory. Every process of the host writes to it. */
#pragma once

#include <sys/types.h>

/* A log that reaches this size takes the place of log.old. */
enum { HOST_LOG_LIMIT = 1 << 20 };

/*
 * Adds one line, after the time and `address`, which is "server" or "operator" if the line is about
 * no guest. The name of a guest's folder is a password, so in a path it becomes "*".
 */
void host_log_from(const char *address, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* For what the guest of this process does: after their address, their game's id and their key. */
void host_log_game(pid_t game, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* For a fault of this game, which may recur: from its guest's address, and never twice running. */
void host_log(const char *text);

struct quotation {
    char text[512];
};

/* For all text that a guest chose: in quotes that it cannot close, and with any code hidden. */
struct quotation host_log_quote(const char *text);
