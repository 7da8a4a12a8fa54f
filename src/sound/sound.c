#include "sound/sound.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/address.h"
#include "base/memory.h"
#include "base/util.h"
#include "sound/cue_pipe.h"
#include "sound/cues.h"

enum { BELL_REST_TICKS = TICKS_PER_SECOND };

struct sound {
    enum sound_mode mode;
    const char *pipe_path;
    bool hosted;
    bool key_seen, muted;
    int volume_percent;
    bool cue_pipe_open, audible;
    struct cue_pipe pipe;
    bool bell_due;
    int bell_rest; /* ticks until it may ring again */
    const char *refusal;
};

static const struct cue jingles[JINGLE_COUNT] = {
    [JINGLE_MENU_MOVE] = {.name = "menu-move", .loudness = 100},
    [JINGLE_MENU_CHOOSE] = {.name = "menu-choose", .loudness = 100},
    [JINGLE_MENU_BACK] = {.name = "menu-back", .loudness = 100},
    [JINGLE_VICTORY] = {.name = "tune-victory", .loudness = 100},
    [JINGLE_ARENA_OVER] = {.name = "tune-exit", .loudness = 100},
    [JINGLE_CHAT] = {.name = "hint", .loudness = 100},
};

static bool is_asked_for(const struct sound *sound)
{
    return sound->mode == SOUND_ON || (sound->mode == SOUND_AUTO && sound->pipe_path);
}

/* Over SSH, a local synthesizer would play in the server room. */
static bool wants_pipe(const struct sound *sound)
{
    bool remote = address_is_remote();
    return !sound->hosted && (is_asked_for(sound) || (sound->mode == SOUND_AUTO && !remote));
}

static void close_pipe(struct sound *sound)
{
    if (sound->cue_pipe_open)
        cue_pipe_close(&sound->pipe);
    sound->cue_pipe_open = false;
}

struct sound *sound_open(enum sound_mode mode, const char *pipe_path, bool hosted)
{
    struct sound *sound = memory_new(1, sizeof *sound);
    *sound = (struct sound){
        .mode = SOUND_OFF, .pipe_path = pipe_path, .hosted = hosted, .volume_percent = 100};
    sound_set_mode(sound, mode);
    return sound;
}

void sound_close(struct sound *sound)
{
    close_pipe(sound);
    free(sound);
}

void sound_set_mode(struct sound *sound, enum sound_mode mode)
{
    if (mode == sound->mode)
        return;
    sound->mode = mode;
    sound->refusal =
        sound->hosted && mode == SOUND_ON ? "No sound: a hosted game has only the bell" : NULL;
    bool wanted = wants_pipe(sound);
    /* Closing a FIFO would end its reader, who could then never hear sound come back on. */
    if (!wanted && !sound->pipe_path)
        close_pipe(sound);
    if (wanted && !sound->cue_pipe_open) {
        cue_pipe_open(&sound->pipe, sound->pipe_path);
        sound->cue_pipe_open = true;
    }
    sound->audible = wanted;
}

void sound_note_key(struct sound *sound)
{
    sound->key_seen = true;
}

static bool is_listening(const struct sound *sound)
{
    return sound->key_seen && !sound->muted;
}

static bool is_playing(const struct sound *sound)
{
    return sound->audible && is_listening(sound) && sound->volume_percent > 0;
}

static void send_cue(struct sound *sound, struct cue cue)
{
    /* The ear takes the square for even steps. Rounding up keeps the lowest volume audible. */
    int square = sound->volume_percent * sound->volume_percent;
    cue.loudness = (cue.loudness * square + 9999) / 10000;
    cue_pipe_send(&sound->pipe, &cue);
}

/* Five pellets that land at once are one sound: the loudest. */
static int gather_cues(const struct world *world, const struct player *player,
                       struct cue cues[WORLD_EVENT_LIMIT])
{
    int count = 0;
    for (int i = 0; i < world->event_count; i++) {
        struct cue cue;
        if (!sound_cue_for(world, player, &world->events[i], &cue))
            continue;
        int same = 0;
        while (same < count && strcmp(cues[same].name, cue.name) != 0)
            same++;
        if (same == count)
            cues[count++] = cue;
        else if (cue.loudness > cues[same].loudness)
            cues[same] = cue;
    }
    return count;
}

static void follow_with_bell(struct sound *sound, const struct world *world,
                             const struct player *player)
{
    sound->bell_rest = int_max(sound->bell_rest - 1, 0);
    for (int i = 0; i < world->event_count && sound->bell_rest == 0; i++) {
        if (sound_rings_for(&world->events[i], player_entity(world, player))) {
            sound->bell_due = true;
            sound->bell_rest = BELL_REST_TICKS;
        }
    }
}

void sound_follow(struct sound *sound, const struct world *world, int seat)
{
    assert(seat >= 0 && seat < world->player_count);
    const struct player *player = &world->players[seat];
    if (sound->mode == SOUND_BELL && is_listening(sound))
        follow_with_bell(sound, world, player);
    if (!is_playing(sound))
        return;
    struct cue cues[WORLD_EVENT_LIMIT];
    int count = gather_cues(world, player, cues);
    for (int i = 0; i < count; i++)
        send_cue(sound, cues[i]);
}

void sound_play(struct sound *sound, enum jingle jingle)
{
    if (is_playing(sound))
        send_cue(sound, jingles[jingle]);
}

void sound_set_volume(struct sound *sound, int percent)
{
    sound->volume_percent = int_clamp(percent, 0, 100);
}

bool sound_toggle_mute(struct sound *sound)
{
    if (is_playing(sound))
        send_cue(sound, (struct cue){.name = CUE_HUSH});
    sound->muted = !sound->muted;
    return sound->muted;
}

bool sound_take_bell(struct sound *sound)
{
    bool due = sound->bell_due;
    sound->bell_due = false;
    return due;
}

const char *sound_take_failure(struct sound *sound)
{
    const char *refusal = sound->refusal;
    sound->refusal = NULL;
    return sound->audible && is_asked_for(sound) ? cue_pipe_take_failure(&sound->pipe) : refusal;
}
