#include "tty/tmux.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/helper.h"

/* A release that does not know a field leaves it empty. */
#define FORMAT                                                                                     \
    "#{client_termname}|#{client_tty}|#{client_utf8}|#{client_termfeatures}|#{client_termtype}"

enum { FIELD_TERM, FIELD_TTY, FIELD_UTF8, FIELD_FEATURES, FIELD_NAME, FIELD_COUNT };

void tmux_ask(struct tmux_question *question)
{
    int ends[2];
    if (question->process || !getenv("TMUX") || !file_pipe(ends, O_NONBLOCK))
        return;
    const char *const command[] = {"tmux", "display-message", "-p", FORMAT, NULL};
    pid_t process = helper_start_command(command, -1, ends[1], &(struct problem){0});
    close(ends[1]);
    if (process < 0)
        close(ends[0]);
    else
        *question = (struct tmux_question){process, ends[0]};
}

int tmux_descriptor(const struct tmux_question *question)
{
    return question->process ? question->descriptor : -1;
}

void tmux_cancel(struct tmux_question *question)
{
    if (!question->process)
        return;
    close(question->descriptor);
    kill(question->process, SIGKILL);
    waitpid(question->process, NULL, 0);
    *question = (struct tmux_question){0};
}

static struct loaded_font font_of(const char *term, const char *tty)
{
    if (!terminfo_names_console(term))
        return (struct loaded_font){0};
    int descriptor = file_open(tty, O_RDONLY | O_NONBLOCK, 0);
    struct loaded_font font = platform_console_font(descriptor);
    if (descriptor >= 0)
        close(descriptor);
    font.found = true; /* even one that is reached over SSH */
    return font;
}

static enum colors colors_of(const char *term, const char *features)
{
    if (strstr(features, "RGB"))
        return COLORS_24BIT;
    return strstr(features, "256") ? COLORS_256 : terminfo_colors_of(term);
}

static void parse(char *line, struct outer_terminal *outer)
{
    const char *fields[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++) {
        fields[i] = line;
        line += strcspn(line, "|\n");
        if (*line)
            *line++ = '\0';
    }
    if (!*fields[FIELD_TERM])
        return;
    *outer =
        (struct outer_terminal){.colors = colors_of(fields[FIELD_TERM], fields[FIELD_FEATURES]),
                                .console = font_of(fields[FIELD_TERM], fields[FIELD_TTY]),
                                .lacks_utf8 = *fields[FIELD_UTF8] == '0'};
    snprintf(outer->identity.name, sizeof outer->identity.name, "%s", fields[FIELD_NAME]);
}

/* A short line reaches a pipe in one piece. */
void tmux_read(struct tmux_question *question, struct outer_terminal *outer)
{
    char line[512] = "";
    if (read(question->descriptor, line, sizeof line - 1) > 0)
        parse(line, outer);
    tmux_cancel(question);
}
