/* The commands that print and exit. Each names a failure on stderr and returns an enum status. */
#pragma once

#include "base/status.h"
#include "session/run.h"

/* The JSON object of --headless and --verify. */
enum status report_summary(const struct simulation *simulation);

enum status report_verify(const char *path);

/* Prints `text` on stderr, and returns `status`. */
enum status report_failure(enum status status, const char *text);

/* Ends the output. It has failed if any of it could not be written. */
enum status report_flush(void);

/* For JSON: the fields "seconds" and "ticks", and the word for each enum run_result. */
void report_seconds(int ticks);
extern const char *const report_results[];
