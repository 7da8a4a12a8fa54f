#include "host/departure.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "host/bans.h"
#include "host/log.h"

enum { PATIENCE_SECONDS = 2 };

static const struct {
    const char *logged, *said;
} words[] = {
    [DEPARTURE_QUIT] = {"quit", NULL},
    [DEPARTURE_IDLE] = {"idle", NULL},
    [DEPARTURE_WRONG_CODES] = {"wrong codes", NULL},
    [DEPARTURE_LINK_LOST] = {"link lost", NULL},
    [DEPARTURE_STOPPING] =
        {"server stopping",
         "The server is stopping. If it is only a restart, try again in a moment."},
    [DEPARTURE_KICKED] = {"kicked", "This server's operator has closed your game."},
    [DEPARTURE_BANNED] = {"banned", "This server's operator has banned you."},
    [DEPARTURE_REPLACED] = {"replaced", "Closed to make room for a newer game with your key."},
};

static enum departure meaning_of_termination(const struct guest *guest)
{
    if (bans_cover(guest->address.text, guest->key))
        return DEPARTURE_BANNED;
    enum dismissal dismissal = seats_dismissal(&guest->seat);
    return dismissal == DISMISSAL_KICKED     ? DEPARTURE_KICKED
           : dismissal == DISMISSAL_REPLACED ? DEPARTURE_REPLACED
                                             : DEPARTURE_STOPPING;
}

void departure_note_signal(struct guest *guest, int signal_number)
{
    if (signal_number == SIGHUP)
        guest->departure = DEPARTURE_LINK_LOST;
    else if (signal_number == SIGTERM)
        guest->departure = meaning_of_termination(guest);
}

static void stop_waiting(int number)
{
    (void)number;
    int saved = errno;
    for (int output = STDOUT_FILENO; output <= STDERR_FILENO; output++)
        fcntl(output, F_SETFL, fcntl(output, F_GETFL) | O_NONBLOCK);
    errno = saved;
}

/* A write that is waiting starts again, and fails. Saving is not disturbed. */
void departure_limit_waiting(void)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = stop_waiting, .sa_flags = SA_RESTART},
              NULL);
    alarm(PATIENCE_SECONDS);
}

void departure_say_why(const struct guest *guest)
{
    if (guest->departure == DEPARTURE_IDLE)
        printf("Closed after %d s without a key.\n", guest->limits.idle_seconds);
    else if (guest->departure == DEPARTURE_WRONG_CODES)
        printf("Closed after %d wrong codes.\n", GUEST_GUESSES);
    else if (words[guest->departure].said)
        puts(words[guest->departure].said);
}

void departure_say_way_back(const struct guest *guest)
{
    if (guest->departure == DEPARTURE_BANNED || !code_is_known(guest->folder))
        return;
    printf("To continue, come back within %d days ", guest->limits.keep_days);
    if (guest_code(guest))
        printf("and enter your code: %s\n", guest_code(guest));
    else
        puts("with the same SSH key.");
}

void departure_log(const struct guest *guest)
{
    host_log_game(getpid(), "leaves after %lld s: %s", (long long)(time(NULL) - guest->arrived),
                  words[guest->departure].logged);
}
