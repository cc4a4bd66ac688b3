/* Printing one JSON object a line. */
#pragma once

#include "games/record.h"
#include "host/host.h"

#include <json-glib/json-glib.h>

JsonBuilder *qd_json_begin(void);

/* Ends the object, prints it and frees the builder. */
void qd_json_print(JsonBuilder *json);

/* A `key` of NULL adds an element to the open array. A `text` of NULL is null. */
void qd_json_string(JsonBuilder *json, const char *key, const char *text);
void qd_json_integer(JsonBuilder *json, const char *key, gint64 value);
void qd_json_double(JsonBuilder *json, const char *key, double value);
void qd_json_boolean(JsonBuilder *json, const char *key, bool value);
void qd_json_open_array(JsonBuilder *json, const char *key);
void qd_json_close_array(JsonBuilder *json);

/* "code", "reason" and "cells". */
void qd_json_finding(JsonBuilder *json, const QdFinding *finding, const char *reason);

/* "rows" and "columns". */
void qd_json_shape(JsonBuilder *json, const QdGrid *grid);
void qd_json_notes(JsonBuilder *json, const QdGrid *grid);

/* "move", and the "position" that it leads to. */
void qd_json_move(JsonBuilder *json, const QdGame *game, const void *state, const QdMove *move);

/* "plies", "position" and "result". */
void qd_json_record(JsonBuilder *json, const QdRecord *record, const char *position);

/* Ends the object with the grid's "values" and "types", prints it and frees the builder. */
void qd_json_print_with_cells(JsonBuilder *json, const QdGrid *grid);
