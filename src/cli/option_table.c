#include "cli/option_table.h"

/* Sets of tasks. */
enum {
    IN_MENU = 1 << TASK_MENU,
    IN_RUN = 1 << TASK_PLAY | 1 << TASK_HEADLESS,
    IN_REPLAY = 1 << TASK_REPLAY,
    IN_SCORES = 1 << TASK_SCORES,
    IN_REPORTS = IN_SCORES | 1 << TASK_HEADLESS | 1 << TASK_VERIFY,
};

/* An option with a setting's name beats that setting. */
const struct option_row option_rows[OPTION_COUNT] = {
    [OPTION_LEVEL] = {"level", "N|FILE|DIR", .help = "play campaign level N, a file or a pack",
                      TASK_PLAY, IN_RUN, "Playing"},
    [OPTION_MAZE] = {"maze", NULL, .help = "play three generated mazes", TASK_PLAY, IN_RUN},
    [OPTION_DAILY] = {"daily", NULL, .help = "play today's mazes, the same for everyone", TASK_PLAY,
                      IN_RUN | IN_SCORES},
    [OPTION_DESCENT] = {"descent", NULL, .help = "play generated floors until you die", TASK_PLAY,
                        IN_RUN | IN_SCORES},
    [OPTION_SKILL] = {"skill", "easy|normal|hard", .help = "how hard a new run is (normal)",
                      .only_in = IN_MENU | IN_RUN},
    [OPTION_SEED] = {"seed", "N", .help = "the seed for mazes and chance (random)",
                     .only_in = IN_MENU | IN_RUN},
    [OPTION_NAME] = {"name", "NAME", .help = "your name in matches and on the leaderboard"},
    [OPTION_RESUME] = {"resume", NULL, .help = "continue the latest unfinished run", TASK_RESUME},
    [OPTION_DEATHMATCH] = {"deathmatch", NULL, .help = "join a deathmatch, or begin one", TASK_PLAY,
                           IN_RUN, "Matches"},
    [OPTION_COOP] = {"coop", NULL, .help = "join a co-op campaign, or begin one", TASK_PLAY,
                     IN_RUN},
    [OPTION_BOTS] = {"bots", "N", .help = "fill the match with bots, up to N players",
                     .only_in = IN_RUN | IN_MENU},
    [OPTION_WATCH] = {"watch", NULL, .help = "choose a game in progress, and watch it", TASK_WATCH},
    [OPTION_RECORD] = {"record", "FILE", .help = "write the run's journal to a new file",
                       .only_in = IN_MENU | IN_RUN, "Journals and the bot"},
    [OPTION_REPLAY] = {"replay", "FILE", .help = "watch a journal", TASK_REPLAY},
    [OPTION_CAST] = {"cast", "FILE", .help = "write the replay to a new asciicast file",
                     .only_in = IN_REPLAY},
    [OPTION_SPAN] = {"span", "FROM-TO", .help = "cast only this part, such as 1:30-2:00",
                     .only_in = IN_REPLAY},
    [OPTION_SIZE] = {"size", "COLUMNSxROWS", .help = "the size of the cast (80x24)",
                     .only_in = IN_REPLAY},
    [OPTION_FOLLOW] = {"follow", "NAME", .help = "cast a match through this player's eyes",
                       .only_in = IN_REPLAY},
    [OPTION_AUTOPLAY] = {"autoplay", NULL, .help = "let the bot play", TASK_PLAY, IN_RUN},
    [OPTION_BOT] = {"bot", "direct|hands|walker|turret", .help = "let this kind of bot play",
                    TASK_PLAY, IN_RUN},
    [OPTION_HEADLESS] = {"headless", NULL, .help = "run bots with no screen, and print JSON",
                         TASK_HEADLESS},
    [OPTION_VERIFY] = {"verify", "FILE", .help = "re-simulate a journal, and print JSON",
                       TASK_VERIFY},
    [OPTION_SUBMIT] = {"submit", "FILE", .help = "enter a journal on the leaderboard", TASK_SUBMIT,
                       .heading = "The leaderboard"},
    [OPTION_SCORES] = {"scores", NULL, .help = "print a board; takes --daily or --descent",
                       TASK_SCORES},
    [OPTION_JSON] = {"json", NULL, .help = "print the board as JSON", .only_in = IN_REPORTS},
    [OPTION_DB] = {"db", "FILE", .help = "use this database"},
    [OPTION_COLORS] = {"colors", "auto|24bit|256|16|8|mono",
                       .help = "the colours that the terminal can show",
                       .heading = "Picture and sound"},
    [OPTION_GLYPHS] = {"glyphs", "auto|sextants|quadrants|blocks|shades|ascii",
                       .help = "the characters that the terminal's font has"},
    [OPTION_DETAIL] = {"detail", "auto|high|medium|low", .help = "less detail sends fewer bytes"},
    [OPTION_FPS] = {"fps", "N", .help = "most frames a second (60, or 30 over SSH)"},
    [OPTION_MAX_RATE] = {"max-rate", "KBIT", .help = "send no more than this many kbit/s"},
    [OPTION_PAINTER] = {"painter", "auto|curses|direct",
                        .help = "what turns the picture into bytes"},
    [OPTION_SOUND] = {"sound", "auto|on|off|bell", .help = "auto is on, or off over SSH"},
    [OPTION_SOUND_PIPE] = {"sound-pipe", "FIFO", .help = "send the sound to a named pipe"},
    [OPTION_CONFIG] = {"config", "FILE", .help = "use this settings file", .heading = "Other"},
    [OPTION_DATA] = {"data", "DIR", .help = "override built-in levels, tuning and art"},
    [OPTION_WORKSHOP] = {"workshop", "FILE", .help = "walk through a level as you edit it",
                         TASK_WORKSHOP},
    [OPTION_CHECK_LEVEL] = {"check-level", "FILE|DIR",
                            .help = "report the faults in a level, or a pack", TASK_CHECK_LEVEL},
    [OPTION_HOSTED] = {"hosted", NULL, .help = "serve a guest of glyphfire-server or sshd",
                       .only_in = IN_MENU | 1 << TASK_PLAY | 1 << TASK_WATCH},
    [OPTION_HELP] = {"help", NULL, .help = "print this help", TASK_HELP},
    [OPTION_VERSION] = {"version", NULL, .help = "print the version", TASK_VERSION},
};

const char *option_name(int index)
{
    return index < OPTION_COUNT ? option_rows[index].name : NULL;
}

void options_print_help(FILE *out)
{
    enum { HELP_COLUMN = 36 };
    fputs("Usage: glyphfire [OPTION]...\n"
          "A first-person shooter for terminals. With no options it opens the title menu.\n",
          out);
    for (const struct option_row *row = option_rows; row < option_rows + OPTION_COUNT; row++) {
        if (row->heading)
            fprintf(out, "\n%s:\n", row->heading);
        int used = fprintf(out, "  --%s %s", row->name, row->argument ? row->argument : "");
        if (used >= HELP_COLUMN) {
            fputc('\n', out);
            used = 0;
        }
        fprintf(out, "%*s%s\n", HELP_COLUMN - used, "", row->help);
    }
    fputs("\nPress ? in the game for the keys. The manual page is glyphfire(6).\n", out);
}
