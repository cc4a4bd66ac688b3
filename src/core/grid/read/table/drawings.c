/* Recognising tables that have no separator: packed characters, boxes, and marks among spaces. */
#include "grid/number.h"
#include "grid/read/prose.h"
#include "grid/read/table/dialect.h"

/* A line seen as packed characters, without the ranks beside a chess diagram. */
typedef struct {
    QdSpan text;
    size_t length;
    size_t tokens;
} Packed;

static bool
is_alphabet_run(QdSpan line)
{
    line = qd_span_trim(line);
    for (size_t i = 0; i < qd_span_length(line); i++) {
        if (qd_lower(line.start[i]) != 'a' + (int)i)
            return false;
    }
    return true;
}

static Packed
measure(QdSpan line)
{
    Packed packed = {{line.start, line.start}, 0, 0};
    bool has_marks = false;
    for (QdSpan rest = line; !qd_span_is_empty(rest);) {
        const QdSpan token = qd_take_spaced_cell(&rest, true);
        QdAlphabet alphabet = {0};
        qd_alphabet_add(&alphabet, token);
        has_marks |= qd_alphabet_draws_board(&alphabet) && qd_span_count_characters(token) > 3;
    }
    for (QdSpan rest = line; !qd_span_is_empty(rest);) {
        const QdSpan token = qd_take_spaced_cell(&rest, true);
        if (qd_span_is_empty(token) || (has_marks && qd_span_has_only(token, "0123456789")))
            continue;
        packed.text = (QdSpan){packed.tokens++ == 0 ? token.start : packed.text.start, token.end};
        packed.length += qd_span_count_characters(token);
    }
    /* One token, or bands that are at least as wide as they are many. */
    if (packed.length < 2 || packed.tokens * packed.tokens > packed.length ||
        qd_starts_like_title(line) || qd_span_has(line, '"') || qd_is_single_marks(line) ||
        (packed.tokens > 1 && packed.length % packed.tokens != 0))
        packed.length = 0;
    return packed;
}

static size_t
commonest_length(const Packed *lines, size_t count)
{
    size_t best = 0;
    size_t best_weight = 0;
    for (size_t i = 0; i < count; i++) {
        size_t same = 0;
        for (size_t j = 0; j < count; j++)
            same += lines[j].length == lines[i].length;
        if (same >= 2 && same * lines[i].length > best_weight) {
            best = lines[i].length;
            best_weight = same * best;
        }
    }
    return best;
}

/* What the lines of the commonest length have to show for themselves. */
typedef struct {
    QdAlphabet alphabet;
    QdAlphabet without_files; /* leaving out the "abcdefgh" under a diagram */
    size_t rows;
    size_t longest_series;
    size_t tokens;
    size_t other_cells; /* on lines that are clearly rows of another kind of table */
    bool all_decimals;
} Evidence;

static Evidence
weigh(const QdSample *sample, const Packed *lines, size_t length)
{
    Evidence evidence = {.all_decimals = true};
    size_t series = 0;
    for (size_t i = 0; i < sample->count; i++) {
        series = lines[i].length != length ? 0 : sample->after_gap[i] ? 1 : series + 1;
        if (lines[i].length != length) {
            const size_t tokens = qd_count_tokens(sample->lines[i]);
            evidence.other_cells +=
                lines[i].length == 0 && !qd_has_prose(sample->lines[i]) ? tokens : 0;
            continue;
        }
        qd_alphabet_add(&evidence.alphabet, lines[i].text);
        if (!is_alphabet_run(lines[i].text))
            qd_alphabet_add(&evidence.without_files, lines[i].text);
        evidence.rows++;
        evidence.longest_series = QD_MAX(evidence.longest_series, series);
        evidence.tokens = QD_MAX(evidence.tokens, lines[i].tokens);
        evidence.all_decimals &= !qd_span_has_only(lines[i].text, "0123456789") &&
                                 qd_number_recognise(lines[i].text, '.') != QD_NUMBER_NONE;
    }
    return evidence;
}

bool
qd_detect_packed(QdReader *reader, const QdSample *sample, QdTableDialect *dialect)
{
    Packed lines[QD_LENGTH(sample->lines)];
    for (size_t i = 0; i < sample->count; i++)
        lines[i] = measure(sample->lines[i]);
    const size_t length = commonest_length(lines, sample->count);
    if (length == 0)
        return false;

    const Evidence evidence = weigh(sample, lines, length);
    if (evidence.other_cells >= evidence.rows * (length > 2 ? length : 1) ||
        (2 * evidence.rows < length && sample->complete && evidence.rows < sample->count))
        return false;
    if (!qd_alphabet_draws_board(&evidence.without_files)) {
        /* Digits and letters are numbers and words, unless a square is expected and they come
         * close to making one. */
        const bool nearly_square =
            evidence.tokens > 1
                ? evidence.rows % length == 0 && evidence.alphabet.count <= length + 2
                : evidence.longest_series <= length + 1 &&
                      (2 * evidence.rows >= length || !sample->complete);
        if (!nearly_square || evidence.all_decimals || !qd_reader_wants_square(reader))
            return false;
    }
    dialect->split = QD_SPLIT_PACKED;
    dialect->bars_are_rules = true;
    dialect->alphabet = evidence.alphabet;
    return true;
}

bool
qd_is_packed_row(const QdTableDialect *dialect, QdSpan line)
{
    if (dialect->alphabet.count == QD_LENGTH(dialect->alphabet.characters) ||
        dialect->alphabet.count == 0 || is_alphabet_run(line))
        return true;
    if (qd_starts_like_title(line))
        return false;

    size_t known = 0;
    size_t all = 0;
    while (!qd_span_is_empty(line)) {
        const uint32_t character = qd_take_character(&line);
        known += qd_alphabet_has(&dialect->alphabet, character);
        all += character != ' ' && character != '|';
    }
    return 2 * known >= all;
}

bool
qd_detect_boxed(const QdSample *sample, QdTableDialect *dialect)
{
    size_t boxed = 0;
    for (size_t i = 0; i < sample->count; i++) {
        const QdSpan line = qd_span_trim(sample->lines[i]);
        boxed += qd_span_last(line) == ']' && !qd_span_has(line, ',') &&
                 (qd_span_find(line, "][") != NULL || qd_span_find(line, "] [") != NULL);
    }
    if (boxed < 2 || 2 * boxed < sample->count)
        return false;
    dialect->split = QD_SPLIT_BOXED;
    return true;
}

static size_t
common_divisor(size_t a, size_t b)
{
    while (b != 0) {
        const size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

bool
qd_detect_aligned(const QdSample *sample, QdTableDialect *dialect)
{
    size_t rows = 0;
    size_t indent = SIZE_MAX;
    size_t pitch = 0;
    QdAlphabet marks = {0};

    for (size_t i = 0; i < sample->count; i++) {
        const QdSpan line = sample->lines[i];
        if (qd_has_prose(line))
            continue;
        if (!qd_is_single_marks(line) || qd_span_has_word(line) || qd_span_has(line, '|'))
            return false;
        rows++;
        for (QdSpan rest = line, mark; !qd_span_is_empty(mark = qd_take_token(&rest));) {
            const size_t place = qd_span_count_characters((QdSpan){line.start, mark.start});
            if (qd_mark_of_text(mark) <= QD_MARK_EMPTY || qd_is_digit(*mark.start))
                return false;
            qd_alphabet_add(&marks, mark);
            if (indent != SIZE_MAX)
                pitch = common_divisor(pitch, place > indent ? place - indent : indent - place);
            indent = QD_MIN(indent, place);
        }
    }
    if (rows < 2 || marks.count != 1 || pitch == 0)
        return false;
    dialect->split = QD_SPLIT_ALIGNED;
    dialect->indent = sample->complete ? indent : 0;
    dialect->pitch = pitch;
    return true;
}
