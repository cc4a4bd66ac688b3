/* Laying a grade out in columns. A mark is a pair of brackets, so that it needs no colour. */
#include "exercises/text.h"

#include "exercises/report.h"
#include "exercises/shown.h"

static const char *const brackets[][2] = {
    [QD_SHOWN_PLAIN] = {" ", " "},
    [QD_SHOWN_FAULT] = {"[", "]"},
    [QD_SHOWN_CHOSEN] = {"(", ")"},
    [QD_SHOWN_ANSWER] = {"<", ">"},
};

static size_t
width_of(const char *text)
{
    return qd_span_width(qd_span(text));
}

static void
add_styled(QdBuffer *text, const char *style, const char *words, const QdTextStyles *styles)
{
    qd_buffer_add(text, style);
    qd_buffer_add(text, words);
    qd_buffer_add(text, style[0] != '\0' ? styles->plain : "");
}

static void
end_line(QdBuffer *text)
{
    while (text->length > 0 && text->bytes[text->length - 1] == ' ')
        text->length--;
    qd_buffer_add_char(text, '\n');
}

static void
add_cell(QdBuffer *text, const char *value, size_t width, QdShownMark mark, const char *style,
         const QdTextStyles *styles)
{
    qd_buffer_add_repeated(text, ' ', width - width_of(value));
    qd_buffer_add(text, style);
    qd_buffer_add(text, brackets[mark][0]);
    qd_buffer_add(text, value);
    qd_buffer_add(text, brackets[mark][1]);
    qd_buffer_add(text, style[0] != '\0' ? styles->plain : "");
}

static void
add_number(QdBuffer *text, int number, size_t width, const QdTextStyles *styles)
{
    add_cell(text, qd_atom_write(qd_atom_integer(number)).text, width, QD_SHOWN_PLAIN,
             styles->faint, styles);
}

static void
add_board(QdBuffer *text, const QdShownBoard *board, const QdTextStyles *styles)
{
    enum {
        MARGIN = 4
    };
    const QdDatum *table = &board->table;
    size_t width = table->columns > 10 ? 2 : 1;
    for (int i = 0; i < qd_datum_size(table); i++)
        width = QD_MAX(width, width_of(qd_shown_cell_text(board, i).text));
    if (board->title != NULL) {
        qd_buffer_add(text, "  ");
        qd_buffer_add(text, board->title);
        end_line(text);
    }
    qd_buffer_add_repeated(text, ' ', MARGIN + 2);
    for (int column = 0; column < table->columns; column++)
        add_number(text, column, width, styles);
    for (int i = 0; i < qd_datum_size(table); i++) {
        if (i % table->columns == 0) {
            end_line(text);
            add_number(text, i / table->columns, MARGIN, styles);
        }
        const QdAtomText value = qd_shown_cell_text(board, i);
        const QdShownMark mark = board->marks[i];
        const char *style = mark == QD_SHOWN_FAULT    ? styles->bad
                            : mark == QD_SHOWN_ANSWER ? styles->good
                                                      : "";
        add_cell(text, value.text[0] != '\0' ? value.text : ".", width, mark, style, styles);
    }
    end_line(text);
}

void
qd_failure_write_boards(const QdFailure *failure, const QdTextStyles *styles, QdBuffer *text)
{
    bool is_used[QD_LENGTH(brackets)] = {false};
    for (int k = 0; k < failure->n_boards; k++) {
        const QdShownBoard *board = &failure->boards[k];
        qd_buffer_add(text, "\n");
        add_board(text, board, styles);
        for (int i = 0; i < qd_datum_size(&board->table); i++)
            is_used[board->marks[i]] = true;
    }
    bool has_key = false;
    for (size_t mark = QD_SHOWN_FAULT; mark < QD_LENGTH(brackets); mark++) {
        if (!is_used[mark])
            continue;
        qd_buffer_add(text, "   ");
        add_cell(text, " ", 1, (QdShownMark)mark, styles->faint, styles);
        qd_buffer_add(text, " ");
        add_styled(text, styles->faint, qd_shown_mark_describe((QdShownMark)mark), styles);
        has_key = true;
    }
    qd_buffer_add(text, has_key ? "\n\n" : "\n");
}

static void
add_row(QdBuffer *text, const char *label, size_t width, const char *lines,
        const QdTextStyles *styles)
{
    for (QdSpan rest = qd_span(lines); !qd_span_is_empty(rest); label = "") {
        qd_buffer_add(text, "  ");
        add_styled(text, styles->faint, label, styles);
        qd_buffer_add_repeated(text, ' ', width - width_of(label) + 2);
        qd_buffer_add_span(text, qd_take_line(&rest));
        end_line(text);
    }
}

static void
add_facts(QdBuffer *text, const QdGrade *grade, const QdTextStyles *styles)
{
    QdFailureFact facts[QD_MAX_FACTS];
    const int count = qd_grade_list_facts(grade, facts);
    const char *const last[][2] = {
        {_("Pattern"), grade->slip},
        {_("To repeat"), grade->failure != NULL ? grade->failure->paste : NULL},
    };
    size_t width = 0;
    for (int i = 0; i < count; i++)
        width = QD_MAX(width, width_of(facts[i].label.text));
    for (size_t i = 0; i < QD_LENGTH(last); i++)
        width = QD_MAX(width, last[i][1] != NULL ? width_of(last[i][0]) : 0);

    for (int i = 0; i < count; i++)
        add_row(text, facts[i].label.text, width, facts[i].text, styles);
    for (size_t i = 0; i < QD_LENGTH(last); i++)
        add_row(text, last[i][0], width, last[i][1] != NULL ? last[i][1] : "", styles);
}

void
qd_grade_write(const QdGrade *grade, const QdTextStyles *styles, QdBuffer *text)
{
    const bool passes = grade->code == QD_GRADE_RIGHT;
    add_styled(text, passes ? styles->good : styles->bad, passes ? "✓ " : "✗ ", styles);
    qd_buffer_add(text, qd_grade_headline(grade).text);
    qd_buffer_add(text, ".");
    if (grade->failure != NULL) {
        qd_buffer_add(text, " ");
        qd_buffer_add(text, _("The smallest input that fails:"));
    }
    end_line(text);
    if (grade->failure != NULL)
        qd_failure_write_boards(grade->failure, styles, text);
    add_facts(text, grade, styles);
    for (int i = 0; i < grade->n_remarks; i++) {
        qd_buffer_add(text, "  ");
        add_styled(text, styles->faint, grade->remarks[i], styles);
        end_line(text);
    }
}
