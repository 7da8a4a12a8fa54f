#include "audio/effects.h"

#include <stddef.h>

#include "base/util.h"

#define NOISE .wave = WAVE_NOISE
#define GLIDE(shape, from, to) .wave = WAVE_##shape, .from_hz = (from), .to_hz = (to)
#define TONE(shape, hz) GLIDE(shape, hz, hz)
#define LOW(hz) .filter = FILTER_LOW_PASS, .filter_hz = (hz)
#define BAND(hz) .filter = FILTER_BAND_PASS, .filter_hz = (hz)
#define HIGH(hz) .filter = FILTER_HIGH_PASS, .filter_hz = (hz)
#define LASTS(length, decay) .length_s = (length##f), .decay_s = (decay##f)
#define SWELL(seconds) .attack_s = (seconds##f)
#define AFTER(seconds) .delay_s = (seconds##f)
#define CUT(decibels) .cut_db = (decibels)
#define WARBLE(hz) .warble_hz = (hz)
#define NOTES(step, ...)                                                                           \
    .step_s = (step##f), .note_count = COUNT(((signed char[]){__VA_ARGS__})),                      \
    .notes = ((const signed char[]){__VA_ARGS__})
#define EFFECT(name, peak, ...)                                                                    \
    {                                                                                              \
        name, peak##f, COUNT(((struct sound_layer[]){__VA_ARGS__})), (const struct sound_layer[])  \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

/* A held tone sounds far louder than a burst with the same peak, so tones have low peaks. */
/* clang-format off */
const struct sound_effect effects[] = {
    /* The player's weapons. */
    EFFECT("knife", 0.30, {NOISE, HIGH(3000), LASTS(0.16, 0.03), SWELL(0.02)}),
    EFFECT("pistol", 0.80, {NOISE, LOW(800), LASTS(0.15, 0.015)}),
    EFFECT("shotgun", 0.90, {NOISE, LOW(600), LASTS(0.6, 0.09)}),
    EFFECT("machine-gun", 0.60, {NOISE, BAND(1000), LASTS(0.07, 0.012)}),
    EFFECT("sniper", 0.70, {GLIDE(SAW, 150, 30), LOW(800), LASTS(0.6, 0.15)}),
    EFFECT("assault-rifle", 0.70, {NOISE, LOW(1800), LASTS(0.14, 0.022)},
                                  {GLIDE(SINE, 170, 60), LASTS(0.1, 0.03), CUT(10)}),
    EFFECT("flamethrower", 0.32, {NOISE, LOW(520), LASTS(0.3, 0.12), SWELL(0.06)},
                                 {NOISE, BAND(2400), LASTS(0.2, 0.08), SWELL(0.05), CUT(14)}),
    EFFECT("empty", 0.25, {NOISE, BAND(2600), LASTS(0.03, 0.004), NOTES(0.06, 0, 0)}),
    EFFECT("weapon-raise", 0.22, {NOISE, BAND(900), LASTS(0.07, 0.02), SWELL(0.02)},
                                 {NOISE, BAND(2200), LASTS(0.04, 0.006), AFTER(0.11)}),
    EFFECT("scope-in", 0.10, {GLIDE(TRIANGLE, 500, 1100), LASTS(0.08, 0.05)}),
    EFFECT("scope-out", 0.10, {GLIDE(TRIANGLE, 1100, 500), LASTS(0.08, 0.05)}),
    EFFECT("grenade-throw", 0.22, {TONE(SINE, 2900), LASTS(0.08, 0.015), CUT(12)},
                                  {NOISE, BAND(600), LASTS(0.25, 0.05), SWELL(0.09), AFTER(0.03)}),
    EFFECT("grenade-bounce", 0.35, {TONE(SINE, 830), LASTS(0.15, 0.025)},
                                   {TONE(SINE, 2140), LASTS(0.08, 0.012), CUT(4)},
                                   {NOISE, LOW(500), LASTS(0.04, 0.008)}),
    EFFECT("explosion", 0.95, {NOISE, LOW(300), LASTS(2.0, 0.4)}),

    /* Where a shot lands. These lag a little, to be heard after the gun. */
    EFFECT("hit-wall", 0.16, {NOISE, HIGH(1800), LASTS(0.05, 0.008), AFTER(0.03)},
                             {GLIDE(SINE, 2800, 1500), LASTS(0.12, 0.03), AFTER(0.03), CUT(14)}),
    EFFECT("hit-body", 0.40, {GLIDE(TRIANGLE, 260, 90), LASTS(0.1, 0.03), AFTER(0.03)},
                             {NOISE, BAND(700), LASTS(0.06, 0.012), AFTER(0.03)}),
    EFFECT("hit-metal", 0.30, {TONE(SINE, 410), LASTS(0.3, 0.06), AFTER(0.03)},
                              {TONE(SINE, 1130), LASTS(0.2, 0.04), AFTER(0.03), CUT(3)}),
    EFFECT("ignite", 0.40, {NOISE, BAND(380), LASTS(0.5, 0.14), SWELL(0.07)},
                           {NOISE, HIGH(3000), LASTS(0.02, 0.004), AFTER(0.12), CUT(9),
                            NOTES(0.09, 0, 0, 0, 0)}),

    /* The player. */
    EFFECT("footstep", 0.20, {NOISE, LOW(200), LASTS(0.08, 0.015)}),
    EFFECT("pain", 0.50, {GLIDE(SAW, 190, 120), BAND(650), LASTS(0.22, 0.09), WARBLE(38)},
                         {GLIDE(SINE, 110, 50), LASTS(0.14, 0.04), CUT(6)}),
    EFFECT("deflect", 0.22, {GLIDE(SINE, 1750, 2350), LASTS(0.2, 0.05)},
                            {TONE(TRIANGLE, 587), LASTS(0.15, 0.04), CUT(6)}),
    EFFECT("power-fading", 0.14, {TONE(SQUARE, 740), LOW(2000), LASTS(0.14, 0.08),
                                  NOTES(0.5, 0, 0, -2, -4)}),
    EFFECT("power-ended", 0.20, {GLIDE(SAW, 520, 70), LOW(1200), LASTS(0.5, 0.25)}),

    /* Each enemy keeps to a register of its own, so that the ear can tell what is coming. */
    EFFECT("guard-alert", 0.35, {GLIDE(SAW, 210, 260), BAND(1100), LASTS(0.22, 0.2), SWELL(0.02)}),
    EFFECT("guard-wind-up", 0.40, {NOISE, BAND(1900), LASTS(0.04, 0.007), NOTES(0.1, 0, 0)}),
    EFFECT("guard-attack", 0.50, {NOISE, BAND(1300), LASTS(0.15, 0.025)},
                                 {GLIDE(TRIANGLE, 700, 200), LASTS(0.1, 0.03), CUT(12)}),
    EFFECT("guard-death", 0.40, {GLIDE(SAW, 300, 110), BAND(900), LASTS(0.5, 0.25), WARBLE(24)},
                                {NOISE, LOW(220), LASTS(0.2, 0.04), AFTER(0.4)}),
    EFFECT("soldier-alert", 0.35, {GLIDE(SQUARE, 150, 170), BAND(800), LASTS(0.13, 0.15),
                                   SWELL(0.01), NOTES(0.16, 0, 3)}),
    EFFECT("soldier-wind-up", 0.36, {NOISE, BAND(1300), LASTS(0.05, 0.009), NOTES(0.07, 0, 0, 0)}),
    EFFECT("soldier-attack", 0.55, {NOISE, BAND(850), LASTS(0.18, 0.03)},
                                   {GLIDE(SAW, 420, 110), LOW(2000), LASTS(0.12, 0.04), CUT(14)}),
    EFFECT("soldier-death", 0.42, {GLIDE(SQUARE, 200, 70), BAND(650), LASTS(0.6, 0.3), WARBLE(19)},
                                  {NOISE, LOW(200), LASTS(0.25, 0.05), AFTER(0.45)}),
    EFFECT("hound-alert", 0.45, {GLIDE(SAW, 430, 240), BAND(850), LASTS(0.12, 0.06), SWELL(0.01),
                                 WARBLE(70), NOTES(0.18, 0, 1)}),
    EFFECT("hound-wind-up", 0.28, {GLIDE(SAW, 75, 105), BAND(450), LASTS(0.42, 0.9), SWELL(0.08),
                                   WARBLE(27)}),
    EFFECT("hound-attack", 0.45, {GLIDE(SAW, 320, 180), BAND(1000), LASTS(0.08, 0.05), WARBLE(60)},
                                 {NOISE, HIGH(2200), LASTS(0.04, 0.007), AFTER(0.07), CUT(4)}),
    EFFECT("hound-death", 0.25, {GLIDE(TRIANGLE, 1150, 420), LASTS(0.4, 0.15), WARBLE(13)}),
    EFFECT("heavy-alert", 0.45, {GLIDE(SAW, 70, 90), LOW(700), LASTS(0.6, 0.5), SWELL(0.06),
                                 WARBLE(16)}),
    EFFECT("heavy-wind-up", 0.22, {GLIDE(SAW, 60, 280), LOW(900), LASTS(0.7, 2.0), SWELL(0.3)}),
    EFFECT("heavy-attack", 0.70, {NOISE, LOW(450), LASTS(0.5, 0.1)},
                                 {GLIDE(SINE, 130, 40), LASTS(0.3, 0.08), CUT(14)}),
    EFFECT("heavy-death", 0.55, {GLIDE(SAW, 110, 35), LOW(600), LASTS(0.9, 0.45), WARBLE(11)},
                                {NOISE, BAND(500), LASTS(0.25, 0.05), AFTER(0.6),
                                 NOTES(0.14, 0, 0)}),
    EFFECT("marksman-alert", 0.16, {GLIDE(SINE, 1300, 1900), LASTS(0.13, 0.2), SWELL(0.02),
                                    NOTES(0.17, 0, 2)}),
    EFFECT("marksman-wind-up", 0.13, {TONE(SINE, 1500), LASTS(0.06, 0.05),
                                      NOTES(0.16, 0, 1, 2, 3, 4, 5)}),
    EFFECT("marksman-attack", 0.65, {NOISE, HIGH(1200), LASTS(0.08, 0.012)},
                                    {GLIDE(SAW, 1400, 90), LOW(2500), LASTS(0.35, 0.09), CUT(5)}),
    EFFECT("marksman-death", 0.36, {GLIDE(SAW, 420, 170), BAND(1400), LASTS(0.45, 0.2), WARBLE(30)},
                                   {NOISE, LOW(260), LASTS(0.2, 0.04), AFTER(0.35)}),
    EFFECT("warden-alert", 0.65, {GLIDE(SAW, 55, 75), LOW(900), LASTS(1.2, 0.9), SWELL(0.1),
                                  WARBLE(21)},
                                 {GLIDE(SAW, 78, 106), BAND(600), LASTS(1.2, 0.9), SWELL(0.2)}),
    EFFECT("warden-wind-up", 0.20, {GLIDE(SQUARE, 90, 420), LOW(1400), LASTS(0.55, 2.0), SWELL(0.2),
                                    WARBLE(33)}),
    EFFECT("warden-attack", 0.70, {NOISE, BAND(520), LASTS(0.45, 0.11)},
                                  {GLIDE(SAW, 240, 50), LOW(1100), LASTS(0.3, 0.09), CUT(14)}),
    EFFECT("warden-phase", 0.70, {GLIDE(SAW, 60, 150), LOW(1300), LASTS(0.5, 0.6), SWELL(0.05),
                                  WARBLE(29), NOTES(0.45, 0, 6)},
                                 {NOISE, LOW(350), LASTS(1.2, 0.4)}),
    EFFECT("warden-death", 0.85, {GLIDE(SAW, 170, 28), LOW(900), LASTS(2.0, 1.0), WARBLE(9), CUT(14)},
                                 {NOISE, LOW(350), LASTS(0.8, 0.18), NOTES(0.45, 0, 0, 0, 0)}),
    EFFECT("behemoth-alert", 0.60, {GLIDE(SAW, 120, 65), LOW(700), LASTS(1.0, 0.7), SWELL(0.08),
                                    WARBLE(38)},
                                   {NOISE, BAND(380), LASTS(0.9, 0.5), SWELL(0.1)}),
    EFFECT("behemoth-wind-up", 0.25, {GLIDE(SAW, 70, 130), LOW(600), LASTS(0.5, 1.0), SWELL(0.15),
                                      WARBLE(40)}),
    EFFECT("behemoth-attack", 0.60, {NOISE, BAND(700), LASTS(0.2, 0.04)}),
    EFFECT("behemoth-phase", 0.60, {GLIDE(SAW, 140, 330), BAND(900), LASTS(0.9, 0.7), SWELL(0.06),
                                    WARBLE(34)}),
    EFFECT("behemoth-death", 0.75, {GLIDE(SAW, 300, 40), LOW(900), LASTS(1.5, 0.8), WARBLE(26), CUT(10)},
                                   {NOISE, LOW(220), LASTS(0.7, 0.15), AFTER(0.9)}),

    /* Special attacks: each wind-up can be told by ear. */
    EFFECT("charge-wind-up", 0.40, {NOISE, BAND(900), LASTS(0.2, 0.09), SWELL(0.04),
                                    NOTES(0.35, 0, 0, 0)}),
    EFFECT("charge", 0.55, {NOISE, LOW(240), LASTS(0.1, 0.03), NOTES(0.12, 0, 0, 0, 0, 0, 0, 0)}),
    EFFECT("wave-wind-up", 0.25, {GLIDE(SAW, 45, 140), LOW(500), LASTS(1.8, 4.0), SWELL(0.6),
                                  WARBLE(6)}),
    EFFECT("wave", 0.75, {NOISE, LOW(200), LASTS(1.6, 0.6)},
                         {GLIDE(SINE, 90, 30), LASTS(0.5, 0.15), CUT(12)}),
    EFFECT("marks-wind-up", 0.15, {GLIDE(SINE, 2000, 500), LASTS(1.4, 4.0), SWELL(0.1)}),
    EFFECT("glare-wind-up", 0.16, {TONE(TRIANGLE, 330), LASTS(0.3, 0.3), WARBLE(12),
                                   NOTES(0.3, 0, 3, 6, 9, 12, 15, 18)}),
    EFFECT("glare", 0.60, {NOISE, HIGH(1800), LASTS(0.6, 0.2)},
                          {GLIDE(SAW, 1100, 110), LOW(2400), LASTS(0.6, 0.25), CUT(12)}),
    EFFECT("frag", 0.22, {TONE(SQUARE, 330), LOW(2400), LASTS(0.16, 0.06), NOTES(0.06, 0, 12)}),
    EFFECT("weak-point", 0.22, {TONE(TRIANGLE, 523), LASTS(0.3, 0.12), NOTES(0.08, 0, 7, 12)}),

    EFFECT("scavenger-alert", 0.12, {GLIDE(TRIANGLE, 2100, 2700), LASTS(0.03, 0.02),
                                     NOTES(0.05, 0, 2, 0, 3)}),
    EFFECT("scavenger-steal", 0.14, {GLIDE(TRIANGLE, 2400, 1900), LASTS(0.04, 0.03),
                                     NOTES(0.06, 4, 2, 0, -3, -5)}),
    EFFECT("scavenger-death", 0.28, {GLIDE(SQUARE, 1900, 500), LOW(3000), LASTS(0.12, 0.05), CUT(8)},
                                    {NOISE, BAND(1600), LASTS(0.08, 0.02)}),
    EFFECT("nest-death", 0.50, {NOISE, BAND(420), LASTS(0.2, 0.05), NOTES(0.09, 0, 0, 0, 0)},
                               {TONE(SINE, 1976), LASTS(0.1, 0.03), AFTER(0.25), CUT(22),
                                NOTES(0.07, 0, 5, 2, 7)}),

    /* The level. */
    EFFECT("door-open", 0.30, {NOISE, BAND(1500), LASTS(0.04, 0.008), CUT(3)},
                              {NOISE, LOW(420), LASTS(0.55, 0.5), SWELL(0.08)},
                              {GLIDE(SAW, 55, 85), LOW(300), LASTS(0.55, 0.6), SWELL(0.08), CUT(20)}),
    EFFECT("door-close", 0.34, {NOISE, LOW(380), LASTS(0.5, 0.9), SWELL(0.08)},
                               {GLIDE(SINE, 110, 50), LASTS(0.2, 0.05), AFTER(0.45), CUT(6)}),
    EFFECT("door-locked", 0.20, {TONE(SQUARE, 110), LOW(900), LASTS(0.1, 0.2), NOTES(0.14, 0, -1)}),
    EFFECT("switch", 0.38, {NOISE, BAND(1700), LASTS(0.03, 0.006)},
                           {GLIDE(TRIANGLE, 210, 120), LASTS(0.14, 0.035), AFTER(0.07), CUT(6)}),
    EFFECT("machinery", 0.26, {GLIDE(SAW, 45, 62), LOW(320), LASTS(1.0, 0.7), SWELL(0.2), WARBLE(7)}),
    EFFECT("secret", 0.22, {TONE(SINE, 587), LASTS(0.6, 0.18), NOTES(0.1, 0, 6, 10, 14, 18)}),
    EFFECT("hint", 0.09, {TONE(SINE, 880), LASTS(0.25, 0.07), NOTES(0.09, 0, -5)}),
    EFFECT("pickup-coin", 0.15, {TONE(TRIANGLE, 1397), LASTS(0.2, 0.05), NOTES(0.05, 0, 7)}),
    EFFECT("pickup-treasure", 0.20, {TONE(TRIANGLE, 1047), LASTS(0.3, 0.08),
                                     NOTES(0.055, 0, 7, 4, 12, 16)}),
    EFFECT("pickup-health", 0.20, {GLIDE(SINE, 392, 440), LASTS(0.25, 0.1), SWELL(0.02),
                                   NOTES(0.09, 0, 5, 9)}),
    EFFECT("pickup-ammo", 0.28, {NOISE, BAND(2000), LASTS(0.04, 0.008), NOTES(0.07, 0, 0)},
                                {TONE(TRIANGLE, 330), LASTS(0.1, 0.03), AFTER(0.07), CUT(10)}),
    EFFECT("pickup-weapon", 0.30, {NOISE, BAND(1400), LASTS(0.06, 0.012), NOTES(0.11, 0, 0)},
                                  {TONE(SAW, 147), LOW(1300), LASTS(0.3, 0.12), AFTER(0.16), CUT(10),
                                   NOTES(0.08, 0, 7, 12)}),
    EFFECT("pickup-vest", 0.30, {NOISE, BAND(700), LASTS(0.12, 0.04), SWELL(0.03)},
                                {TONE(SINE, 520), LASTS(0.2, 0.05), AFTER(0.1), CUT(5),
                                 NOTES(0.09, 0, 7)}),
    EFFECT("pickup-fury", 0.40, {GLIDE(SAW, 65, 196), LOW(1500), LASTS(0.8, 0.5), SWELL(0.1),
                                 WARBLE(24)}),
    EFFECT("pickup-shield", 0.22, {TONE(SINE, 440), LASTS(0.7, 0.3), SWELL(0.05), WARBLE(6),
                                   NOTES(0.07, 0, 7, 12, 19)}),
    EFFECT("pickup-key", 0.22, {TONE(SINE, 1319), LASTS(0.45, 0.12), NOTES(0.08, 0, 5, 12)},
                               {TONE(SINE, 3640), LASTS(0.1, 0.03), CUT(10), NOTES(0.08, 0, 5, 2)}),

    /* Menus and tunes. */
    EFFECT("menu-move", 0.09, {TONE(TRIANGLE, 660), LASTS(0.05, 0.02)}),
    EFFECT("menu-choose", 0.13, {TONE(TRIANGLE, 660), LASTS(0.12, 0.04), NOTES(0.06, 0, 7)}),
    EFFECT("menu-back", 0.11, {TONE(TRIANGLE, 660), LASTS(0.12, 0.04), NOTES(0.06, 0, -5)}),
    EFFECT("tune-exit", 0.28, {TONE(SQUARE, 294), LOW(2200), LASTS(0.4, 0.12),
                               NOTES(0.11, 0, 7, 5, 10, 12, 19)},
                              {TONE(TRIANGLE, 147), LASTS(0.6, 0.25), NOTES(0.275, 0, -2, 0)}),
    EFFECT("tune-death", 0.34, {TONE(SAW, 220), LOW(900), LASTS(0.8, 0.28), AFTER(0.2),
                                NOTES(0.3, 0, -2, -6, -7, -12)},
                               {GLIDE(SINE, 110, 41), LASTS(2.0, 1.0)}),
    EFFECT("tune-victory", 0.32, {TONE(SQUARE, 294), LOW(2600), LASTS(0.5, 0.14),
                                  NOTES(0.15, 0, 4, 7, 12, 3, 7, 10, 15, 5, 9, 14, 17)},
                                 {TONE(TRIANGLE, 147), LASTS(1.2, 0.45), NOTES(0.6, 0, 3, 5, 0)},
                                 {TONE(SAW, 587), LOW(2600), LASTS(1.4, 0.45), AFTER(1.8), CUT(3),
                                  NOTES(0.03, 0, 4, 7)}),
};
/* clang-format on */

const int effect_count = COUNT(effects);

const struct sound_effect *effect_find(struct span name)
{
    for (int i = 0; i < effect_count; i++)
        if (span_is(name, effects[i].name))
            return &effects[i];
    return NULL;
}
