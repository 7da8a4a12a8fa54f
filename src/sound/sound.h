/* The game's side of sound: turns events into cues for glyphfire-audio. No call ever blocks. */
#pragma once

#include "game/world.h"
#include "settings/settings.h"

/* What the menus and screens play. The tunes for a level's exit and for death follow events. */
enum jingle {
    JINGLE_MENU_MOVE,
    JINGLE_MENU_CHOOSE,
    JINGLE_MENU_BACK,
    JINGLE_VICTORY,
    JINGLE_ARENA_OVER,
    JINGLE_CHAT,
    JINGLE_COUNT
};

struct sound;

/*
 * Never fails: a game that cannot sound is silent. With `pipe_path`, which must outlive it, cues go
 * to that FIFO instead of a local synthesizer. A hosted game has only the bell. Volume starts at
 * 100. From then on the process ignores SIGPIPE.
 */
struct sound *sound_open(enum sound_mode mode, const char *pipe_path, bool hosted);

/* Ends the synthesizer at once. */
void sound_close(struct sound *sound);

/* For the options screen. Setting the mode that is in force costs nothing. */
void sound_set_mode(struct sound *sound, enum sound_mode mode);

/* Call on every key. Nothing sounds before the first. */
void sound_note_key(struct sound *sound);

/* Call after each tick that the player in `seat` should hear. */
void sound_follow(struct sound *sound, const struct world *world, int seat);

void sound_play(struct sound *sound, enum jingle jingle);

void sound_set_volume(struct sound *sound, int percent);

/* Returns whether sound is now muted. */
bool sound_toggle_mute(struct sound *sound);

/* True once for each ring of the terminal's bell that is due. */
bool sound_take_bell(struct sound *sound);

/*
 * Why sound that was asked for (SOUND_ON, or a pipe) does not play: a sentence for the player, once
 * for each failure, and otherwise NULL. A failure can come at any time, so ask on every frame.
 */
const char *sound_take_failure(struct sound *sound);
