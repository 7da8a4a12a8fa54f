/* glyphfire-audio: the synthesizer, in a process of its own. */
#include <getopt.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "audio/listen.h"
#include "audio/synth.h"
#include "base/platform.h"
#include "base/status.h"

static const char usage[] =
    "Usage: glyphfire-audio [--list | --render EFFECT]\n"
    "Plays a sound for each line of its input: EFFECT [LOUDNESS [PAN [muffled]]]\n"
    "\n"
    "  --list           print the names of the effects\n"
    "  --render EFFECT  write an effect to stdout as s16le stereo at 48 kHz\n"
    "  --child          for the game: end with the parent, and report on stdout\n"
    "  --help, --version\n"
    "\n"
    "The manual page is glyphfire-audio(6).\n";

static const struct option options[] = {
    {"list", no_argument, NULL, 'l'},    {"render", required_argument, NULL, 'r'},
    {"child", no_argument, NULL, 'c'},   {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'}, {0}};

static int finish_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return STATUS_DONE;
    perror("glyphfire-audio: cannot write");
    return STATUS_FAILED;
}

static int list(void)
{
    for (int i = 0; i < effect_count; i++)
        puts(effects[i].name);
    return finish_output();
}

static int render(const char *name)
{
    const struct sound_effect *effect = effect_find(span_of(name));
    if (!effect) {
        fprintf(stderr, "glyphfire-audio: no effect is called '%s'; --list names them\n", name);
        return STATUS_USAGE;
    }
    if (isatty(STDOUT_FILENO)) {
        fputs("glyphfire-audio: --render writes raw samples; send them to a file or pipe\n",
              stderr);
        return STATUS_USAGE;
    }
    struct clip clip = synth_render(effect);
    for (int i = 0; i < clip.length; i++) {
        uint16_t sample = (uint16_t)clip.samples[i];
        uint8_t low = (uint8_t)sample, high = (uint8_t)(sample >> 8);
        fwrite((uint8_t[]){low, high, low, high}, 1, 4, stdout);
    }
    free(clip.samples);
    return finish_output();
}

static int serve_game(void)
{
    platform_end_with_parent();
    /* The game may have died before that took hold. */
    struct pollfd input = {.fd = STDIN_FILENO};
    if (poll(&input, 1, 0) > 0)
        return STATUS_DONE;
    listen_and_play(STDOUT_FILENO);
}

int main(int argc, char **argv)
{
    int option = getopt_long(argc, argv, "+", options, NULL);
    if (option != '?' && optind < argc) {
        fprintf(stderr, "glyphfire-audio: unexpected argument '%s'\n", argv[optind]);
        option = '?';
    }
    switch (option) {
    case -1:
        listen_and_play(STDERR_FILENO);
    case 'c':
        return serve_game();
    case 'l':
        return list();
    case 'r':
        return render(optarg);
    case 'h':
        fputs(usage, stdout);
        return finish_output();
    case 'v':
        puts("glyphfire-audio " PACKAGE_VERSION);
        return finish_output();
    default:
        fputs(usage, stderr);
        return STATUS_USAGE;
    }
}
