#include "server/arguments.h"

#include <getopt.h>
#include <string.h>

#include "server/endpoint.h"

static const struct option options[] = {
    {"listen", required_argument, NULL, 'l'},
    {"allow", required_argument, NULL, 'a'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {0},
};

void arguments_print_help(FILE *out)
{
    fputs("Usage: glyphfire-server [OPTION]... [-- GAME-OPTION...]\n"
          "Gives everyone who connects with ssh a game of glyphfire.\n\n"
          "  --listen ADDRESS[:PORT]  where to listen (127.0.0.1:2222); 0.0.0.0 is every\n"
          "                           IPv4 address, and [::] every address\n"
          "  --allow FILE             admit only the keys in this authorized_keys file\n"
          "  -- GAME-OPTION...        give these options to each game\n"
          "  --help, --version\n\n"
          "The manual page is glyphfire-server(6).\n",
          out);
}

/* Keeping the last of two would drop a list of keys, or an address, without a word. */
static bool take_once(const char **value, const char *name, struct problem *problem)
{
    if (*value)
        return problem_set(problem, "%s can be given only once", name);
    *value = optarg;
    return true;
}

bool arguments_parse(int count, char **words, struct server_arguments *arguments,
                     struct problem *problem)
{
    *arguments = (struct server_arguments){0};
    const char *address = NULL;
    opterr = 0;
    for (int option; (option = getopt_long(count, words, "+:h", options, NULL)) != -1;) {
        arguments->help |= option == 'h';
        arguments->version |= option == 'v';
        if (option == ':')
            return problem_set(problem, "%s needs a value", words[optind - 1]);
        if (option == '?')
            return problem_set(problem, "there is no option %s; the game's options go after --",
                               words[optind - 1]);
        if ((option == 'l' && !take_once(&address, "--listen", problem)) ||
            (option == 'a' && !take_once(&arguments->allow, "--allow", problem)))
            return false;
    }
    if (optind < count && strcmp(words[optind - 1], "--") != 0)
        return problem_set(problem, "'%s' is not an option", words[optind]);
    arguments->game_options = words + optind;
    return endpoint_parse(address ? address : "127.0.0.1", &arguments->listen, problem);
}
