#include "support/lan.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/platform.h"
#include "base/platform_process.h"

struct lan *lan_new(struct home *home, const char *folder)
{
    struct lan *lan = memory_new(1, sizeof *lan);
    struct problem problem;
    for (const char *const *entry = home_environment(home); *entry; entry++)
        if (strstr(*entry, "SAN_OPTIONS=")) {
            char *name = memory_format("%.*s", (int)strcspn(*entry, "="), *entry);
            setenv(name, strchr(*entry, '=') + 1, 1);
            free(name);
        }
    setenv("HOME", home_path(home, ""), 1);
    setenv("XDG_CONFIG_HOME", home_path(home, folder), 1);
    setenv("XDG_DATA_HOME", home_path(home, folder), 1);
    setenv("XDG_STATE_HOME", home_path(home, folder), 1);
    for (int number = 0; number < LAN_PLAYERS; number++) {
        struct lan_player *player = &lan->players[number];
        player->guest.root = file_home_path(HOME_DATA, GUEST_FOLDERS);
        MUST(host_limits_load(&player->guest.limits, &problem));
        snprintf(player->guest.folder, sizeof player->guest.folder, "TEST-000%d", number);
        snprintf(player->guest.address.text, sizeof player->guest.address.text, "192.0.2.%d",
                 number);
        player->profile.guest = &player->guest;
        snprintf(player->profile.settings.name, NAME_SIZE, "Player %d", number);
    }
    return lan;
}

void lan_free(struct lan *lan)
{
    for (int number = 0; number < LAN_PLAYERS; number++)
        lan_leave(lan, number);
    LAN_UNTIL(lan, !lan_process());
    for (int number = 0; number < LAN_PLAYERS; number++)
        free(lan->players[number].guest.root);
    free(lan);
}

struct match_wish lan_wish(enum game_mode mode)
{
    struct course course = {mode == MODE_COOP ? COURSE_CAMPAIGN : COURSE_ARENAS, 0, 1, NULL};
    return (struct match_wish){.plan = {course, SKILL_NORMAL, .mode = mode}, .bots = BOTS_USUAL};
}

struct match *lan_join(struct lan *lan, int number, struct match_wish wish)
{
    struct lan_player *player = &lan->players[number];
    return player->match = match_join(&wish, &player->profile);
}

void lan_leave(struct lan *lan, int number)
{
    match_leave(lan->players[number].match);
    lan->players[number].match = NULL;
}

static void play(struct lan_player *player, microseconds now)
{
    match_poll(player->match, now);
    while (match_step(player->match))
        continue;
    if (now < player->next_command)
        return;
    player->next_command = time_max(player->next_command + SECOND / TICKS_PER_SECOND, now);
    match_send(player->match, player->command, 0);
}

void lan_turn(struct lan *lan)
{
    struct pollfd waits[LAN_PLAYERS];
    microseconds deadline = clock_now() + SECOND / TICKS_PER_SECOND;
    for (int number = 0; number < LAN_PLAYERS; number++) {
        const struct lan_player *player = &lan->players[number];
        waits[number] = (struct pollfd){-1, POLLIN, 0};
        if (player->match) {
            waits[number].fd = match_descriptor(player->match);
            deadline =
                time_min(deadline, time_min(match_wake_at(player->match), player->next_command));
        }
    }
    platform_poll(waits, LAN_PLAYERS, deadline);
    for (int number = 0; number < LAN_PLAYERS; number++)
        if (lan->players[number].match)
            play(&lan->players[number], clock_now());
}

pid_t lan_process(void)
{
    DIR *list = platform_list_processes();
    const char *own_home = variable_or("HOME", "");
    pid_t found = 0;
    for (pid_t process;
         !found && (process = platform_next_process(list, "glyphfire-match")) >= 0;) {
        char *home = process ? platform_process_variable(process, "HOME") : NULL;
        found = home && strcmp(home, own_home) == 0 ? process : 0;
        free(home);
    }
    closedir(list);
    return found;
}
