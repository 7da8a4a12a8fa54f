#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "base/util.h"
#include "input/key.h"

#define KITTY_ON "\033[?15u"

/* Inputs are written down as words, such as "W=w +Left -Left answer". */
static struct {
    struct decoder *decoder;
    microseconds now;
    char words[512];
} heard;

static void write_down(void *context, const struct input *input)
{
    (void)context;
    static const char *const marks[] = {
        [INPUT_TYPED] = "",          [INPUT_PRESS] = "+",
        [INPUT_REPEAT] = "*",        [INPUT_RELEASE] = "-",
        [INPUT_PASTED] = "pasted",   [INPUT_ANSWER] = "answer",
        [INPUT_KITTY] = "kitty",     [INPUT_FOCUS_IN] = "in",
        [INPUT_FOCUS_OUT] = "out",   [INPUT_INTERRUPT] = "interrupt",
        [INPUT_SUSPEND] = "suspend", [INPUT_REDRAW] = "redraw",
        [INPUT_REPLY] = "reply:"};
    char key[KEY_NAME_SIZE] = "", physical[KEY_NAME_SIZE] = "", text[8] = "";
    if (input->type <= INPUT_RELEASE)
        key_spell(input->key, key);
    if (input->type <= INPUT_RELEASE && input->physical != input->key)
        key_spell(input->physical, physical);
    if (input->text > ' ' && input->type != INPUT_RELEASE)
        utf8_put(input->text, text);
    size_t used = strlen(heard.words);
    snprintf(heard.words + used, sizeof heard.words - used, "%s%s%s%s%s%s%s", used ? " " : "",
             marks[input->type], input->reply ? input->reply : key, *physical ? "@" : "", physical,
             *text ? "=" : "", text);
    assert_int_equal(input->time, heard.now);
}

static void start(void)
{
    free(heard.decoder);
    heard.decoder = decoder_create();
    heard.now = SECOND;
    heard.words[0] = '\0';
}

static void feed_bytes(const char *bytes, size_t size)
{
    decoder_feed(heard.decoder, (const uint8_t *)bytes, size, heard.now, write_down, NULL);
}

static void feed(const char *bytes)
{
    feed_bytes(bytes, strlen(bytes));
}

/* Wakes at the deadline, as the loop does. */
static void pass(int milliseconds)
{
    microseconds end = heard.now + milliseconds * MILLISECOND;
    if (decoder_deadline(heard.decoder) <= end) {
        heard.now = decoder_deadline(heard.decoder);
        feed("");
    }
    heard.now = end;
}

static const struct {
    const char *bytes, *words;
} streams[] = {
    {"w W?", "W=w Space W=W ?=?"},
    {"\r\n\t\177\b", "Enter Tab Backspace Backspace"},
    {"\r\r\n\r\n\n\rw\n", "Enter Enter Enter Enter Enter W=w Enter"},
    {"\003\032\014", "interrupt suspend redraw"},
    {"éÉЖ語🙂", "É=é É=É Ж@:=Ж 語=語 🙂=🙂"},
    {"\xC3w\x80\xFF\xED\xA0\x80\xE0\x80\x80s", "W=w S=s"},
    {"\033[A\033[B\033[C\033[D", "Up Down Right Left"},
    {"\033OA\033OB\033OC\033OD", "Up Down Right Left"},
    {"\033[1;2D\033[1;5C\033[1;3A\033O5B\033O1;2D", "Left Right Up Down Left"},
    {"\033[a\033[d\033Ob\033Oc", "Up Left Down Right"},
    {"\033[H\033OF\033[1~\033[4~\033[7~\033[8~", "Home End Home End Home End"},
    {"\033[2~\033[3;5~\033[5$\033[6^\033[3@", "Insert Delete PageUp PageDown Delete"},
    {"\033OP\033OR\033[1;2S\033[11~\033[15~\033[24~\033[23$", "F1 F3 F4 F1 F5 F12 F11"},
    {"\033[[A\033[[Ew\033[G", "F1 F5 W=w"},
    {"\033OM\033Oq\033[Z", "Enter 1=1 Tab"},
    {"\033w\033é\033 ", "W=w É=é Space"},
    {"\033\033[0n\033\033[D", "Esc answer Esc Left"},
    {"\033[0nw\033[I\033[O", "answer W=w in out"},
    {"\033[27;5;99~\033[27;2;87~\033[119;5u", "interrupt W=W W"},
    {"\033[?62;4c\033[1;80R\033[?2026;2$y\033[>41;379;0c\033[3n\033[99~w",
     "reply:[?62;4c reply:[1;80R reply:[?2026;2$y reply:[>41;379;0c reply:[3n W=w"},
    {"\033[1;1R\033[8;24;80t\033P1$r0;38:2::1:2:3m\033\\",
     "reply:[1;1R reply:[8;24;80t reply:P1$r0;38:2::1:2:3m"},
    {"\033[<0;12;7M\033[M wsd", "D=d"},
    {"\033]11;rgb:00/00/00\aw\033P>|XTerm(379)\033\\s\033_Gi=1;OK\033\\",
     "reply:]11;rgb:00/00/00 W=w reply:P>|XTerm(379) S=s reply:_Gi=1;OK"},
    {"\033]never ended\033[0n\033[1;\033[D\033[1\003", "answer Left interrupt"},
    {"\033[99999999999999999999u\033[1114200u\033[55296uw", "W=w"},
    {"\033[200~qé\r\003\033[A\033[0n\033[201~q", "pasted=q pasted=é answer Q=q"},
    {KITTY_ON "\033[119u\033[119;1:2u\033[119;1:3u", "kitty +W=w *W=w -W"},
    {KITTY_ON "\033[D\033[1;1:2D\033[1;1:3D", "kitty +Left *Left -Left"},
    {KITTY_ON "\033[122::119u\033[1094::119u", "kitty +Z@W=z +Ц@W=ц"},
    {KITTY_ON "\033[119;65u\033[119;193:3u\033[1;129D", "kitty +W=W -W +Left"},
    {KITTY_ON "\033[57441;2u\033[47:63;2u\033[119:87;66u\033[57358u", "kitty +Shift +/=? +W=w"},
    {KITTY_ON "\033[57448;5u\033[57443;7u\033[57444;15u\033[57442;1:3u", "kitty +Ctrl +Alt -Ctrl"},
    {KITTY_ON "\033[27u\033[13u\033[32u\033[13~", "kitty +Esc +Enter +Space +F3"},
    {KITTY_ON "\033[57400;129u\033[57414u\033[57417u\033[57426u",
     "kitty +1=1 +Enter +Left +Delete"},
    {KITTY_ON "\033[99;5u\033[99;69u\033[1089::99;5u", "kitty interrupt interrupt interrupt"},
    {KITTY_ON "\033[122;133u\033[122;5:3u\033[108;5u", "kitty suspend -Z redraw"},
    {KITTY_ON "\033[?0u\033[D", "kitty kitty Left"},
    {KITTY_ON "w\033[D", "kitty W=w Left"},
    {KITTY_ON "\033[D\033[1;1:3Dw\033[D", "kitty +Left -Left W=w +Left"},
    {KITTY_ON "\033[119u\033[119;1:3uw\033[D", "kitty +W=w -W W=w Left"},
    {KITTY_ON "\033[39u\033[1094u", "kitty +'=' +Ц@W=ц"},
    {"\033[?1u\033[D", "kitty Left"},
};

static void streams_decode_the_same_in_pieces_of_any_size(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(streams); i++) {
        int size = (int)strlen(streams[i].bytes);
        for (int piece = size; piece >= 1; piece--) {
            start();
            for (int at = 0; at < size; at += piece, pass(5))
                feed_bytes(streams[i].bytes + at, (size_t)int_min(piece, size - at));
            assert_string_equal(heard.words, streams[i].words);
            assert_true(decoder_deadline(heard.decoder) == NEVER);
        }
    }
}

static void an_enter_of_two_bytes_counts_once_however_late_the_second(void **state)
{
    (void)state;
    start();
    feed_bytes("\r\0\r", 3);
    pass(500);
    feed_bytes("\0\r", 2);
    pass(500);
    feed("\n\r");
    assert_string_equal(heard.words, "Enter Enter Enter Enter");
    pass(2000);
    feed_bytes("\0", 1);
    assert_string_equal(heard.words, "Enter Enter Enter Enter Space");
}

static void releases_are_believed_until_the_terminal_falls_short(void **state)
{
    (void)state;
    const struct {
        const char *bytes;
        bool releases;
    } cases[] = {
        {"w", false},
        {"\033[?0u\r", true},
        {KITTY_ON "\033[119u\033[?0uw", true},
        {"\033[?0u\033[?1u\033[?0u", false},
        {KITTY_ON "\033[1;1:3D \033[?0u", false},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        start();
        feed(cases[i].bytes);
        assert_int_equal(decoder_has_releases(heard.decoder), cases[i].releases);
    }
}

static void a_lone_escape_is_a_key_within_50_ms(void **state)
{
    (void)state;
    start();
    feed("\033");
    assert_string_equal(heard.words, "");
    pass(50);
    assert_string_equal(heard.words, "Esc");
    feed("[");
    feed("w");
    assert_string_equal(heard.words, "Esc [=[ W=w");
}

static void an_awaited_answer_survives_a_slow_link(void **state)
{
    (void)state;
    start();
    decoder_expect_answer(heard.decoder, true);
    for (const char *byte = "\033[0n"; *byte; byte++, pass(900))
        feed_bytes(byte, 1);
    assert_string_equal(heard.words, "answer");
}

static void an_escape_while_an_answer_is_awaited_is_still_a_key(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"\033[0n", "Esc answer"}, {"P", "Esc P=P"}, {"O", "Esc O=O"}};
    for (int i = 0; i < COUNT(cases); i++) {
        start();
        decoder_expect_answer(heard.decoder, true);
        feed("\033");
        pass(100);
        feed(cases[i][0]);
        assert_string_equal(heard.words, cases[i][1]);
    }
}

static void a_stall_inside_an_answer_leaves_no_stray_letters(void **state)
{
    (void)state;
    for (size_t cut = 1; cut < 4; cut++) {
        start();
        feed_bytes("\033[0n", cut);
        pass(5000);
        feed(&"\033[0n"[cut]);
        assert_string_equal(heard.words, cut == 1 ? "Esc answer" : "answer");
    }
}

static void a_stall_inside_a_string_reply_leaves_no_stray_letters(void **state)
{
    (void)state;
    const char *reply = "\033P>|WezTerm\033\\";
    for (size_t cut = 1; cut < strlen(reply); cut++) {
        start();
        decoder_expect_answer(heard.decoder, true);
        feed_bytes(reply, cut);
        pass(cut < 4 ? 900 : 5000);
        feed(reply + cut);
        assert_string_equal(heard.words, "reply:P>|WezTerm");
    }
}

static void a_late_reader_does_not_make_an_answer_into_an_escape(void **state)
{
    (void)state;
    start();
    feed("\033");
    heard.now += SECOND;
    feed("[0n");
    assert_string_equal(heard.words, "answer");
}

static void huge_sequences_are_swallowed_whole(void **state)
{
    (void)state;
    const char *const ends[][2] = {{"\033[", "A"}, {"\033]", "\a"}, {"\033P", "\033\\"}};
    for (int i = 0; i < COUNT(ends); i++) {
        start();
        feed(ends[i][0]);
        for (int count = 0; count < 100000; count++)
            feed("1;");
        feed(ends[i][1]);
        feed("w");
        assert_string_equal(heard.words, "W=w");
    }
}

static void keys_work_again_after_anything_that_never_ends(void **state)
{
    (void)state;
    const char *const starts[] = {"\033[1;", "\033O", "\033P", "\033]x\033", "\033[200~", "\xE8"};
    for (int i = 0; i < COUNT(starts); i++) {
        start();
        feed(starts[i]);
        pass(10000);
        feed("w");
        assert_string_equal(heard.words, "W=w");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(streams_decode_the_same_in_pieces_of_any_size),
        cmocka_unit_test(an_enter_of_two_bytes_counts_once_however_late_the_second),
        cmocka_unit_test(releases_are_believed_until_the_terminal_falls_short),
        cmocka_unit_test(a_lone_escape_is_a_key_within_50_ms),
        cmocka_unit_test(an_awaited_answer_survives_a_slow_link),
        cmocka_unit_test(an_escape_while_an_answer_is_awaited_is_still_a_key),
        cmocka_unit_test(a_stall_inside_an_answer_leaves_no_stray_letters),
        cmocka_unit_test(a_stall_inside_a_string_reply_leaves_no_stray_letters),
        cmocka_unit_test(a_late_reader_does_not_make_an_answer_into_an_escape),
        cmocka_unit_test(huge_sequences_are_swallowed_whole),
        cmocka_unit_test(keys_work_again_after_anything_that_never_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
