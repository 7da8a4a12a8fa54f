/* A match's small parts: the queue of commands, chat's text, words and the folder of journals. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/platform.h"
#include "base/utf8.h"
#include "base/util.h"

#include "match/archive.h"
#include "match/chat.h"
#include "match/process/command_queue.h"
#include "match/word.h"
#include "support/fresh_home.h"
#include "support/test.h"

enum { TURN_LIMIT = 600 };

struct command_sums {
    int turn, uses, weapons, fire_presses, strafe_presses;
    struct command last;
};

static void add_up(struct command_sums *sums, struct command command)
{
    sums->turn += command.turn;
    sums->uses += (command.buttons & BUTTON_USE) != 0;
    sums->weapons += command.weapon;
    sums->fire_presses += (command.buttons & ~sums->last.buttons & BUTTON_FIRE) != 0;
    sums->strafe_presses += command.strafe && !sums->last.strafe;
    sums->last = command;
}

static struct command next_command(struct random *random, struct command command)
{
    if (random_between(random, 0, 9) == 0)
        command.turn = (int16_t)(random_between(random, -1, 1) * random_between(random, 0, 480));
    command.strafe = random_between(random, 0, 19) == 0 ? COMMAND_FULL : 0;
    command.buttons = (random_between(random, 0, 19) == 0 ? BUTTON_FIRE : 0) |
                      (random_between(random, 0, 19) == 0 ? BUTTON_USE : 0);
    command.weapon = random_between(random, 0, 39) == 0;
    return command;
}

static void jitter_eats_no_tap_and_no_turn(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct random random = random_start(seed, 0);
        struct command_queue queue = {0};
        struct command_sums sent = {0}, played = {0};
        for (int tick = 0, owed = 0; tick < 640; tick++) {
            owed += tick < 600;
            bool arrives = owed >= COMMAND_GUESS_TICKS + 1 || random_between(&random, 0, 1);
            for (; arrives && owed > 0; owed--) {
                add_up(&sent, next_command(&random, sent.last));
                command_queue_add(&queue, (struct queued_command){sent.last, tick});
            }
            struct command command = command_queue_take(&queue, TURN_LIMIT).command;
            assert_true(abs(command.turn) <= TURN_LIMIT);
            add_up(&played, command);
        }
        assert_memory_equal(&played, &sent, offsetof(struct command_sums, last));
    }
}

static void a_held_key_is_held_through_a_gap_and_the_delay_is_made_up(void **state)
{
    (void)state;
    struct command_queue queue = {0};
    const struct queued_command walk = {{.forward = COMMAND_FULL}, 0};
    static const int arrivals[] = {1, 0, 0, 3, 1, 1};
    for (int tick = 0; tick < COUNT(arrivals); tick++) {
        for (int i = 0; i < arrivals[tick]; i++)
            command_queue_add(&queue, walk);
        assert_int_equal(command_queue_take(&queue, TURN_LIMIT).command.forward, COMMAND_FULL);
        assert_int_equal(queue.count, 0);
    }
    for (int tick = 0; tick < COMMAND_GUESS_TICKS; tick++)
        command_queue_take(&queue, TURN_LIMIT);
    assert_int_equal(command_queue_take(&queue, TURN_LIMIT).command.forward, 0);
}

static void any_bytes_make_one_short_line_of_text(void **state)
{
    (void)state;
    char line[CHAT_SIZE];
    assert_false(chat_clean(" \t\r\n ", line));
    assert_true(chat_clean("  héllo\xE2\x80\xAE\x9B there \n", line));
    assert_string_equal(line, "héllo?? there");
    struct random random = random_start(1, 0);
    for (int round = 0; round < 2000; round++) {
        char typed[400] = "";
        for (size_t at = 0; at < sizeof typed - 8;)
            if (random_between(&random, 0, 1))
                typed[at++] = (char)random_between(&random, 1, 255);
            else
                at += utf8_put((uint32_t)random_between(&random, 0x2F0, 0x4E80 >> round % 5),
                               typed + at);
        assert_true(chat_clean(typed, line) && utf8_width(line) <= CHAT_COLUMNS);
        for (const char *next = line; *next;) {
            uint32_t code = utf8_next(&next);
            assert_true(code != UTF8_INVALID && utf8_code_width(code) >= 0);
        }
    }
}

static void a_word_is_read_as_people_type_it(void **state)
{
    (void)state;
    char word[WORD_SIZE];
    struct problem problem;
    assert_true(word_read(" To BUna ", word, &problem));
    assert_string_equal(word, "tobuna");
    static const char *const wrong[] = {"", "tobun", "tobunak", "tob1na", "../../"};
    for (int i = 0; i < COUNT(wrong); i++)
        assert_false(word_read(wrong[i], word, &problem));
}

static void wrong_words_are_limited_for_each_address(void **state)
{
    (void)state;
    struct problem problem;
    setenv("XDG_STATE_HOME", home_path(home, ""), 1);
    for (int i = 0; i < WORD_TRIES; i++) {
        assert_true(word_try("192.0.2.1", 1000, true, &problem));
        assert_false(word_try("192.0.2.1", 1000, false, &problem));
        assert_string_equal(problem.text, "No match has that word.");
    }
    assert_false(word_try("192.0.2.1", 1000 + WORD_RETRY_SECONDS - 1, true, &problem));
    assert_non_null(strstr(problem.text, "Too many"));
    assert_true(word_try("192.0.2.2", 1000, true, &problem));
    assert_true(word_try("192.0.2.1", 1000 + WORD_RETRY_SECONDS, true, &problem));
}

static void a_word_has_one_digest_in_an_account_and_another_elsewhere(void **state)
{
    (void)state;
    setenv("XDG_STATE_HOME", home_path(home, "ours"), 1);
    uint64_t ours = word_digest("tobuna");
    assert_int_equal(word_digest("tobuna"), ours);
    assert_int_not_equal(word_digest("tobuno"), ours);
    setenv("XDG_STATE_HOME", home_path(home, "theirs"), 1);
    assert_int_not_equal(word_digest("tobuna"), ours);
}

/* Only its two ends are a journal's. Each is newer than the one before. */
static const char *put_journal(enum game_mode mode, enum run_result result, int seconds, off_t size)
{
    static int number;
    char name[80];
    snprintf(name, sizeof name, "glyphfire/matches/%d.journal", ++number);
    const char *path = home_write(home, name, "");
    struct buffer head = {0}, tail = {0};
    format_put_header(&head, (struct header){JOURNAL_VERSION, .plan.mode = mode});
    format_put_mark(&tail, (struct mark){result, .ticks = seconds * TICKS_PER_SECOND});
    int file = open(path, O_WRONLY | O_CLOEXEC);
    assert_true(file_write_all(file, head.bytes, head.size));
    assert_int_equal(pwrite(file, tail.bytes, tail.size, size - (off_t)tail.size), tail.size);
    struct timespec time = {.tv_sec = 1000 + number};
    assert_int_equal(futimens(file, (struct timespec[]){time, time}), 0);
    close(file);
    free(head.bytes);
    free(tail.bytes);
    return path;
}

static void old_journals_go_by_count_and_by_size_within_their_kind(void **state)
{
    (void)state;
    setenv("XDG_DATA_HOME", home_path(home, ""), 1);
    const char *party = put_journal(MODE_COOP, RUN_UNFINISHED, 60, 200), *large[3],
               *brief[ARCHIVE_KEPT + 2];
    for (int i = 0; i < COUNT(large); i++)
        large[i] = put_journal(MODE_DEATHMATCH, RUN_WON, 300, (ARCHIVE_MIB << 20) / 2);
    put_journal(MODE_COOP, RUN_DIED, 300, ARCHIVE_MIB << 20);
    for (int i = 0; i < COUNT(brief); i++)
        brief[i] = put_journal(MODE_COOP, RUN_UNFINISHED, 59, 200);
    int held = open(brief[0], O_WRONLY | O_CLOEXEC);
    assert_true(platform_lock_file(held));
    archive_prune();
    assert_int_equal(access(party, F_OK), 0);
    for (int i = 0; i < COUNT(large); i++)
        assert_int_equal(access(large[i], F_OK) == 0, i != 0);
    for (int i = 0; i < COUNT(brief); i++)
        assert_int_equal(access(brief[i], F_OK) == 0, i != 1);
    close(held);
    assert_null(archive_path("../runs/a.journal"));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, home_set_up, home_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(jitter_eats_no_tap_and_no_turn),
        TEST(a_held_key_is_held_through_a_gap_and_the_delay_is_made_up),
        TEST(any_bytes_make_one_short_line_of_text),
        TEST(a_word_is_read_as_people_type_it),
        TEST(wrong_words_are_limited_for_each_address),
        TEST(a_word_has_one_digest_in_an_account_and_another_elsewhere),
        TEST(old_journals_go_by_count_and_by_size_within_their_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
