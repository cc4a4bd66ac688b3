/* A dictionary that gives a queen's column for each row: {0: 1, 1: 3, 2: 0, 3: 2}. */
#include "base/memory.h"
#include "grid/read/lists.h"
#include "grid/read/prose.h"

/* Takes 3, "3" or a variable such as 'Q3'. */
static bool
take_key(QdSpan *rest, int *key)
{
    qd_take_blanks(rest);
    const bool quoted = qd_take(rest, "\"") || qd_take(rest, "'");
    qd_take_letters(rest);
    qd_take(rest, "_");
    if (!qd_take_count(rest, key) || (quoted && !qd_take(rest, "\"") && !qd_take(rest, "'")))
        return false;
    qd_take_blanks(rest);
    return qd_take(rest, ":") || qd_take(rest, "=>") || qd_take(rest, "=");
}

/* Takes a whole dictionary and counts its entries, which go into `queens` unless that is NULL.
 * Returns 0, and takes nothing, where there is none. */
static int
take_dictionary(QdSpan *rest, QdCoord *queens)
{
    QdSpan ahead = {rest->start + 1, rest->end};
    int count = 0;
    for (; !qd_take(&ahead, "}"); count++) {
        QdCoord queen = {0, 0};
        if (!take_key(&ahead, &queen.row))
            return 0;
        qd_take_blanks(&ahead);
        if (!qd_take_count(&ahead, &queen.column))
            return 0;
        qd_take_blanks(&ahead);
        qd_take(&ahead, ",");
        qd_take_blanks(&ahead);
        if (queens != NULL)
            queens[count] = queen;
    }
    if (count > 0)
        *rest = ahead;
    return count;
}

/* Takes the text up to the next dictionary, or all of it. */
static QdSpan
take_text(QdSpan *rest)
{
    QdSpan text = *rest;
    for (; (rest->start = qd_span_find(*rest, "{")) != NULL; rest->start++) {
        if (take_dictionary(&(QdSpan){rest->start, rest->end}, NULL) > 0)
            return (QdSpan){text.start, rest->start};
    }
    rest->start = rest->end;
    return text;
}

/* Whether there is a dictionary, and no line beside it that could be a row of a board. */
static bool
is_dictionary_file(QdSpan rest)
{
    bool found = false;
    while (qd_span_has(rest, '{') || (found && !qd_span_is_empty(rest))) {
        for (QdSpan text = take_text(&rest); !qd_span_is_empty(text);) {
            const QdSpan line = qd_take_line(&text);
            if (qd_span_find(line, "{") != NULL && !qd_is_statement(line))
                return false;
            if (!qd_has_prose(line) && !qd_looks_like_rule(line) && !qd_is_caption(line) &&
                !qd_span_has_only(line, " \t[](),;") &&
                !qd_span_has_only(qd_span_trim(line), "0123456789."))
                return false;
        }
        found |= !qd_span_is_empty(rest) && take_dictionary(&rest, NULL) > 0;
    }
    return found;
}

static bool
add_board(QdReader *reader, QdSpan *rest)
{
    const int count = take_dictionary(&(QdSpan){rest->start, rest->end}, NULL);
    QdCoord *queens = qd_allocate((size_t)count, sizeof *queens, reader->error);
    if (queens == NULL)
        return false;
    take_dictionary(rest, queens);

    /* The rows count from 1 where there is no row 0. */
    int first_row = 1;
    for (int i = 0; i < count; i++)
        first_row = QD_MIN(first_row, queens[i].row);
    for (int i = 0; i < count; i++)
        queens[i].row -= first_row;
    QdGrid *board = qd_board_of_list(queens, count, QD_LISTED_COLUMNS, QD_EXPECT_QUEENS,
                                     reader->options, reader->error);
    free(queens);
    return qd_reader_emit(reader, board);
}

QdFormResult
qd_read_queens_dictionary(QdReader *reader)
{
    if (!is_dictionary_file(reader->text))
        return QD_FORM_OTHER;

    int number = reader->first_line;
    for (QdSpan rest = reader->text; !qd_span_is_empty(rest);) {
        for (QdSpan text = take_text(&rest); !qd_span_is_empty(text);) {
            const QdSpan line = qd_take_line(&text);
            /* "Solution:" before the brace only names it. */
            if (line.end == rest.start && !qd_span_is_empty(rest))
                qd_reader_notice_statement(reader, number, line);
            else if (!qd_span_has_only(line, " \t[](),;"))
                qd_reader_skip(reader, QD_SKIPPED_TITLE, number, line);
            number += text.start > line.end;
        }
        const char *start = rest.start;
        if (!qd_span_is_empty(rest) && !add_board(reader, &rest))
            return QD_FORM_FAILED;
        for (; start < rest.start; start++)
            number += *start == '\n';
    }
    return QD_FORM_READ;
}
