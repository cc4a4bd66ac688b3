/* What a person may type instead of a move. */
#pragma once

#include "cli/games/dialogue.h"
#include "cli/games/saver.h"
#include "cli/games/screen.h"

/* The parts of a game in the terminal, on which the words act. Each has a file of its own. */
typedef struct {
    QdSession *session;
    QdPlayers *players;
    QdSaver *saver;
    QdDialogue dialogue;
    QdScreen screen;
} QdTerminal;

/* False if the line is not one of the words. */
bool qd_obey_word(QdTerminal *terminal, const char *line);
