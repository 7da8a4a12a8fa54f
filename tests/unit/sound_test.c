/* The game's side of sound, heard through a FIFO. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "audio/effects.h"
#include "content/level/reader.h"
#include "content/tuning_reader.h"
#include "sound/cues.h"
#include "sound/sound.h"
#include "support/home.h"
#include "support/test.h"

static const char map[] = "map:\n"
                          "########################################\n"
                          "#......................................#\n"
                          "#...........#..........................#\n"
                          "#....>......#..........................X\n"
                          "#...........#..........................#\n"
                          "#...........#..........................#\n"
                          "#####-##################################\n"
                          "#......................................#\n"
                          "########################################\n";

static struct world world;
static struct home *home;
static const char *fifo;
static struct sound *sound;
static int reader;

static int start_world(void **state)
{
    (void)state;
    static struct level level;
    static struct tuning tuning;
    struct problem problem;
    struct source text;
    struct assets *assets = assets_open(NULL, &problem);
    if (!level_read((struct source){"map", map, sizeof map - 1}, &level, &problem) ||
        !assets_read(assets, "tuning.ini", &text, &problem) ||
        !tuning_read(text, &tuning, &problem))
        fail_msg("%s", problem.text);
    assets_close(assets);
    world_start(&world, world_setup_solo(&level, &tuning, SKILL_NORMAL, 1));
    return 0;
}

static void start_reading(void)
{
    reader = open(fifo, O_RDONLY | O_NONBLOCK);
    assert_true(reader >= 0);
}

static int open_sound(void **state)
{
    (void)state;
    home = home_new();
    fifo = home_path(home, "fifo");
    sound = sound_open(SOUND_AUTO, fifo, false);
    start_reading();
    return 0;
}

static int close_sound(void **state)
{
    (void)state;
    sound_close(sound);
    close(reader);
    home_free(home);
    return 0;
}

static const char *heard(void)
{
    static char text[1 << 17];
    ssize_t size = read(reader, text, sizeof text - 1);
    text[size > 0 ? size : 0] = '\0';
    return text;
}

/* In tiles from the player, who faces east. */
static struct event event_at(enum event_type type, int subject, double ahead, double right)
{
    struct point from = world.players[0].position;
    return (struct event){
        .type = type,
        .source = entity_of_seat(0),
        .target = entity_of_seat(0),
        .kind = subject,
        .position = {from.x + (fixed)(ahead * FIXED_ONE), from.y + (fixed)(right * FIXED_ONE)}};
}

static void happen(struct event event)
{
    world.events[0] = event;
    world.event_count = 1;
    sound_follow(sound, &world, 0);
}

static void fire(void)
{
    happen(event_at(EVENT_FIRED, WEAPON_PISTOL, 0, 0));
}

static struct cue explosion_at(double ahead, double right)
{
    struct event event = event_at(EVENT_EXPLOSION, 0, ahead, right);
    struct cue cue;
    assert_true(sound_cue_for(&world, world.players, &event, &cue));
    return cue;
}

static void pan_follows_the_bearing_and_loudness_the_distance(void **state)
{
    (void)state;
    assert_int_equal(explosion_at(0, 2).pan, 80);
    assert_int_equal(explosion_at(0, -2).pan, -80);
    assert_in_range(explosion_at(2, 2).pan, 55, 57);
    assert_int_equal(explosion_at(-3, 0).pan, 0);
    assert_int_equal(explosion_at(0, 0).pan, 0);
    world.players[0].facing = ANGLE_QUARTER;
    assert_int_equal(explosion_at(3, 0).pan, -80);
    world.players[0].facing = 0;

    assert_int_equal(explosion_at(3, 0).loudness, 100);
    assert_int_equal(explosion_at(5, 0).loudness, 80);
    struct event far = event_at(EVENT_EXPLOSION, 0, 30, 0);
    assert_false(sound_cue_for(&world, world.players, &far, &(struct cue){0}));
}

static void walls_and_shut_doors_muffle_all_but_themselves(void **state)
{
    (void)state;
    assert_false(explosion_at(6.5, 0).muffled);
    assert_true(explosion_at(8, 0).muffled);
    assert_int_equal(explosion_at(8, 0).loudness, 50 * 55 / 100);
    assert_false(explosion_at(0, 3).muffled);
    assert_true(explosion_at(0, 4).muffled);
}

static void another_player_is_heard_from_where_they_stand_or_not_at_all(void **state)
{
    (void)state;
    struct cue cue;
    struct event event = event_at(EVENT_FIRED, WEAPON_PISTOL, 0, -2);
    world.players[1].position = event.position;
    assert_true(sound_cue_for(&world, &world.players[0], &event, &cue) && cue.pan == 0);
    event.source = entity_of_seat(1);
    assert_true(sound_cue_for(&world, &world.players[0], &event, &cue) && cue.pan == -80);
    event.type = EVENT_PICKED_UP;
    event.kind = KIND_COIN;
    assert_false(sound_cue_for(&world, &world.players[0], &event, &cue));
    assert_true(sound_cue_for(&world, &world.players[1], &event, &cue));

    event = event_at(EVENT_PLAYER_HURT, KIND_GUARD, 0, 2);
    event.source = NOBODY;
    event.target = entity_of_seat(1);
    assert_true(sound_cue_for(&world, &world.players[0], &event, &cue) && cue.pan == -80);
    assert_true(sound_rings_for(&event, entity_of_seat(1)));
    assert_false(sound_rings_for(&event, entity_of_seat(0)));
    event.type = EVENT_PLAYER_DIED;
    assert_true(sound_cue_for(&world, &world.players[0], &event, &cue) && cue.pan == -80);
    assert_string_equal(cue.name, "soldier-death");
    assert_true(sound_cue_for(&world, &world.players[1], &event, &cue));
    assert_string_equal(cue.name, "tune-death");
    event.source = entity_of_seat(0);
    assert_true(sound_cue_for(&world, &world.players[0], &event, &cue) && cue.loudness == 100);
    assert_string_equal(cue.name, "frag");
}

static bool can_happen(enum event_type type, int subject)
{
    switch (type) {
    case EVENT_FIRED:
        return subject < WEAPON_COUNT;
    case EVENT_SCOPE:
        return subject <= true;
    case EVENT_ENEMY_ALERT:
        return kind_is_enemy(subject);
    case EVENT_ENEMY_WIND_UP:
    case EVENT_ENEMY_ATTACK:
        return kind_is_enemy(subject) && subject != KIND_SCAVENGER;
    case EVENT_BOSS_PHASE:
        return kind_is_boss(subject);
    case EVENT_ACTOR_DIED:
        return kind_is_enemy(subject) || subject == KIND_NEST;
    default:
        return true;
    }
}

static void mark_heard(bool *used)
{
    const char *text = heard();
    const struct sound_effect *effect = effect_find((struct span){text, (int)strcspn(text, " ")});
    if (!effect)
        fail_msg("no effect for \"%s\", of event %d", text, world.events[0].type);
    used[effect - effects] = true;
}

static void every_event_has_an_effect_and_every_effect_a_use(void **state)
{
    (void)state;
    bool *used = test_calloc(effect_count, sizeof *used);
    sound_note_key(sound);
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        for (int subject = 0; subject < KIND_COUNT; subject++) {
            if (can_happen(type, subject)) {
                struct event event = event_at(type, subject, 2, 0);
                event.amount = subject % FORM_COUNT;
                happen(event);
                mark_heard(used);
            }
        }
    }
    struct event kill = event_at(EVENT_PLAYER_DIED, KIND_PLAYER, 2, 0);
    kill.target = entity_of_seat(1);
    happen(kill);
    mark_heard(used);
    for (int jingle = 0; jingle < JINGLE_COUNT; jingle++) {
        sound_play(sound, jingle);
        mark_heard(used);
    }
    for (int i = 0; i < effect_count; i++)
        if (!used[i])
            fail_msg("nothing plays %s", effects[i].name);
    test_free(used);
}

static void nothing_sounds_before_the_first_key(void **state)
{
    (void)state;
    fire();
    sound_play(sound, JINGLE_VICTORY);
    assert_string_equal(heard(), "");
    sound_note_key(sound);
    fire();
    assert_string_equal(heard(), "pistol 100 0\n");
    assert_null(sound_take_failure(sound));
}

static void like_events_of_a_tick_sound_once_as_the_loudest(void **state)
{
    (void)state;
    sound_note_key(sound);
    for (int i = 0; i < WORLD_EVENT_LIMIT; i++)
        world.events[i] = event_at(EVENT_WALL_HIT, 0, i == 50 ? 5 : 6, 0);
    world.event_count = WORLD_EVENT_LIMIT;
    sound_follow(sound, &world, 0);
    assert_string_equal(heard(), "hit-wall 80 0\n");
}

static void volume_mute_and_mode_take_hold_at_once(void **state)
{
    (void)state;
    sound_note_key(sound);
    for (int percent = 0; percent <= 50; percent += 50) {
        sound_set_volume(sound, percent);
        fire();
    }
    assert_true(sound_toggle_mute(sound));
    fire();
    assert_string_equal(heard(), "pistol 25 0\nhush 0 0\n");
    assert_false(sound_toggle_mute(sound));
    sound_set_mode(sound, SOUND_OFF);
    fire();
    assert_true(read(reader, (char[1]){0}, 1) < 0); /* nothing, and not the end either */
    sound_set_mode(sound, SOUND_ON);
    fire();
    assert_string_equal(heard(), "pistol 25 0\n");
}

static void assert_fails_once(const char *reason)
{
    for (int i = 0; i < 10000; i++)
        fire();
    const char *failure = sound_take_failure(sound);
    assert_non_null(failure);
    assert_non_null(strstr(failure, reason));
    fire();
    assert_null(sound_take_failure(sound));
}

static void a_reader_may_be_late_slow_or_gone(void **state)
{
    (void)state;
    sound_note_key(sound);
    close(reader);
    assert_fails_once("nothing reads it");
    start_reading();
    assert_fails_once("stalled");
    size_t backlog = strlen(heard()), line = strlen("pistol 100 0\n");
    assert_in_range(backlog, line, sysconf(_SC_PAGESIZE));
    assert_int_equal(backlog % line, 0);
    close(reader);
    fire();
    start_reading();
    fire();
    assert_string_equal(heard(), "pistol 100 0\n");
    close(reader);
    assert_fails_once("its reader has gone");
    start_reading();
}

static void reopen(enum sound_mode mode, const char *path, bool hosted)
{
    sound_close(sound);
    sound = sound_open(mode, path, hosted);
    sound_note_key(sound);
}

static void a_path_that_is_no_fifo_is_left_alone(void **state)
{
    (void)state;
    reopen(SOUND_AUTO, home_write(home, "notes", "precious"), false);
    assert_fails_once("notes: not a FIFO");
    assert_string_equal(home_read(home, "notes"), "precious");
    reopen(SOUND_AUTO, home_path(home, "no/such"), false);
    assert_fails_once("no/such: No such file");
}

static void a_guest_reaches_no_pipe_and_no_device(void **state)
{
    (void)state;
    reopen(SOUND_ON, fifo, true);
    assert_fails_once("only the bell");
    assert_string_equal(heard(), "");
}

static void the_bell_rings_for_wounds_at_most_once_a_second(void **state)
{
    (void)state;
    reopen(SOUND_BELL, NULL, true);
    fire();
    assert_false(sound_take_bell(sound));
    int rings = 0;
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        if (tick == 3 * TICKS_PER_SECOND)
            sound_toggle_mute(sound);
        happen(event_at(EVENT_PLAYER_HURT, KIND_GUARD, 1, 0));
        rings += sound_take_bell(sound);
    }
    assert_int_equal(rings, 3);
}

#define WITH_SOUND(test) cmocka_unit_test_setup_teardown(test, open_sound, close_sound)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pan_follows_the_bearing_and_loudness_the_distance),
        cmocka_unit_test(walls_and_shut_doors_muffle_all_but_themselves),
        cmocka_unit_test(another_player_is_heard_from_where_they_stand_or_not_at_all),
        WITH_SOUND(every_event_has_an_effect_and_every_effect_a_use),
        WITH_SOUND(nothing_sounds_before_the_first_key),
        WITH_SOUND(like_events_of_a_tick_sound_once_as_the_loudest),
        WITH_SOUND(volume_mute_and_mode_take_hold_at_once),
        WITH_SOUND(a_reader_may_be_late_slow_or_gone),
        WITH_SOUND(a_path_that_is_no_fifo_is_left_alone),
        WITH_SOUND(a_guest_reaches_no_pipe_and_no_device),
        WITH_SOUND(the_bell_rings_for_wounds_at_most_once_a_second),
    };
    return cmocka_run_group_tests(tests, start_world, NULL);
}
