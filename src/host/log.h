/* The operator's log, in the account's state directory. Every hosted game writes to it. */
#pragma once

/* A log that reaches this size takes the place of log.old. */
enum { HOST_LOG_LIMIT = 1 << 20 };

/*
 * Adds a line, after the time and the guest's address, unless this game has just written the same.
 * The name of a guest's folder is a password, so in a path it becomes "*".
 */
void host_log(const char *text);
