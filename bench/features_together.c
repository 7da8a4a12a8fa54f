/* Matches and their journals, and a hosted account with many guests on record. */
#include <stdio.h>
#include <stdlib.h>

#include "features.h"
#include "support/menu.h"

static void time_journal(const struct trial *trial, const char *mode, const char *players)
{
    const char *journal = home_path(trial->home, mode);
    timing_command(trial, spell("%s --headless", mode).text,
                   LIST("glyphfire", mode, "--headless", "--bots", players, "--seed", "31",
                        "--record", journal));
    timing_command(trial, "--verify that", LIST("glyphfire", "--verify", journal));
    struct rig *rig =
        timing_start(trial, "--replay", LIST("glyphfire", "--replay", journal), "Replay");
    timing_key(rig, "seek to its end", "\033[F", "Won");
    rig_free(rig);
}

void features_matches(const struct trial *trial)
{
    struct spelled players = spell("%d", trial->load->players);
    time_journal(trial, "--deathmatch", players.text);
    time_journal(trial, "--coop", players.text);
    struct rig *player = timing_start(
        trial, "--deathmatch", LIST("glyphfire", "--deathmatch", "--bots", players.text), "HP");
    timing_turn(player, "turn in it");
    struct rig *watcher =
        timing_start(trial, "--watch", LIST("glyphfire", "--watch"), "Deathmatch");
    timing_key(watcher, "watch it", "\r", "HP");
    rig_free(watcher);
    rig_free(player);
}

static void write_lines(const struct trial *trial, const char *name, const char *before,
                        const char *after)
{
    FILE *file = fopen(home_write(trial->home, name, ""), "w");
    for (int index = 0; index < trial->load->guests; index++)
        fprintf(file, "%s2001:db8:%x::%s\n", before, (unsigned)index, after);
    fclose(file);
}

static void stock_account(const struct trial *trial)
{
    home_write(trial->home, ".config/glyphfire/hosted.ini", "");
    write_lines(trial, ".config/glyphfire/bans", "", "/64 # a note");
    write_lines(trial, ".local/state/glyphfire/log", "2027-01-02T12:00:00Z ",
                " game 1 - leaves after 580 s: quit");
    for (int index = 0; index < trial->load->guests; index++)
        home_write(trial->home, spell(DATA "guests/key-%043d/settings.ini", index).text, "");
}

static void time_visit(const struct trial *trial, const char *which)
{
    struct rig *rig = timing_start(
        trial, spell("the %s guest arrives", which).text,
        LIST("env", "SSH_CONNECTION=192.0.2.7 1 ::1 22", "glyphfire", "--hosted"), "New game");
    menu_choose(rig, "New game");
    timing_row(rig, "and starts a run", "Normal", "HP");
    timing_quit(rig, "and leaves");
}

/* Or as root, it would act on a real server of this machine. */
#define ADMIN(...)                                                                                 \
    LIST("env", "GLYPHFIRE_SERVER_DIR=/dev/null/none", "glyphfire-admin", __VA_ARGS__)

void features_hosting(const struct trial *trial)
{
    stock_account(trial);
    time_visit(trial, "first");
    time_visit(trial, "next");
    static const char *const commands[] = {"who", "board", "bans", "log", "reload"};
    for (int index = 0; index < COUNT(commands); index++)
        timing_command(trial, commands[index], ADMIN(commands[index]));
    timing_command(trial, "ban", ADMIN("ban", "192.0.2.8"));
    timing_command(trial, "unban", ADMIN("unban", "192.0.2.8"));
}
