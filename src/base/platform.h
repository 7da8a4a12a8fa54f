/* What POSIX.1-2008 lacks. Only platform*.c use configure's findings, or call beyond POSIX. */
#pragma once

#include <locale.h>
#include <poll.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/clock.h"

/* As poll, but to the microsecond, and also on macOS's terminals. `deadline` may be NEVER. */
int platform_poll(struct pollfd *waits, int count, microseconds deadline);

/* Makes a pipe hold about `size` bytes, where the system can. */
void platform_limit_pipe(int descriptor, int size);

/* An empty file with no name, closed on exec; in memory where the system can. -1 on failure. */
int platform_temporary_file(void);

/*
 * Locks a whole file until `descriptor` is closed, whatever else the process opens and closes.
 * Fails with EAGAIN if it is locked already, even by this process.
 */
bool platform_lock_file(int descriptor);
bool platform_file_is_locked(int descriptor);

/* Locks on parts of a file. A process that holds one must not open that file a second time. */
bool platform_lock_range(int descriptor, off_t start, off_t size);
bool platform_range_is_locked(int descriptor, off_t start, off_t size);

/* One process at a time is between these two calls for a file. Locked ranges do not hold it up. */
bool platform_enter_file(int descriptor);
bool platform_leave_file(int descriptor);

/* Fills at most 256 bytes, unguessably. */
bool platform_random(void *bytes, size_t size);

/* A locale whose LC_CTYPE is UTF-8, or 0 if the system has none. It is never freed. */
locale_t platform_utf8_locale(void);

/* Makes such a locale the LC_CTYPE of the whole process. */
bool platform_set_utf8_locale(void);

/* Whether a terminal is a serial line, as opposed to a pty or a console. */
bool platform_is_serial(int descriptor);

/* Of the font that a Linux console has loaded. All false for any other terminal. */
struct loaded_font {
    bool found;
    bool half_blocks;
    bool bright_colors; /* for certain: in text mode, a font of 512 glyphs takes their bit */
};

struct loaded_font platform_console_font(int descriptor);

/* The path of this executable. False where the system does not tell. */
bool platform_own_path(char *path, size_t size);

/* The posix_spawn flag that puts a child out of reach of the terminal's signals. */
short platform_spawn_detached(void);

/* Leaves root's process in this group and no other. */
bool platform_keep_one_group(gid_t group);

/* Has this process killed when its parent ends, where the system can. */
void platform_end_with_parent(void);

/*
 * Has this process killed after `delay`, even if it is stopped by then; 0 calls that off. False if
 * the system refuses. One without POSIX timers does nothing.
 */
bool platform_kill_after(microseconds delay);

/* Stops constants of the executable from taking up memory until they are read again. */
void platform_page_out(const void *constants, size_t size);

/* Has calloc give fresh pages, which take no memory until used, for blocks of this size or more. */
void platform_map_blocks_from(size_t size);
