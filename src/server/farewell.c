#include "server/farewell.h"

#include <signal.h>
#include <sys/wait.h>

#include "host/log.h"

/* Abandons any sequence that was cut short, and then turns off each mode that the game uses. */
#define RESTORE_TERMINAL                                                                           \
    "\030\033[?2026l\033[<u\033[?2004l\033[?1004l\033[0m\033[?7h\033[r\033[?25h\033[?1049l"
#define ASK_ATTRIBUTES "\033[c" /* answered by ESC[?, numbers and c */
#define RUN_IS_KEPT " To continue, come back with your key or code.\r\n"

/* After any other signal the game has seen to the terminal itself. */
bool farewell_asks(int status)
{
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

bool farewell_is_answered(const struct buffer *input)
{
    if (input->size == 0)
        return false;
    const char *end = input->bytes + input->size;
    for (const char *at = input->bytes; (at = memchr(at, '\033', (size_t)(end - at))); at++)
        if (strncmp(at, "\033[?", 3) == 0 && at[3 + strspn(at + 3, "0123456789;")] == 'c')
            return true;
    return false;
}

static void explain_crash(struct buffer *output, const char *address, int number)
{
    host_log_from(address, "its game was ended by signal %d (%s)", number, strsignal(number));
    buffer_add_string(output, number == SIGXCPU
                                  ? "\r\nYour game has used up its processor time." RUN_IS_KEPT
                                  : "\r\nYour game ended unexpectedly." RUN_IS_KEPT);
}

int farewell_add(struct buffer *output, const char *address, int status, bool flooded)
{
    int number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (farewell_asks(status))
        buffer_add_string(output, RESTORE_TERMINAL ASK_ATTRIBUTES);
    if (number && number != SIGHUP && number != SIGINT && number != SIGTERM)
        explain_crash(output, address, number);
    if (flooded)
        buffer_add_string(output, "Closed, since your terminal sent too much too fast.\r\n");
    return number ? 128 + number : WEXITSTATUS(status);
}
