/* glyphfire-admin: the operator's commands, under either kind of hosting. */
#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "admin/request.h"
#include "base/file.h"
#include "base/helper.h"
#include "base/util.h"
#include "host/account.h"

static const struct admin_row {
    const char *name, *arguments, *help;
    admin_command *run;
    int least, most;     /* arguments */
    const char *options; /* their codes */
} rows[] = {
    {"who", "", "show who is playing, and what is in use", admin_who, 0, 0, ""},
    {"board", "[--daily|--descent] [--json]", "print the guests' leaderboard", admin_print_board, 0,
     0, "bdej"},
    {"remove", "ID", "take an entry off the leaderboard", admin_remove_entry, 1, 1, "b"},
    {"kick", "GAME|KEY|ADDRESS", "save and close those games", admin_kick, 1, 1, ""},
    {"ban", "KEY|ADDRESS [NOTE]", "close their games, and keep them out", admin_ban, 1, INT_MAX,
     ""},
    {"unban", "KEY|ADDRESS", "lift a ban", admin_unban, 1, 1, ""},
    {"bans", "", "list the bans", admin_list_bans, 0, 0, ""},
    {"log", "", "print the log", admin_print_log, 0, 0, ""},
    {"reload", "", "check and apply hosted.ini, bans and motd", admin_reload, 0, 0, ""},
    {"play", "[-- OPTION...]", "play as the guests' account, to meet them", admin_play, 0, INT_MAX,
     ""},
    {"stop", "", "save and close all games; stop the server", admin_stop, 0, 0, ""},
};

static const struct option options[] = {{"db", required_argument, NULL, 'b'},
                                        {"daily", no_argument, NULL, 'd'},
                                        {"descent", no_argument, NULL, 'e'},
                                        {"json", no_argument, NULL, 'j'},
                                        {"help", no_argument, NULL, 'h'},
                                        {"version", no_argument, NULL, 'v'},
                                        {0}};

static void print_help(void)
{
    puts("Usage: glyphfire-admin COMMAND\nLooks after the guests of a hosted glyphfire.\n");
    for (const struct admin_row *row = rows; row < rows + COUNT(rows); row++)
        printf("  %s %-*s%s\n", row->name, 36 - (int)strlen(row->name), row->arguments, row->help);
    puts("\nRun it as whoever started glyphfire-server, or as the guests' account for sshd.\n"
         "If the games are given --db FILE, give it to board and remove too.\n"
         "The manual page is glyphfire-admin(6).");
}

/* Notes in `given` the code of each option. */
static bool read_options(int count, char **words, struct admin_request *request,
                         bool given[UCHAR_MAX], struct problem *problem)
{
    for (int code; (code = getopt_long(count, words, ":h", options, NULL)) != -1;) {
        if (code == '?' || code == ':')
            return problem_set(problem, "%s '%s'", code == '?' ? "unknown option" : "no value for",
                               words[optind - 1]);
        given[code] = true;
        request->database = code == 'b' ? optarg : request->database;
    }
    request->daily = given['d'];
    request->descent = given['e'];
    request->json = given['j'];
    return !(request->daily && request->descent) ||
           problem_set(problem, "--daily cannot be used with --descent");
}

static bool check_usage(const struct admin_row *row, int count, const bool given[UCHAR_MAX],
                        struct problem *problem)
{
    for (const struct option *option = options; option->name; option++)
        if (given[option->val] && !strchr(row->options, option->val))
            return problem_set(problem, "%s does not take --%s", row->name, option->name);
    return (count >= row->least && count <= row->most) ||
           problem_set(problem, "usage: glyphfire-admin %s %s", row->name, row->arguments);
}

static const struct admin_row *find_row(const char *name, struct problem *problem)
{
    for (const struct admin_row *row = rows; name && row < rows + COUNT(rows); row++)
        if (strcmp(row->name, name) == 0)
            return row;
    if (name)
        problem_set(problem, "there is no command '%s'", name);
    else
        problem_set(problem, "name a command");
    return NULL;
}

static bool exists(char *path)
{
    bool found = access(path, F_OK) == 0;
    free(path);
    return found;
}

/* Root acts with the guests' rights alone, since the register and the files are theirs to write. */
static bool become_guests(struct problem *problem)
{
    /* The server copies the keeper there if guests cannot reach it, as under /root. */
    char *copies = host_account_path("");
    helper_look_in(copies);
    free(copies);
    struct host_account account;
    return host_account_find(&account, problem) && host_account_become(account, problem);
}

static bool enter_account(struct problem *problem)
{
    if (geteuid() == 0 && exists(host_account_path("home")))
        return become_guests(problem);
    /* Or a ban would go, in silence, where no game looks. */
    return exists(file_home_path(HOME_STATE, SEATS_FILE)) ||
           exists(file_home_path(HOME_CONFIG, HOST_LIMITS_FILE)) ||
           problem_set(problem, "this account has hosted nobody. Use sudo for a server that root "
                                "or systemd started, and sudo -u play for the account under sshd");
}

static enum status perform(int count, char **words, struct problem *problem)
{
    struct admin_request request = {0};
    bool given[UCHAR_MAX] = {false};
    if (!read_options(count, words, &request, given, problem))
        return STATUS_USAGE;
    if (given['h'])
        print_help();
    else if (given['v'])
        puts("glyphfire-admin " PACKAGE_VERSION);
    if (given['h'] || given['v'])
        return STATUS_DONE;
    const struct admin_row *row = find_row(words[optind], problem);
    if (!row || !check_usage(row, count - optind - 1, given, problem))
        return STATUS_USAGE;
    request.arguments = words + optind + 1;
    if (!enter_account(problem) || !seats_open(&request.seats, problem))
        return STATUS_FAILED;
    enum status status = row->run(&request, problem);
    seats_close(&request.seats);
    return status;
}

int main(int count, char **words)
{
    struct problem problem = {""};
    enum status status = perform(count, words, &problem);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_DONE) {
        problem_set(&problem, "cannot write the output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (status != STATUS_DONE && problem.text[0])
        fprintf(stderr, "glyphfire-admin: %s\n%s", problem.text,
                status == STATUS_USAGE ? "Try 'glyphfire-admin --help'.\n" : "");
    return (int)status;
}
