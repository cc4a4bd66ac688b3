/* Boards that are written on one line: a FEN, and a Sudoku's 81 digits. */
#include "grid/read/prose.h"
#include "grid/read/reader.h"

static bool
is_fen(QdSpan token)
{
    size_t ranks = 1;
    size_t digits = 0;
    /* A few digits must not call up millions of empty squares. */
    for (const char *at = token.start; at < token.end && digits <= 3; at++) {
        ranks += *at == '/';
        digits = qd_is_digit(*at) ? digits + 1 : 0;
    }
    return ranks >= 4 && digits <= 3 && qd_span_has_only(token, "0123456789/QqKkRrBbNnPp") &&
           qd_span_find(token, "//") == NULL && *token.start != '/' &&
           (qd_span_has(token, 'Q') || qd_span_has(token, 'q') ||
            qd_span_is(token, "8/8/8/8/8/8/8/8"));
}

/* The placement, also inside a PGN tag or after a label; empty where the line has none. */
static QdSpan
find_fen(QdSpan line)
{
    for (int i = 0; i < 3; i++) {
        QdSpan token = qd_take_token(&line);
        qd_take(&token, "\"");
        qd_take_suffix(&token, "\"");
        if (is_fen(token))
            return token;
    }
    return qd_span("");
}

static bool
add_fen(QdGrid *board, QdSpan fen, int line, QdError *error)
{
    bool ok = qd_grid_add_row(board, line, error);
    while (ok && !qd_span_is_empty(fen)) {
        int empty = 0;
        QdCell piece = QD_CELL_TRUE;
        if (qd_take(&fen, "/")) {
            ok = qd_span_is_empty(fen) || qd_grid_add_row(board, line, error);
        } else if (qd_take_count(&fen, &empty)) {
            for (int i = 0; ok && i < empty; i++)
                ok = qd_grid_add_cell(board, QD_CELL_FALSE, error);
        } else {
            const QdSpan letter = {fen.start, fen.start + 1};
            ok = (qd_lower(*fen.start++) == 'q' ||
                  qd_pool_intern(&board->pool, QD_POOLED_TEXT, letter, &piece, error)) &&
                 qd_grid_add_cell(board, piece, error);
        }
    }
    return ok && qd_notes_add(&board->notes, "separator", error, _("read line %d as a FEN"), line);
}

/* Whether the first lines hold a FEN, and nothing else that looks like cells. */
static bool
is_fen_file(QdSpan rest)
{
    bool found = false;
    for (int i = 0; i < 20 && !qd_span_is_empty(rest); i++) {
        const QdSpan line = qd_span_trim(qd_take_line(&rest));
        const bool fen = !qd_span_is_empty(find_fen(line));
        if (!fen && !qd_span_is_empty(line) && !qd_span_has_word(line) && !qd_is_caption(line))
            return false;
        found |= fen;
    }
    return found;
}

QdFormResult
qd_read_fen(QdReader *reader)
{
    if (!is_fen_file(reader->text))
        return QD_FORM_OTHER;

    QdSpan rest = reader->text;
    for (int number = reader->first_line; !qd_span_is_empty(rest); number++) {
        const QdSpan line = qd_span_trim(qd_take_line(&rest));
        const QdSpan fen = qd_looks_like_comment(line) ? qd_span("") : find_fen(line);
        if (qd_span_is_empty(fen)) {
            if (!qd_span_is_empty(line))
                qd_reader_skip(reader,
                               qd_looks_like_comment(line) ? QD_SKIPPED_COMMENT : QD_SKIPPED_TITLE,
                               number, line);
            continue;
        }
        QdGrid *board = qd_grid_new(0, 0, reader->error);
        if (board != NULL && !add_fen(board, fen, number, reader->error)) {
            qd_grid_free(board);
            board = NULL;
        }
        if (!qd_reader_emit(reader, board))
            return QD_FORM_FAILED;
    }
    return QD_FORM_READ;
}

QdFormResult
qd_read_sudoku_line(QdReader *reader)
{
    enum {
        SIDE = 9
    };
    const QdSpan line = qd_span_trim(reader->text);
    if (qd_span_length(line) != (size_t)SIDE * SIDE || !qd_span_has_only(line, "0123456789.") ||
        !qd_reader_wants_square(reader))
        return QD_FORM_OTHER;

    QdGrid *grid = qd_grid_new(SIDE, SIDE, reader->error);
    for (size_t i = 0; grid != NULL && i < grid->n_cells; i++)
        grid->cells[i] = qd_is_digit(line.start[i]) ? line.start[i] - '0' : QD_CELL_EMPTY;
    return qd_form_result(qd_reader_emit(reader, grid) &&
                          qd_notes_add(&grid->notes, "separator", reader->error,
                                       _("took the 81 digits for the nine rows of a Sudoku")));
}
