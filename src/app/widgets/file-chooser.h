/* Asking for files. GTK 4.10 replaces the chooser, so it is used here and nowhere else. */
#pragma once

#include "app/widgets/widgets.h"

/* Gets at least one path. Not called if the user cancels, or once `owner` has gone. */
typedef void (*QdChosenFunc)(gpointer owner, const char *const *paths);

typedef enum {
    QD_CHOOSE_FILE,
    QD_CHOOSE_FILES,
    QD_CHOOSE_FOLDER,
} QdChoosing;

void qd_choose_to_open(gpointer owner, const char *title, QdChoosing what, QdChosenFunc chosen);

/* `suggestion` is a name, or an absolute path in whose folder the chooser opens. */
void qd_choose_to_save(gpointer owner, const char *title, const char *suggestion,
                       QdChosenFunc chosen);

/* Frees `data` whether or not a path is chosen. */
void qd_choose_to_save_with_data(gpointer owner, const char *title, const char *suggestion,
                                 void (*chosen)(gpointer owner, const char *path, gpointer data),
                                 gpointer data, GDestroyNotify free_data);
