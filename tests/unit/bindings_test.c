#include "support/test.h"

#include "base/util.h"
#include "input/bindings.h"

static enum action placed(const struct bindings *bindings, uint32_t key, uint32_t physical)
{
    return bindings_action(bindings, &(struct input){.key = key,
                                                     .physical = physical,
                                                     .non_latin = key >= 128 && key < KEYCODE_UP});
}

static enum action typed(const struct bindings *bindings, uint32_t key)
{
    return placed(bindings, key, key);
}

static void the_default_keys_are_the_documented_ones(void **state)
{
    (void)state;
    struct bindings bindings = bindings_preset(PRESET_QWERTY);
    const char in_action_order[] = "wsadjluox egzqf1234567mp?\t0t";
    assert_int_equal(sizeof in_action_order - 1, ACTION_COUNT);
    for (int action = 0; action < ACTION_COUNT; action++)
        assert_int_equal(typed(&bindings, (uint32_t)in_action_order[action]), action);
    assert_int_equal(typed(&bindings, 'i'), ACTION_FORWARD);
    assert_int_equal(typed(&bindings, 'k'), ACTION_BACK);
    assert_int_equal(typed(&bindings, 'c'), ACTION_NONE);
    assert_int_equal(typed(&bindings, 0), ACTION_NONE);
}

static void every_preset_is_whole_and_needs_no_arrows(void **state)
{
    (void)state;
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        struct bindings bindings = bindings_preset(preset);
        for (int action = 0; action < ACTION_COUNT; action++) {
            bool plain = false;
            for (int i = 0; i < KEYS_PER_ACTION && bindings.keys[action][i]; i++) {
                assert_int_equal(typed(&bindings, bindings.keys[action][i]), action);
                plain |= bindings.keys[action][i] < 128;
            }
            assert_true(plain);
        }
        assert_int_equal(typed(&bindings, KEYCODE_UP), ACTION_FORWARD);
        assert_int_equal(typed(&bindings, KEYCODE_RIGHT), ACTION_TURN_RIGHT);
        assert_int_equal(typed(&bindings, KEYCODE_ESCAPE), ACTION_PAUSE);
    }
}

static void the_default_keys_go_by_place_where_it_is_told(void **state)
{
    (void)state;
    struct bindings bindings = bindings_preset(PRESET_QWERTY);
    assert_int_equal(placed(&bindings, 'z', 'w'), ACTION_FORWARD);
    assert_int_equal(placed(&bindings, 'w', 'z'), ACTION_SCOPE);
    assert_int_equal(placed(&bindings, '&', '1'), ACTION_WEAPON_1);
    assert_int_equal(placed(&bindings, 'm', ';'), ACTION_MAP);
    struct input azerty_question = {.key = ',', .physical = 'm', .text = '?'};
    assert_int_equal(bindings_action(&bindings, &azerty_question), ACTION_HELP);
}

static void other_presets_and_own_keys_go_by_label(void **state)
{
    (void)state;
    struct bindings bindings = bindings_preset(PRESET_AZERTY);
    assert_int_equal(placed(&bindings, 'z', 'w'), ACTION_FORWARD);
    assert_int_equal(placed(&bindings, 'q', 'a'), ACTION_STRAFE_LEFT);
    bindings = bindings_preset(PRESET_VI);
    assert_int_equal(placed(&bindings, 'l', 'p'), ACTION_TURN_RIGHT);
    assert_int_equal(placed(&bindings, U'р', 'h'), ACTION_TURN_LEFT);
    bindings = bindings_preset(PRESET_QWERTY);
    bindings_assign(&bindings, ACTION_FIRE, 'a');
    assert_int_equal(placed(&bindings, 'a', 'q'), ACTION_FIRE);
    assert_int_not_equal(placed(&bindings, 'q', 'a'), ACTION_FIRE);
}

static void assigning_takes_the_key_and_drops_the_oldest(void **state)
{
    (void)state;
    struct bindings bindings = bindings_preset(PRESET_QWERTY);
    bindings_assign(&bindings, ACTION_FORWARD, 's');
    bindings_assign(&bindings, ACTION_FORWARD, 'x');
    bindings_assign(&bindings, ACTION_FORWARD, 'w');
    bindings_assign(&bindings, ACTION_FORWARD, '\001');
    const uint32_t forward[KEYS_PER_ACTION] = {'w', 'x', 's', KEYCODE_UP};
    const uint32_t back[KEYS_PER_ACTION] = {KEYCODE_DOWN, 'k'};
    assert_memory_equal(bindings.keys[ACTION_FORWARD], forward, sizeof forward);
    assert_memory_equal(bindings.keys[ACTION_BACK], back, sizeof back);
}

static void every_key_is_found_again_by_its_name(void **state)
{
    (void)state;
    int named = 0;
    for (uint32_t key = 0; key < KEYCODE_F1 + FUNCTION_KEY_COUNT; key++) {
        if (key == 0x3000)
            key = KEYCODE_UP;
        if (!key_is_bindable(key) || key_lower(key) != key)
            continue;
        char name[KEY_NAME_SIZE];
        key_spell(key, name);
        assert_int_equal(key_from_name(span_of(name)), key);
        named++;
    }
    assert_true(named > 1000);
    assert_int_equal(key_from_name(span_of("ESCAPE")), KEYCODE_ESCAPE);
    assert_int_equal(key_from_name(span_of("ww")), 0);
    assert_int_equal(key_from_name(span_of("\xC3")), 0);
    assert_int_equal(key_from_name(span_of("")), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_keys_are_the_documented_ones),
        cmocka_unit_test(every_preset_is_whole_and_needs_no_arrows),
        cmocka_unit_test(the_default_keys_go_by_place_where_it_is_told),
        cmocka_unit_test(other_presets_and_own_keys_go_by_label),
        cmocka_unit_test(assigning_takes_the_key_and_drops_the_oldest),
        cmocka_unit_test(every_key_is_found_again_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
