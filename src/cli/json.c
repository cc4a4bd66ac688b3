/* JSON output, through json-glib. */
#include "cli/json.h"

#include "cli/output.h"
#include "grid/number.h"
#include "grid/write.h"

#include <stdio.h>

JsonBuilder *
qd_json_begin(void)
{
    return json_builder_begin_object(json_builder_new());
}

/* Prints all but the closing brace. */
static void
print_members(JsonBuilder *json)
{
    g_autoptr(JsonNode) root = json_builder_get_root(json_builder_end_object(json));
    g_autofree char *text = json_to_string(root, FALSE);
    g_object_unref(json);
    qd_clear_progress();

    /* json-glib leaves U+001F as it is, and the C1 controls that some terminals obey. */
    for (QdSpan rest = {text, text + strlen(text) - 1}; !qd_span_is_empty(rest);) {
        const char *start = rest.start;
        const uint32_t c = qd_take_character(&rest);
        if (c < ' ' || (c >= 0x7F && c < 0xA0))
            printf("\\u%04x", c);
        else
            fwrite_unlocked(start, 1, (size_t)(rest.start - start), stdout);
    }
}

void
qd_json_print(JsonBuilder *json)
{
    print_members(json);
    puts("}");
}

static JsonBuilder *
member(JsonBuilder *json, const char *key)
{
    return key != NULL ? json_builder_set_member_name(json, key) : json;
}

void
qd_json_string(JsonBuilder *json, const char *key, const char *text)
{
    g_autofree char *valid = text != NULL ? g_utf8_make_valid(text, -1) : NULL;
    if (valid != NULL)
        json_builder_add_string_value(member(json, key), valid);
    else
        json_builder_add_null_value(member(json, key));
}

void
qd_json_integer(JsonBuilder *json, const char *key, gint64 value)
{
    json_builder_add_int_value(member(json, key), value);
}

void
qd_json_double(JsonBuilder *json, const char *key, double value)
{
    json_builder_add_double_value(member(json, key), value);
}

void
qd_json_boolean(JsonBuilder *json, const char *key, bool value)
{
    json_builder_add_boolean_value(member(json, key), value);
}

void
qd_json_open_array(JsonBuilder *json, const char *key)
{
    json_builder_begin_array(member(json, key));
}

void
qd_json_close_array(JsonBuilder *json)
{
    json_builder_end_array(json);
}

void
qd_json_finding(JsonBuilder *json, const QdFinding *finding, const char *reason)
{
    int count = 0;
    const QdCoord *cells = qd_finding_cells(finding, &count);
    qd_json_string(json, "code", qd_finding_code(finding));
    qd_json_string(json, "reason", reason);
    qd_json_open_array(json, "cells");
    for (int i = 0; i < count; i++) {
        qd_json_open_array(json, NULL);
        qd_json_integer(json, NULL, cells[i].row);
        qd_json_integer(json, NULL, cells[i].column);
        qd_json_close_array(json);
    }
    qd_json_close_array(json);
}

void
qd_json_shape(JsonBuilder *json, const QdGrid *grid)
{
    qd_json_integer(json, "rows", qd_grid_rows(grid));
    qd_json_integer(json, "columns", qd_grid_columns(grid));
}

void
qd_json_notes(JsonBuilder *json, const QdGrid *grid)
{
    qd_json_open_array(json, "notes");
    for (int i = 0; qd_grid_note(grid, i) != NULL; i++)
        qd_json_string(json, NULL, qd_grid_note(grid, i));
    qd_json_close_array(json);
}

static void
add_value(QdBuffer *out, const QdGrid *grid, QdCoord at)
{
    const QdCell cell = qd_grid_at(grid, at);
    if (cell == QD_CELL_EMPTY) {
        qd_buffer_add(out, "null");
    } else if (qd_cell_is_text(&grid->pool, cell)) {
        qd_buffer_add_json_text(out, qd_pool_text(&grid->pool, cell));
    } else {
        qd_buffer_add_char(out, '"');
        qd_buffer_add_cell(out, &grid->pool, cell);
        qd_buffer_add_char(out, '"');
    }
}

static void
add_type(QdBuffer *out, const QdGrid *grid, QdCoord at)
{
    static const char *const names[] = {"\"empty\"", "\"number\"", "\"boolean\"", "\"text\""};
    qd_buffer_add(out, names[qd_grid_type(grid, at)]);
}

/* A tree of nodes for millions of cells would take gigabytes, so these are streamed. */
static void
print_rows(const char *key, const QdGrid *grid, void (*add)(QdBuffer *, const QdGrid *, QdCoord))
{
    g_auto(QdBuffer) cell = {0};
    printf(",\"%s\":[", key);
    for (int row = 0; row < qd_grid_rows(grid); row++) {
        fputs(row > 0 ? ",[" : "[", stdout);
        for (int column = 0; column < qd_grid_row_length(grid, row); column++) {
            cell.length = 0;
            qd_buffer_add(&cell, column > 0 ? "," : "");
            add(&cell, grid, (QdCoord){row, column});
            fwrite_unlocked(qd_buffer_span(&cell).start, 1, cell.length, stdout);
        }
        putchar(']');
    }
    putchar(']');
}

void
qd_json_print_with_cells(JsonBuilder *json, const QdGrid *grid)
{
    print_members(json);
    print_rows("values", grid, add_value);
    print_rows("types", grid, add_type);
    puts("}");
}

void
qd_json_move(JsonBuilder *json, const QdGame *game, const void *state, const QdMove *move)
{
    QdState after;
    qd_state_copy(game, &after, state);
    game->apply(&after, move);
    qd_json_string(json, "move", game->write_move(state, move).text);
    qd_json_string(json, "position", game->write_position(&after).text);
}

void
qd_json_record(JsonBuilder *json, const QdRecord *record, const char *position)
{
    qd_json_integer(json, "plies", qd_record_count(record, QD_MOVE_PLAY));
    qd_json_string(json, "position", position);
    qd_json_string(json, "result", qd_result_name(qd_record_outcome(record).result));
}
