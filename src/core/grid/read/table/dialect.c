/* Guessing a table's separator and decimal mark. */
#include "grid/read/table/dialect.h"

#include "grid/number.h"
#include "grid/read/prose.h"

enum {
    LONGEST_SAMPLED_LINE = 1 << 13,
    MOST_SAMPLED_BYTES = 1 << 16
};

/* In order of rank. */
static const char separators[] = "\t;|, ";

enum {
    TAB,
    SEMICOLON,
    BAR,
    COMMA,
    SPACE,
    N_SEPARATORS
};

static bool
is_unsampled(QdSpan line)
{
    if (qd_span_is_empty(qd_span_trim(line)) || qd_is_caption(line))
        return true;
    if (qd_looks_like_comment(line) && !qd_is_single_marks(line))
        return qd_span_has(qd_span_trim(line), ' ') && qd_has_prose(line);
    return qd_looks_like_rule(line) && !qd_is_single_marks(line);
}

/* A line, with those that a quoted cell in it runs on into. */
static QdSpan
take_record(QdSpan *rest)
{
    QdSpan record = qd_take_line(rest);
    const bool has_quoted_cell = qd_span_first(record) == '"' ||
                                 qd_span_find(record, ",\"") != NULL ||
                                 qd_span_find(record, ";\"") != NULL;
    bool quoted = false;
    for (const char *at = record.start;
         has_quoted_cell && at < record.end && at - record.start < LONGEST_SAMPLED_LINE; at++) {
        quoted ^= *at == '"';
        while (quoted && at + 1 >= record.end && !qd_span_is_empty(*rest))
            record.end = qd_take_line(rest).end;
    }
    return record;
}

static void
take_sample(QdSpan rest, QdSample *sample)
{
    bool gap = true;
    size_t bytes = 0;
    sample->count = 0;
    for (int seen = 0; !qd_span_is_empty(rest) && sample->count < QD_LENGTH(sample->lines) &&
                       bytes < MOST_SAMPLED_BYTES && seen < 100000;
         seen++) {
        QdSpan line = take_record(&rest);
        line.end = line.start + QD_MIN(qd_span_length(line), LONGEST_SAMPLED_LINE);
        if (is_unsampled(line)) {
            gap |= !qd_looks_like_rule(line);
            continue;
        }
        qd_take_end_comment(&line);
        qd_take_row_label(&line);
        sample->after_gap[sample->count] = gap;
        sample->lines[sample->count++] = line;
        bytes += qd_span_length(line);
        gap = false;
    }
    sample->complete = qd_span_is_empty(rest);
}

/* Takes the breaks off the sample's lines if the rows have them: two lines running, or the first
 * of a table of two. pandas ends only a header in a backslash, and after two spaces. */
static bool
take_line_breaks(QdSample *sample)
{
    bool found = false;
    bool before = false;
    for (size_t i = 0; i < sample->count && !found; i++) {
        QdSpan line = sample->lines[i];
        /* Among slashes, a backslash is a mark. */
        const bool has = qd_take_line_break(&line) && !qd_span_has_only(line, "/\\ ,");
        found = has && (before || (i + 2 == sample->count && !qd_take_suffix(&line, "  ")));
        before = has;
    }
    for (size_t i = 0; found && i < sample->count; i++)
        qd_take_line_break(&sample->lines[i]);
    return found;
}

/* Counts each separator outside quotes, and the tokens between spaces. */
static void
count_separators(QdSpan line, size_t counts[N_SEPARATORS])
{
    const size_t tokens = qd_count_tokens(line);
    bool quoted = false;

    /* Tabs at the ends indent or pad, unless they are all that places a lone mark. */
    if (tokens > 1 || !qd_is_single_marks(line))
        line = qd_span_trim(line);
    for (const char *at = line.start; at < line.end; at++) {
        quoted ^= *at == '"';
        const bool r_index = *at == ',' && ((at > line.start && at[-1] == '[') ||
                                            (at + 1 < line.end && at[1] == ']'));
        for (int i = 0; !quoted && !r_index && i < SPACE; i++)
            counts[i] += *at == separators[i];
    }
    counts[SPACE] = tokens;
}

/* "1 2 3;" is a row of MATLAB without its brackets. */
static bool
ends_in_semicolon(QdSpan line, const size_t counts[N_SEPARATORS])
{
    return counts[SEMICOLON] == 1 && qd_span_last(qd_span_trim(line)) == ';' &&
           !qd_has_prose(line) && (counts[COMMA] > 1 || counts[SPACE] > 1);
}

/* Whether one of the commas in the line can be no decimal mark. */
static bool
has_dividing_comma(QdSpan line)
{
    for (const char *at = line.start; at < line.end; at++) {
        if (*at == ',' &&
            (at == line.start || at + 1 == line.end || !qd_is_digit(at[-1]) || !qd_is_digit(at[1])))
            return true;
    }
    return false;
}

/* CSV quotes a cell only for a comma, so semicolons and bars stand bare in its cells. They are
 * cells' text where commas divide every line alike, and the `rival` does not. */
static bool
commas_are_regular(const QdSample *sample, int rival)
{
    size_t first[N_SEPARATORS] = {0};
    bool rival_is_regular = true;
    bool only_decimals = true;
    for (size_t i = 0; i < sample->count; i++) {
        size_t counts[N_SEPARATORS] = {0};
        count_separators(sample->lines[i], counts);
        if (i == 0)
            memcpy(first, counts, sizeof first);
        if (counts[COMMA] == 0 || counts[COMMA] != first[COMMA])
            return false;
        rival_is_regular &= counts[rival] == first[rival];
        only_decimals &= counts[rival] == 0 || !has_dividing_comma(sample->lines[i]);
    }
    return !rival_is_regular && !only_decimals;
}

/* Each line votes for the highest-ranking separator in it, with a weight that grows with its
 * cells and shrinks with its words: a title's comma must not outvote a table's spaces. */
static char
vote_for_separator(const QdSample *sample, QdTableDialect *dialect, bool *contested)
{
    size_t votes[N_SEPARATORS] = {0};
    size_t lone_values = 0;
    size_t lone_texts = 0;
    size_t separated_lines = 0;
    bool any_separated_values = false;

    for (size_t i = 0; i < sample->count; i++) {
        size_t counts[N_SEPARATORS] = {0};
        count_separators(sample->lines[i], counts);
        if (ends_in_semicolon(sample->lines[i], counts)) {
            dialect->ends_in_semicolon = true;
            counts[SEMICOLON] = 0;
        }
        int best = TAB;
        while (best < SPACE && counts[best] == 0)
            best++;
        const bool wordy = qd_has_prose(sample->lines[i]);
        *contested |= best < COMMA && counts[COMMA] > 0;
        any_separated_values |= !wordy && best < SPACE;

        separated_lines += best < SPACE;
        const QdSpan whole = qd_span_trim(sample->lines[i]);
        lone_texts += best == SPACE && counts[SPACE] == 1 && !qd_is_single_marks(whole) &&
                      qd_number_recognise(whole, '.') == QD_NUMBER_NONE;
        if (best < SPACE)
            votes[best] += (counts[best] + 1) * (wordy ? 2 : 3);
        else if (wordy)
            votes[SPACE] += counts[SPACE] > 1 && !qd_starts_like_title(sample->lines[i]) ? 3 : 0;
        else if (counts[SPACE] > 1)
            votes[SPACE] += counts[SPACE] * 3;
        else
            lone_values += 3;
    }
    votes[SPACE] += any_separated_values ? 0 : lone_values;
    votes[SPACE] += separated_lines == 1 && lone_texts > 1 ? 4 * lone_texts : 0;

    int winner = SPACE;
    for (int i = SPACE; i >= TAB; i--)
        winner = votes[i] > 0 && votes[i] >= votes[winner] ? i : winner;
    if ((winner == SEMICOLON || winner == BAR) && commas_are_regular(sample, winner))
        winner = COMMA;
    return separators[winner];
}

/* Whether most rows hold several values between two bars or tabs, as in "1 2 | 3 4". */
static bool
has_bands(const QdSample *sample, char separator)
{
    size_t rows = 0;
    size_t banded = 0;
    size_t widest = 0;
    size_t plain = 0; /* rows without words */
    size_t most_parts = 0;
    bool has_letter = false;
    bool has_long_text = false;
    for (size_t i = 0; i < sample->count; i++) {
        const QdSpan line = qd_span_trim(sample->lines[i]);
        if (!qd_span_has(line, separator) || qd_span_has(line, '"'))
            continue;
        size_t parts = 0;
        size_t groups = 0;
        size_t tokens = 0;
        for (const char *start = line.start, *at = start; at <= line.end; at++) {
            if (at < line.end && *at != separator)
                continue;
            const QdSpan part = qd_span_trim((QdSpan){start, at});
            parts += !qd_span_is_empty(part);
            tokens += qd_count_tokens(part);
            groups += qd_count_tokens(part) > 1 &&
                      (separator == '|' || qd_number_recognise(part, ',') == QD_NUMBER_NONE);
            start = at < line.end ? at + 1 : at;
        }
        rows++;
        most_parts = QD_MAX(most_parts, parts);
        if (!qd_has_prose(line)) {
            has_letter |= !qd_span_has_only(line, "0123456789.,+-eE_| \t");
            for (QdSpan rest = line, token; !qd_span_is_empty(token = qd_take_token(&rest));)
                has_long_text |= qd_span_count_characters(token) > 1 &&
                                 qd_number_recognise(token, '.') == QD_NUMBER_NONE;
            plain++;
            banded += groups > 0 && 3 * groups >= parts;
        }
        widest = QD_MAX(widest, groups == parts ? tokens : 0);
    }
    /* "A (1.5)" is one cell where such cells make a square; between tabs, also unless its parts do.
     */
    if ((rows > 1 && most_parts == rows && widest > 0) ||
        (separator == '\t' && has_letter && widest != rows && (widest > 0 || has_long_text)))
        return false;
    /* Words between bars are names, unless only their single words make a square. */
    return plain > 0 ? 2 * banded > plain : separator == '|' && rows > 3 && widest == rows;
}

static bool
has_outer_bars(const QdSample *sample)
{
    size_t rows = 0;
    size_t opened = 0;
    for (size_t i = 0; i < sample->count; i++) {
        const QdSpan line = qd_span_trim(sample->lines[i]);
        rows += qd_span_has(line, '|');
        opened += qd_span_first(line) == '|' && qd_span_last(line) == '|';
    }
    return 2 * opened > rows;
}

/* Takes the next stretch of digits, points and commas that is not cut by a separator. */
static QdSpan
take_figure(QdSpan *rest, char separator, bool *quoted)
{
    for (; !qd_span_is_empty(*rest) && !qd_is_digit(*rest->start); rest->start++)
        *quoted = *rest->start != '\n' && *quoted != (*rest->start == '"');
    const char *start = rest->start;
    while (!qd_span_is_empty(*rest) &&
           (qd_is_digit(*rest->start) ||
            (qd_is_one_of(*rest->start, ".,") && (*quoted || *rest->start != separator))))
        rest->start++;
    return (QdSpan){start, rest->start};
}

/* The mark that makes the figure a number, or NUL unless just one does. */
static char
only_decimal_mark(QdSpan figure)
{
    size_t n_marks = 0;
    for (const char *at = figure.start; at < figure.end; at++)
        n_marks += !qd_is_digit(*at);
    /* A file may hold millions of figures such as "12" and "12.345", which settle nothing. */
    const size_t length = qd_span_length(figure);
    if (n_marks == 0 || !qd_is_digit(qd_span_last(figure)) ||
        (n_marks == 1 && length > 4 && length < 8 && !qd_is_digit(figure.end[-4]) &&
         *figure.start != '0'))
        return '\0';
    const bool with_point = qd_number_recognise(figure, '.') != QD_NUMBER_NONE;
    const bool with_comma = qd_number_recognise(figure, ',') != QD_NUMBER_NONE;
    return (char)(with_point == with_comma ? '\0' : with_point ? '.' : ',');
}

/* "1,5" and "1.5" each allow one decimal mark only. "1,500" and "1.500" allow both, and are
 * settled by the rest of the file or else by its separator: semicolons come from the countries
 * of the decimal comma. */
static char
guess_decimal_mark(QdSpan text, char separator)
{
    if (!qd_span_has(text, '.') && !qd_span_has(text, separator == ',' ? '"' : ','))
        return '.';

    size_t points = 0;
    size_t commas = 0;
    bool quoted = false;
    while (!qd_span_is_empty(text) && points + commas < 1000) {
        const QdSpan line = qd_take_line(&text);
        const bool title = separator != ' ' && !qd_span_has(line, separator) && qd_has_prose(line);
        for (QdSpan rest = line; !title && !qd_span_is_empty(rest);) {
            const char mark = only_decimal_mark(take_figure(&rest, separator, &quoted));
            points += mark == '.';
            commas += mark == ',';
        }
    }
    if (points == commas)
        return separator == ';' ? ',' : '.';
    return points > commas ? '.' : ',';
}

static char
declared_separator(QdSpan text)
{
    QdSpan line = qd_take_line(&text);
    if (qd_take(&line, "\""))
        qd_take_suffix(&line, "\"");
    const bool declared =
        (qd_take(&line, "sep=") || qd_take(&line, "SEP=")) && qd_span_length(line) == 1;
    return (char)(declared && (*line.start == '\t' || *line.start >= ' ') && *line.start != '"'
                      ? *line.start
                      : '\0');
}

static bool
guess_split(QdReader *reader, const QdSample *sample, QdTableDialect *dialect)
{
    bool contested = false;
    dialect->separator = vote_for_separator(sample, dialect, &contested);

    if (dialect->separator == ' ' &&
        (qd_detect_boxed(sample, dialect) || qd_detect_aligned(sample, dialect)))
        return qd_notes_add(&reader->notes, "separator", reader->error,
                            _("read the text as a drawing of a board"));
    if (qd_is_one_of(dialect->separator, " |") && qd_detect_packed(reader, sample, dialect))
        return qd_notes_add(&reader->notes, "separator", reader->error,
                            _("took each character for a cell"));
    if (qd_is_one_of(dialect->separator, "\t|") && has_bands(sample, dialect->separator)) {
        dialect->bars_are_rules = dialect->separator == '|';
        dialect->separator = ' ';
        return qd_notes_add(&reader->notes, "separator", reader->error,
                            dialect->bars_are_rules
                                ? _("took the bars for rules, and split the cells at spaces")
                                : _("split the cells at spaces as well as tabs"));
    }
    return !contested || dialect->separator == ',' ||
           qd_notes_add(&reader->notes, "separator", reader->error,
                        _("split the cells at “%s”, not at commas"),
                        qd_excerpt((QdSpan){&dialect->separator, &dialect->separator + 1}).text);
}

/* The number of values that most lines without words hold, if two lines agree on it. */
static size_t
usual_width(const QdSample *sample)
{
    size_t widths[QD_LENGTH(sample->lines)];
    size_t usual = 0;
    size_t most = 1;
    for (size_t i = 0; i < sample->count; i++) {
        size_t same = 0;
        widths[i] = qd_has_prose(sample->lines[i]) ? 0 : qd_count_tokens(sample->lines[i]);
        for (size_t j = 0; widths[i] > 1 && j <= i; j++)
            same += widths[j] == widths[i];
        usual = same > most ? widths[i] : usual;
        most = QD_MAX(most, same);
    }
    return usual;
}

bool
qd_detect_dialect(QdReader *reader, QdTableDialect *dialect)
{
    const QdReadOptions *options = reader->options;
    QdSample sample;
    take_sample(reader->text, &sample);

    *dialect = (QdTableDialect){.separator = declared_separator(reader->text)};
    dialect->has_line_breaks = options->skip != QD_OVERRULE_NO && take_line_breaks(&sample);
    if (dialect->has_line_breaks && !qd_notes_add(&reader->notes, "skip", reader->error,
                                                  _("left out the mark at the end of each line")))
        return false;
    dialect->has_sep_line = dialect->separator != '\0' && options->skip != QD_OVERRULE_NO;
    if (options->separator == QD_SEPARATOR_PACKED) {
        dialect->split = QD_SPLIT_PACKED;
        dialect->bars_are_rules = true;
    } else if (options->separator != '\0') {
        dialect->separator = options->separator;
    } else if (!dialect->has_sep_line && !guess_split(reader, &sample, dialect)) {
        return false;
    }

    if (dialect->split != QD_SPLIT_AT_SEPARATOR)
        dialect->separator = ' ';
    else if (dialect->separator == ' ')
        dialect->split = QD_SPLIT_AT_SPACES;
    if (dialect->split == QD_SPLIT_AT_SPACES && !dialect->bars_are_rules)
        dialect->width = usual_width(&sample);
    dialect->outer_bars = dialect->separator == '|' && has_outer_bars(&sample);
    dialect->numbers.insisted = options->decimal_mark != '\0';
    dialect->numbers.decimal_mark = options->decimal_mark;
    if (!dialect->numbers.insisted)
        dialect->numbers.decimal_mark = guess_decimal_mark(reader->text, dialect->separator);
    return true;
}
