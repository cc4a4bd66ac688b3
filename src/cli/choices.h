/* What a shell may offer for an argument or an option's value. */
#pragma once

/* Prints one choice a line. `wanted` is written as in --help: "GAME" or "--first=PLAYER".
 * `typed` holds the words so far, and ends in NULL. */
void qd_print_choices(const char *wanted, const char *const *typed);
