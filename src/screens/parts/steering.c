#include "screens/parts/steering.h"

#include "screens/parts/world_view.h"

/* The rules ignore these keys, which would leave the player wondering. */
static void explain_lack(struct playfield *playfield, enum action action)
{
    const struct carry *carry = &playfield->player->carry;
    int weapon = (int)action - ACTION_WEAPON_1;
    if (weapon >= 0 && weapon < WEAPON_COUNT && !(carry->weapons & (1 << weapon)))
        messages_say(&playfield->messages, UI_QUIET, "You have no %s yet",
                     text_words(weapon_names[weapon]).text);
    else if (action == ACTION_GRENADE && carry->ammo[AMMO_GRENADES] == 0)
        messages_say(&playfield->messages, UI_QUIET, "You have no grenades");
}

enum action steering_key(struct services *services, const struct input *input)
{
    if (input->type == INPUT_PASTED)
        return ACTION_NONE;
    const struct settings *settings = &services->profile.settings;
    enum action action = bindings_action(&settings->bindings, input);
    controls_key(services->controls, &settings->handling, action, input);
    if (input->type != INPUT_TYPED && input->type != INPUT_PRESS)
        return ACTION_NONE;
    explain_lack(&services->playfield, action);
    /* So that no choice of keys can shut a player out of the menu. */
    return input->key == KEYCODE_ESCAPE && action != ACTION_HELP ? ACTION_PAUSE : action;
}

struct command steering_command(struct services *services, microseconds due)
{
    const struct settings *settings = &services->profile.settings;
    const struct playfield *playfield = &services->playfield;
    struct outlook outlook =
        outlook_of(playfield->world, playfield->player, settings->field_of_view_degrees);
    struct command command = controls_command(services->controls, &settings->handling,
                                              playfield->world->tuning, &outlook, due);
    for (enum action action; (action = controls_take_action(services->controls)) != ACTION_NONE;)
        world_view_toggle(services, action);
    return command;
}
