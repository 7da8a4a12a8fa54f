/* Keyboards with no Latin letters, through the decoder, the bindings and the menus' keys. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "ui/field.h"
#include "ui/menu.h"

struct keys {
    struct input inputs[32];
    int count;
};

static void keep(void *context, const struct input *input)
{
    struct keys *keys = context;
    assert_true(keys->count < COUNT(keys->inputs));
    keys->inputs[keys->count++] = *input;
}

static struct keys type(const char *text)
{
    struct keys keys = {0};
    struct decoder *decoder = decoder_create();
    decoder_feed(decoder, (const uint8_t *)text, strlen(text), SECOND, keep, &keys);
    free(decoder);
    return keys;
}

static struct input last_of(const char *text)
{
    struct keys keys = type(text);
    return keys.inputs[keys.count - 1];
}

static enum action action_of(const struct bindings *bindings, const char *text)
{
    struct input input = last_of(text);
    return bindings_action(bindings, &input);
}

static void letters_act_by_their_place_with_any_preset(void **state)
{
    (void)state;
    static const char *const wasdeqg[] = {
        "цфывуйп",
        "ЦФЫВУЙП",
        "цфівуйп",
        "ЦФІВУЙП",
        "њасдељг",
        "ςασδε;γ",
        "ςΑΣΔΕ:Γ",
        "'\u05E9\u05D3\u05D2\u05E7/\u05E2",
        "\u0635\u0634\u0633\u064A\u062B\u0636\u0644",
        "\u0635\u0634\u0633\u06CC\u062B\u0636\u0644",
        "ㅈㅁㄴㅇㄷㅂㅎ",
        "ㅉㅁㄴㅇㄸㅃㅎ",
        "ไฟหกำๆเ",
        "ไฤฆฏฎ๐ฌ",
        "წასდექგ",
    };
    const enum action actions[] = {ACTION_FORWARD,      ACTION_STRAFE_LEFT, ACTION_BACK,
                                   ACTION_STRAFE_RIGHT, ACTION_USE,         ACTION_NEXT_WEAPON,
                                   ACTION_GRENADE};
    for (enum preset preset = 0; preset < PRESET_COUNT; preset++)
        for (int i = 0; i < COUNT(wasdeqg); i++) {
            struct bindings bindings = bindings_preset(preset);
            struct keys keys = type(wasdeqg[i]);
            assert_int_equal(keys.count, COUNT(actions));
            for (int at = 0; at < keys.count; at++)
                /* AZERTY and Dvorak bind some punctuation, and a key's own binding comes first. */
                if (preset == PRESET_QWERTY || preset == PRESET_VI || keys.inputs[at].key >= 128)
                    assert_int_equal(bindings_action(&bindings, &keys.inputs[at]), actions[at]);
        }
}

static void a_shared_character_goes_by_the_letters_before_it(void **state)
{
    (void)state;
    struct bindings bindings = bindings_preset(PRESET_QWERTY);
    assert_int_equal(action_of(&bindings, "д"), ACTION_TURN_RIGHT);
    assert_int_equal(action_of(&bindings, "њд"), ACTION_STRAFE_RIGHT);
    assert_int_equal(action_of(&bindings, "њыд"), ACTION_TURN_RIGHT);
    assert_int_equal(action_of(&bindings, "ไ/"), ACTION_WEAPON_1 + 1);
    assert_int_equal(action_of(&bindings, "ц?"), ACTION_HELP);
    assert_int_equal(action_of(&bindings, "\u061F"), ACTION_HELP);
    const char *const latin[] = {";", "/", "w'", "ςw;", "é", "語"};
    for (int i = 0; i < COUNT(latin); i++)
        assert_int_equal(action_of(&bindings, latin[i]), ACTION_NONE);
}

static void the_players_own_bindings_come_first(void **state)
{
    (void)state;
    struct bindings bindings = bindings_preset(PRESET_QWERTY);
    bindings_assign(&bindings, ACTION_FIRE, U'ц');
    bindings_assign(&bindings, ACTION_SCOPE, U'й');
    bindings_assign(&bindings, ACTION_USE, 'w');
    assert_int_equal(action_of(&bindings, "Ц"), ACTION_FIRE);
    assert_int_equal(action_of(&bindings, "ς"), ACTION_USE);
    assert_int_equal(action_of(&bindings, "\u05E9'"), ACTION_USE);
    struct input input = last_of("й");
    assert_false(menu_is_quit(&bindings, &input));
}

static void menus_go_by_place_and_names_by_letter(void **state)
{
    (void)state;
    struct bindings bindings = bindings_preset(PRESET_QWERTY);
    struct keys keys = type("Ыйц");
    assert_int_equal(menu_key_of(&bindings, &keys.inputs[0]), MENU_DOWN);
    assert_true(menu_is_quit(&bindings, &keys.inputs[1]));
    struct field field = {""};
    for (int i = 0; i < keys.count; i++)
        assert_true(field_edit(&field, &keys.inputs[i]));
    assert_string_equal(field.text, "Ыйц");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_act_by_their_place_with_any_preset),
        cmocka_unit_test(a_shared_character_goes_by_the_letters_before_it),
        cmocka_unit_test(the_players_own_bindings_come_first),
        cmocka_unit_test(menus_go_by_place_and_names_by_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
