/* The user's own processes, as /proc shows them. Where there is no such /proc, there are none. */
#pragma once

#include <dirent.h>
#include <stdbool.h>
#include <sys/types.h>
#include <time.h>

/* NULL if there is no list. Close it with closedir. */
DIR *platform_list_processes(void);

/* Takes one entry: its id if it is the user's and its name begins so, else 0; -1 at the end. */
pid_t platform_next_process(DIR *list, const char *name);

/* When a key was last read from the terminal that is its input, to within 8 s; 0 if none is. */
time_t platform_process_typed_at(pid_t process);

struct process_use {
    double seconds; /* of processor time */
    long long resident_bytes;
};

/* Zeros if it is not known. */
struct process_use platform_process_use(pid_t process);

/* A variable that it was started with, for the caller to free; or NULL. */
char *platform_process_variable(pid_t process, const char *name);
