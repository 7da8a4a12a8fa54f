#include "ui/messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/util.h"
#include "render/powers.h"
#include "ui/theme.h"

enum { LINE_TICKS = 4 * TICKS_PER_SECOND, OLDER_HINT_TICKS = 3 * TICKS_PER_SECOND };

void messages_say(struct messages *messages, ink color, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(messages->line.text, sizeof messages->line.text, format, arguments);
    va_end(arguments);
    messages->line.color = color;
    messages->line.ticks_left = LINE_TICKS;
}

void messages_announce(struct messages *messages, ink color, const char *text)
{
    struct message *hint = &messages->hint;
    if (strcmp(hint->text, text) != 0) {
        messages->older_hint = *hint;
        messages->older_hint.ticks_left = int_min(hint->ticks_left, OLDER_HINT_TICKS);
    }
    *hint = (struct message){.color = color, .ticks_left = 120 + 4 * (int)strlen(text)};
    snprintf(hint->text, sizeof hint->text, "%s", text);
}

struct phrase messages_key(const struct bindings *bindings, enum action action)
{
    /* In a sentence, these would read as its own punctuation. */
    static const char marks[] = ",.;:'";
    static const char *const mark_names[] = {"Comma", "Period", "Semicolon", "Colon", "Apostrophe"};
    struct phrase phrase = {"(no key)"};
    if (bindings->keys[action][0])
        key_spell(bindings->keys[action][0], phrase.text);
    const char *mark = strchr(marks, phrase.text[0]);
    return mark ? text_phrase("%s", mark_names[mark - marks]) : phrase;
}

static enum action action_in_braces(const char *text)
{
    struct span name = {text + 1, (int)strcspn(text + 1, "}")};
    for (enum action action = 0; action < ACTION_COUNT; action++)
        if (name.start[name.length] == '}' && span_is(name, action_name(action)))
            return action;
    return ACTION_NONE;
}

void messages_name_keys(const struct bindings *bindings, const char *text, char out[TEXT_SIZE])
{
    char *end = out;
    while (*text && end + sizeof(struct phrase) < out + TEXT_SIZE) {
        enum action action = *text == '{' ? action_in_braces(text) : ACTION_NONE;
        if (action == ACTION_NONE) {
            *end++ = *text++;
        } else {
            end = stpcpy(end, messages_key(bindings, action).text);
            text += strlen(action_name(action)) + 2;
        }
    }
    *end = '\0';
}

static void give_hint(struct messages *messages, const char *hint, const struct bindings *bindings,
                      bool key_releases)
{
    if (strncasecmp(hint, HINT_NO_RELEASES, strlen(HINT_NO_RELEASES)) == 0) {
        if (key_releases)
            return;
        hint += strlen(HINT_NO_RELEASES);
    }
    char text[TEXT_SIZE];
    messages_name_keys(bindings, hint + strspn(hint, " "), text);
    messages_announce(messages, UI_BRIGHT, text);
}

static void tell_of_pickup(struct messages *messages, enum kind kind, int amount)
{
    struct phrase name = text_words(kind_names[kind]);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "You have the %s", name.text);
    if (kind_is_key(kind))
        messages_announce(messages, theme_lock(kind_traits[kind].lock), text);
    else if (kind_is_power_up(kind))
        messages_announce(messages, power_ink(kind_traits[kind].power),
                          kind == KIND_FURY ? "Fury! You hit far harder"
                                            : "Shield! Nothing can hurt you");
    else if (kind == KIND_VEST)
        messages_say(messages, UI_ARMOUR, "+%d armour", amount);
    else if (kind_is_gun(kind))
        messages_say(messages, UI_INFO, "%s", text);
    else if (kind == KIND_COIN || kind == KIND_TREASURE)
        messages_say(messages, UI_GOLD, "%s +%d", text_title(kind_names[kind]).text, amount);
    else
        messages_say(messages, kind == KIND_HEALTH ? UI_GOOD : UI_TEXT, "+%d %s", amount,
                     name.text);
}

static void tell_of_lock(struct messages *messages, enum lock lock)
{
    char text[TEXT_SIZE] = "Sealed: it opens from somewhere else";
    if (lock != LOCK_NONE)
        snprintf(text, sizeof text, "Locked: find the %s key", lock_names[lock]);
    messages_announce(messages, theme_lock(lock), text);
}

static void tell_of_phase(struct messages *messages, enum kind boss, int phase)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "The %s is %s", text_title(kind_names[boss]).text,
             phase == BOSS_PHASES - 1 ? "in a frenzy" : "enraged");
    messages_announce(messages, UI_BAD, text);
}

static void tell_of(struct messages *messages, const struct event *event)
{
    switch (event->type) {
    case EVENT_PICKED_UP:
        tell_of_pickup(messages, event->kind, event->amount);
        break;
    case EVENT_DOOR_LOCKED:
        tell_of_lock(messages, event->lock);
        break;
    case EVENT_EMPTY:
        messages_say(messages, UI_BAD, "The %s is empty",
                     text_words(weapon_names[event->weapon]).text);
        break;
    case EVENT_PLAYER_HURT:
        messages_say(messages, UI_BAD, "%s -%d", text_title(kind_names[event->kind]).text,
                     event->amount);
        break;
    case EVENT_RESPAWNED:
    case EVENT_REVIVED:
        messages->line.ticks_left = 0; /* it was about the life before */
        break;
    case EVENT_POWER_FADING:
        messages_say(messages, UI_GOLD, "The %s is fading", kind_names[event->kind]);
        break;
    case EVENT_POWER_ENDED:
        messages_say(messages, UI_TEXT, "The %s is gone", kind_names[event->kind]);
        break;
    case EVENT_SECOND_WIND:
        messages_announce(messages, UI_GOOD, "Second wind! The next death is the last");
        break;
    case EVENT_SECRET:
        messages_announce(messages, UI_GOLD, "You found a secret!");
        break;
    case EVENT_CHANNEL:
        if (event->amount > 0)
            messages_say(messages, UI_INFO, "Somewhere, a door slides open");
        break;
    case EVENT_BOSS_PHASE:
        tell_of_phase(messages, event->kind, event->amount);
        break;
    default:
        break;
    }
}

/* A player is told of what they did, of what was done to them, and of what changes the level. */
static bool concerns(const struct event *event, entity player)
{
    if (event->type == EVENT_CHANNEL || event->type == EVENT_BOSS_PHASE)
        return true;
    bool done_to = event->type == EVENT_PLAYER_HURT || event->type == EVENT_REVIVED;
    return player == (done_to ? event->target : event->source);
}

static void age(struct message *message)
{
    message->ticks_left -= message->ticks_left > 0;
}

void messages_follow(struct messages *messages, const struct world *world,
                     const struct player *player, const struct bindings *bindings,
                     bool key_releases)
{
    for (int index = 0; index < world->event_count; index++) {
        const struct event *event = &world->events[index];
        if (!concerns(event, player_entity(world, player)))
            continue;
        if (event->type == EVENT_HINT)
            give_hint(messages, world->level->zones[event->zone].hint, bindings, key_releases);
        tell_of(messages, event);
    }
    age(&messages->line);
    age(&messages->older_hint);
    age(&messages->hint);
}

static int draw_hint(const struct message *hint, struct box cells, struct canvas *canvas)
{
    return hint->ticks_left > 0
               ? text_draw_wrapped(canvas, cells, hint->text, hint->color, UI_BLACK)
               : 0;
}

int messages_draw_hint(const struct messages *messages, struct box view, struct canvas *canvas)
{
    view.height = int_max(view.height / 5, 1);
    int older_rows = draw_hint(&messages->older_hint, view, canvas);
    view.top += older_rows;
    return older_rows + draw_hint(&messages->hint, view, canvas);
}
