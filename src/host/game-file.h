/* A file of games as it was at one moment. It never changes, so threads may share it. */
#pragma once

#include "host/games.h"

typedef struct {
    char *path;
    GBytes *bytes;         /* empty where there was no file */
    QdRecordFile *records; /* NULL where the bytes were not read as games */
} QdGameFile;

/* Takes `bytes` and `records`. */
QdGameFile *qd_game_file_new(const char *path, GBytes *bytes, QdRecordFile *records);

/* A file to read games from. A `path` of NULL is standard input. */
QdGameFile *qd_game_file_open(const char *path, const QdProgress *progress, QdError *error);

/* Whatever a save to `path` would meet: games, something else or nothing. */
QdGameFile *qd_game_file_inspect(const char *path, QdError *error);

/* The bytes alone; none for a stream, or where there is no file. */
GBytes *qd_game_file_read_bytes(const char *path, QdError *error);

/* Fails, saying why, unless a game of this kind could be added. */
bool qd_game_file_can_take(const QdGameFile *file, const QdGame *game, QdError *error);

QdGameFile *qd_game_file_ref(QdGameFile *file);
void qd_game_file_unref(QdGameFile *file); /* takes NULL too */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdGameFile, qd_game_file_unref)
