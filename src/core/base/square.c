/* Algebraic notation, and the lines and leaps that join two squares. */
#include "base/square.h"

#include "base/buffer.h"
#include "base/error.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

QdLine
qd_line_between(QdCoord a, QdCoord b)
{
    const long long down = llabs((long long)a.row - b.row);
    const long long across = llabs((long long)a.column - b.column);

    if (down == 0)
        return across == 0 ? QD_LINE_SQUARE : QD_LINE_ROW;
    if (across == 0)
        return QD_LINE_COLUMN;
    return down == across ? QD_LINE_DIAGONAL : QD_LINE_NONE;
}

bool
qd_is_knights_move(QdCoord a, QdCoord b)
{
    return llabs(((long long)a.row - b.row) * (a.column - b.column)) == 2;
}

QdName
qd_file_name(int column)
{
    /* Files count as a spreadsheet's columns do: in base 26 without a zero. */
    QdName name = {{0}};
    int length = 0;
    for (int rest = column; rest >= 0; rest = rest / 26 - 1)
        length++;
    for (int rest = column; rest >= 0; rest = rest / 26 - 1)
        name.text[--length] = (char)('A' + rest % 26);
    return name;
}

bool
qd_square_name(QdCoord square, int size, char name[QD_SQUARE_NAME_SIZE])
{
    if (name == NULL)
        return false;
    name[0] = '\0';
    if (!qd_on_board(square, size))
        return false;
    snprintf(name, QD_SQUARE_NAME_SIZE, "%.7s%d", qd_file_name(square.column).text,
             size - square.row);
    return true;
}

QdName
qd_name_of(QdCoord square, int size)
{
    QdName name;
    qd_square_name(square, size, name.text);
    return name;
}

bool
qd_take_square(QdSpan *rest, int *column, int *rank)
{
    QdSpan ahead = *rest;
    const QdSpan letters = qd_take_letters(&ahead);
    if (qd_span_is_empty(letters) || !qd_take_count(&ahead, rank))
        return false;

    int64_t file = 0;
    for (const char *at = letters.start; at < letters.end && file < INT_MAX; at++)
        file = file * 26 + (qd_lower(*at) - 'a' + 1);
    *column = (int)QD_MIN(file - 1, INT_MAX);
    *rest = ahead;
    return true;
}

QdSpan
qd_take_list_item(QdSpan *rest)
{
    static const char gaps[] = " \t\r\n,;";
    while (qd_is_one_of(qd_span_first(*rest), gaps))
        rest->start++;
    const char *start = rest->start;
    while (!qd_span_is_empty(*rest) && !qd_is_one_of(*rest->start, gaps))
        rest->start++;
    return (QdSpan){start, rest->start};
}

bool
qd_square_parse_span(QdSpan text, int size, QdCoord *square, QdError *error)
{
    QdSpan rest = qd_span_trim(text);
    int column = 0;
    int rank = 0;

    if (!qd_take_square(&rest, &column, &rank) || !qd_span_is_empty(rest))
        return qd_fail(error, QD_ERROR_INVALID,
                       _("“%s” is not a square: give a letter and a number, such as B3"),
                       qd_excerpt(text).text);
    if (column >= size || rank < 1 || rank > size)
        return qd_fail(error, QD_ERROR_INVALID,
                       _("“%s” is off the board, which runs from A1 to %s"), qd_excerpt(text).text,
                       qd_name_of((QdCoord){0, size - 1}, size).text);
    *square = (QdCoord){size - rank, column};
    return true;
}

bool
qd_square_parse(const char *text, int size, QdCoord *square, QdError *error)
{
    if (!qd_require(text, error) || !qd_require(square, error))
        return false;
    return qd_square_parse_span(qd_span(text), size, square, error);
}
