/* Text that lists squares: "E8 G7 A6", "1. a5 -> c4", "Move 3: (0, 2)". */
#include "base/memory.h"
#include "base/square.h"
#include "grid/read/lists.h"
#include "grid/read/marks.h"
#include "grid/read/prose.h"

typedef struct {
    QdCoord *squares;
    int count;
    size_t capacity;
    QdListed listed;
} List;

/* What one line holds. */
typedef struct {
    int squares;
    int others; /* numbers and marks */
    QdSpan first_word;
    QdSpan misfit; /* something like a square that is none */
    int pairs;
    bool has_outer_bracket;
    bool has_remark; /* words after the squares */
    const char *end_of_squares;
    int numbered_queens; /* Q1 and Q2, which are squares only on a large board */
} Holdings;

static bool
is_alphanumeric(char c)
{
    return qd_is_letter(c) || qd_is_digit(c);
}

static bool
take_pair(QdSpan *rest, QdCoord *pair)
{
    QdSpan ahead = *rest;
    if (!qd_is_one_of(*ahead.start++, "([{"))
        return false;
    qd_take_blanks(&ahead);
    if (!qd_take_count(&ahead, &pair->row))
        return false;
    qd_take_blanks(&ahead);
    qd_take(&ahead, ",");
    qd_take_blanks(&ahead);
    if (!qd_take_count(&ahead, &pair->column))
        return false;
    qd_take_blanks(&ahead);
    if (!qd_is_one_of(qd_span_first(ahead), ")]}"))
        return false;
    rest->start = ahead.start + 1;
    return true;
}

/* "row 2, column 3". */
static bool
take_pair_in_words(QdSpan *rest, QdCoord *pair)
{
    QdSpan ahead = *rest;
    int *numbers[] = {&pair->row, &pair->column};
    for (size_t i = 0; i < QD_LENGTH(numbers); i++) {
        const QdSpan word = qd_take_letters(&ahead);
        /* ROW5 and COL7 are squares of a large board. */
        if (!qd_span_is_any(word, i == 0 ? "row" : "col column") ||
            (qd_span_last(word) < 'a' && qd_is_digit(qd_span_first(ahead))))
            return false;
        while (qd_is_one_of(qd_span_first(ahead), " :="))
            ahead.start++;
        if (!qd_take_count(&ahead, numbers[i]))
            return false;
        while (i == 0 && qd_is_one_of(qd_span_first(ahead), " :,;->"))
            ahead.start++;
    }
    *rest = ahead;
    return true;
}

/* How many capitals a file may have in this text. Past ZZZ they look like words, but a list of a
 * board that has such files is long. */
static size_t
longest_file_in(QdSpan text)
{
    enum {
        FILES_TO_ZZZ = 18278,
        SHORTEST_ENTRY = 3
    };
    return qd_span_length(text) > (size_t)FILES_TO_ZZZ * SHORTEST_ENTRY ? 5 : 3;
}

/* A capital piece before a small file, as in "Qe8", is no part of the file. */
static bool
is_square(QdSpan token, size_t most_capitals, QdCoord *square)
{
    if (qd_span_length(token) > 2 && qd_is_one_of(*token.start, "QNK") && token.start[1] >= 'a')
        token.start++;
    QdSpan letters = token;
    const bool capitals =
        qd_span_first(token) < 'a' && qd_span_length(token) > 2 && token.start[1] < 'a';
    return qd_span_length(qd_take_letters(&letters)) <= (capitals ? most_capitals : 2) &&
           qd_take_square(&token, &square->column, &square->row) && qd_span_is_empty(token) &&
           square->row > 0;
}

static bool
append(List *list, QdCoord square, QdListed listed, QdError *error)
{
    if (list->count >= QD_MAX_CELLS)
        return qd_fail_too_many_cells(error);
    QdCoord *squares =
        qd_grow(list->squares, &list->capacity, (size_t)list->count + 1, sizeof *squares, error);
    if (squares == NULL)
        return false;
    list->squares = squares;
    list->listed = listed;
    squares[list->count++] = square;
    return true;
}

static void
note_other_token(Holdings *holdings, QdSpan token)
{
    QdSpan rest = token;
    const bool word = qd_span_length(qd_take_letters(&rest)) > 2 && qd_span_is_empty(rest);
    if (holdings->squares == 0) {
        holdings->others += !qd_span_has_word(token);
        if (qd_span_is_empty(holdings->first_word) && qd_span_has_word(token))
            holdings->first_word = token;
    } else if (!qd_span_is_any(token, "to at on and then")) {
        holdings->has_remark |= word;
        holdings->misfit = word || holdings->has_remark ? holdings->misfit : token;
    }
}

/* Adds the line's squares to `list`, unless that is NULL. */
static bool
scan_line(QdSpan rest, size_t longest_file, Holdings *holdings, List *list, QdError *error)
{
    enum {
        SURELY_A_ROW = 64
    };
    QdSpan number = qd_span("");
    *holdings = (Holdings){.first_word = qd_span(""), .misfit = qd_span("")};
    while (!qd_span_is_empty(rest) && holdings->others < holdings->squares + SURELY_A_ROW) {
        QdCoord square = {0, 0};
        const bool pair = take_pair(&rest, &square) || take_pair_in_words(&rest, &square);
        QdSpan token = {rest.start, rest.start};
        while (!pair && is_alphanumeric(qd_span_first(rest)))
            token.end = ++rest.start;

        const bool label = qd_span_first(rest) == ':';
        if (pair || (!label && is_square(token, longest_file, &square))) {
            holdings->squares++;
            holdings->pairs += pair;
            holdings->numbered_queens += qd_is_numbered_queen(token);
            holdings->end_of_squares = rest.start;
            number = qd_span("");
            if (list != NULL &&
                !append(list, square, pair ? QD_LISTED_PAIRS : QD_LISTED_SQUARES, error))
                return false;
        } else if (qd_span_is_empty(token)) {
            holdings->has_outer_bracket |=
                qd_is_one_of(*rest.start, "[{") || qd_span_starts_with(rest, "((");
            holdings->others += *rest.start == '/' ? 2 : qd_is_one_of(*rest.start, "*_#");
            rest.start++;
        } else if (qd_span_has_only(token, "0123456789") || (label && !qd_span_has_word(token))) {
            holdings->others++;
            number = holdings->squares > 1 ? token : number;
        } else {
            note_other_token(holdings, token);
        }
    }
    /* A number is a move's only if a square follows it. */
    if (!qd_span_is_empty(number) && !holdings->has_remark)
        holdings->misfit = number;
    return true;
}

static bool
is_listing(const Holdings *line)
{
    return line->squares > 0 && line->others <= line->squares + 1;
}

/* Whether squares outweigh everything else that could be cells. */
static bool
is_list_file(QdSpan rest)
{
    const size_t longest_file = longest_file_in(rest);
    int numbered_queens = 0;
    int named = 0;
    int squares = 0;
    int others = 0;
    int pairs = 0;
    bool bracketed = false;
    for (int lines = 0;
         !qd_span_is_empty(rest) && others < squares + 1000 && squares < 100000 && lines < 100000;
         lines++) {
        const QdSpan line = qd_take_line(&rest);
        Holdings holdings;
        scan_line(line, longest_file, &holdings, NULL, NULL);
        if (qd_looks_like_comment(line) && qd_span_has_word(line))
            continue;
        pairs += holdings.pairs;
        numbered_queens += holdings.numbered_queens;
        named += holdings.squares;
        bracketed |= holdings.has_outer_bracket;
        if (is_listing(&holdings))
            squares += holdings.squares;
        else if (qd_span_is_empty(holdings.first_word) && !qd_looks_like_rule(line))
            others += QD_MAX(holdings.others + holdings.squares,
                             (int)qd_count_tokens((QdSpan){
                                 line.start, line.start + QD_MIN(qd_span_length(line), 99)}));
        else if (holdings.others > 2 ||
                 (!qd_span_is_empty(qd_span_trim(line)) && !qd_span_has(qd_span_trim(line), ' ') &&
                  !qd_is_caption(line)))
            others += QD_MAX(holdings.others, 2);
    }
    /* Pairs within a list are code, and read as such; two pairs alone are a 2×2 grid. */
    if ((pairs > 0 && (bracketed || pairs < 3)) || (named > 1 && numbered_queens == named))
        return false;
    return squares > others && (squares > 1 || qd_span_is_empty(rest));
}

typedef struct {
    QdReader *reader;
    QdExpectation expectation;
    size_t longest_file;
    List list;
    QdSpan last_word; /* that the last line of the list began with */
} Lister;

static bool
end_list(Lister *lister)
{
    List *list = &lister->list;
    const int count = list->count;
    list->count = 0;
    return count == 0 ||
           qd_reader_emit(lister->reader,
                          qd_board_of_list(list->squares, count, list->listed, lister->expectation,
                                           lister->reader->options, lister->reader->error));
}

/* "Tour from a1" is a title, but "Queen at a1" is an entry, as the lines beside it show. */
static bool
is_entry(const Lister *lister, const Holdings *line, QdSpan rest)
{
    if (qd_span_is_empty(line->first_word) || line->squares > 2 ||
        qd_span_equal(line->first_word, lister->last_word))
        return true;
    Holdings next;
    scan_line(qd_take_line(&rest), lister->longest_file, &next, NULL, NULL);
    return is_listing(&next) && qd_span_equal(line->first_word, next.first_word);
}

static bool
add_entries(Lister *lister, QdSpan line, const Holdings *holdings, int number, bool after_blank)
{
    List *list = &lister->list;
    QdError *error = lister->reader->error;
    if (!qd_span_is_empty(holdings->misfit))
        return qd_fail_on_line(error, QD_ERROR_UNREADABLE, number,
                               _("“%s” is not a square, though it stands in a list of squares"),
                               qd_excerpt(holdings->misfit).text);

    /* A line that names as many queens as its board has ranks is a whole list. */
    const bool titled = !qd_span_is_empty(holdings->first_word) && holdings->squares > 2 &&
                        !qd_span_is_any(holdings->first_word, "move moves step steps");
    int ranks = 0;
    for (int i = 0; lister->expectation == QD_EXPECT_QUEENS && holdings->squares == list->count &&
                    i < list->count;
         i++)
        ranks = QD_MAX(ranks, QD_MAX(list->squares[i].row, list->squares[i].column));
    const bool another = lister->expectation == QD_EXPECT_QUEENS && list->count > 3 &&
                         (after_blank || (ranks > 0 && ranks <= list->count));
    if ((titled || another) && !end_list(lister))
        return false;

    const int first = list->count;
    if (!scan_line(line, lister->longest_file, &(Holdings){0}, list, error))
        return false;
    /* "a1 -> b3" over "b3 -> c5" names each square twice. */
    if (lister->expectation == QD_EXPECT_TOUR && holdings->squares == 2 && first > 0 &&
        qd_coord_equal(list->squares[first - 1], list->squares[first]))
        list->squares[first] = list->squares[--list->count];
    lister->last_word = holdings->first_word;
    if (holdings->has_remark)
        qd_reader_skip(lister->reader, QD_SKIPPED_COMMENT, number,
                       (QdSpan){holdings->end_of_squares, line.end});
    return true;
}

QdFormResult
qd_read_square_list(QdReader *reader, QdExpectation expectation)
{
    if (!is_list_file(reader->text))
        return QD_FORM_OTHER;

    Lister lister = {.reader = reader,
                     .expectation = expectation,
                     .longest_file = longest_file_in(reader->text),
                     .last_word = qd_span("")};
    QdSpan rest = reader->text;
    bool ok = true;
    bool after_blank = false;
    for (int number = reader->first_line; ok && !qd_span_is_empty(rest); number++) {
        const QdSpan line = qd_take_line(&rest);
        Holdings holdings;
        scan_line(line, lister.longest_file, &holdings, NULL, NULL);
        if (qd_looks_like_comment(line)) {
            qd_reader_skip(reader, QD_SKIPPED_COMMENT, number, line);
        } else if (is_listing(&holdings) && is_entry(&lister, &holdings, rest)) {
            ok = add_entries(&lister, line, &holdings, number, after_blank);
        } else if (holdings.squares + holdings.others > 0 || qd_span_has_word(line)) {
            ok = end_list(&lister);
            qd_reader_skip(reader, QD_SKIPPED_TITLE, number, line);
        }
        after_blank = qd_span_is_empty(qd_span_trim(line));
    }
    ok = ok && end_list(&lister);
    free(lister.list.squares);
    return ok && reader->reading->count == 0 ? QD_FORM_OTHER : qd_form_result(ok);
}
