/* Plays the cues that come on standard input. */
#pragma once

/* Ends the process, once the input has ended and all is played. Says what fails on `messages`. */
_Noreturn void listen_and_play(int messages);
