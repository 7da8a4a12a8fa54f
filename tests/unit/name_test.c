/* Which names a player may take. */
#include <string.h>

#include "base/name.h"
#include "base/utf8.h"
#include "base/util.h"
#include "settings/settings.h"
#include "support/test.h"

/* Each was allowed once, so a settings file that has it still opens. */
static void expect_refused(const char *name, const char *words)
{
    struct problem problem = {""};
    if (name_check(name, &problem) || !strstr(problem.text, words))
        fail_msg("\"%s\" gives \"%s\"", name, problem.text);
    struct settings settings = {0};
    assert_true(setting_parse(&settings, SETTING_NAME, name, &problem));
    assert_string_equal(settings.name, name);
}

static void real_names_are_valid(void **state)
{
    (void)state;
    static const char *const names[] = {
        "Ann O'Neil-Roe", "Zoe\u0308",      "Nguye\u0302\u0303n",
        "Иван (мск)",     "Ἀλέξης",         "שָׂרָה",
        "علی\u200Cرضا",   "लक्ष्मी",          "ශ්\u200Dරී",
        "น้ำผึ้ง",           "김민준",         "\u1100\u1175\u11B7",
        "山田\u3000太郎", "葛\U000E0100城", "ᠮᠣ\u180Bᠩ",
        "❤\uFE0F",        "👩\u200D🚀",       "bot",
        "Abbot",          "Talbot (UK)",    "(bot) hunter",
        "Al (both)",
    };
    struct problem problem;
    for (int i = 0; i < COUNT(names); i++)
        if (!name_check(names[i], &problem))
            fail_msg("%s: %s", names[i], problem.text);
}

static void a_name_hides_nothing(void **state)
{
    (void)state;
    static const uint32_t codes[] = {
        0xA0,   0xAD,   0x34F,  0x115F, 0x1680, 0x180E, 0x2003, 0x200B, 0x200C,  0x200D,  0x202F,
        0x2060, 0x2800, 0x3000, 0x3164, 0xE000, 0xFE0F, 0xFEFF, 0xFFA0, 0x1D159, 0xE0041, 0xE0100};
    for (int i = 0; i < COUNT(codes); i++) {
        char name[NAME_SIZE] = "Ann";
        utf8_put(codes[i], name + 3);
        expect_refused(name, "cannot be seen");
        assert_false(name_check(name + 3, &(struct problem){""}));
    }
    expect_refused("\u0301Ann", "U+0301");
    expect_refused("علی\u200C\u200Cرضا", "U+200C");
}

static void a_name_does_not_end_like_the_bots_mark(void **state)
{
    (void)state;
    static const char *const names[] = {
        "(bot)",          "Ann (bot)",     "Ann(BOT) ", "Ann ( b o t ).",  "Ann [b0t]",
        "Ann (b\u043Et)", "Ann（ｂｏｔ）", "Ann (𝐛𝐨𝐭)", "Ann (bo\u0323t)", "Ann ❨Βοτ❩",
    };
    for (int i = 0; i < COUNT(names); i++)
        expect_refused(names[i], "(bot)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_names_are_valid),
        cmocka_unit_test(a_name_hides_nothing),
        cmocka_unit_test(a_name_does_not_end_like_the_bots_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
