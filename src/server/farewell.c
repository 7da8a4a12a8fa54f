#include "server/farewell.h"

#include <signal.h>
#include <sys/wait.h>

#include "host/log.h"

/* Abandons any sequence that was cut short, and then turns off each mode that the game uses. */
#define RESTORE_TERMINAL                                                                           \
    "\030\033[?2026l\033[<u\033[?2004l\033[?1004l\033[0m\033[?7h\033[r\033[?25h\033[?1049l"
#define RUN_IS_KEPT " To continue, come back with your key or code.\r\n"

static void explain_crash(struct buffer *output, const char *address, int number)
{
    host_log_from(address, "its game was ended by signal %d (%s)", number, strsignal(number));
    /* After any other signal the game has done that itself. */
    if (number == SIGKILL)
        buffer_add_string(output, RESTORE_TERMINAL);
    buffer_add_string(output, number == SIGXCPU
                                  ? "\r\nYour game has used up its processor time." RUN_IS_KEPT
                                  : "\r\nYour game ended unexpectedly." RUN_IS_KEPT);
}

int farewell_add(struct buffer *output, const char *address, int status, bool flooded)
{
    int number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (number && number != SIGHUP && number != SIGINT && number != SIGTERM)
        explain_crash(output, address, number);
    if (flooded)
        buffer_add_string(output, "Closed, since your terminal sent too much too fast.\r\n");
    return number ? 128 + number : WEXITSTATUS(status);
}
