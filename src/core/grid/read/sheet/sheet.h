/* A sheet: the lines of a file, split into cells, before anyone knows where its grids are. */
#pragma once

#include "grid/read/reader.h"

typedef enum {
    QD_ROLE_UNDECIDED,
    QD_ROLE_ROW,
    QD_ROLE_NOTHING, /* a rule, an empty row, or other syntax that needs no note */
    QD_ROLE_TEXT,    /* ends the grid above it */
    QD_ROLE_COMMENT,
    QD_ROLE_STRAY,
    QD_ROLE_SIZE,
} QdRole;

typedef enum {
    QD_LINE_AFTER_BLANK = 1 << 0,
    QD_LINE_AFTER_COMMENT = 1 << 1,
    QD_LINE_AFTER_RULE = 1 << 2,
    QD_LINE_STARTS_GRID = 1 << 3,
    QD_LINE_LIKE_RULE = 1 << 4,
    QD_LINE_LIKE_COMMENT = 1 << 5,
    QD_LINE_LIKE_TITLE = 1 << 6,
    QD_LINE_HAS_PHRASE = 1 << 7,     /* a cell of several words */
    QD_LINE_HAS_LABEL = 1 << 8,      /* a cell before a colon; in code, a key */
    QD_LINE_HAS_COMMENT = 1 << 9,    /* at its end */
    QD_LINE_NAMES_COLUMNS = 1 << 10, /* and has no cell for the corner over the row labels */
    QD_LINE_GOES_ON_BELOW = 1 << 11, /* pandas ends the header of a wrapped table in a backslash */
    QD_LINE_IS_EMPTY_LIST = 1 << 12,
    QD_LINE_IS_HEADER = 1 << 13, /* the markup says so */
    QD_LINE_AFTER_ANY = QD_LINE_AFTER_BLANK | QD_LINE_AFTER_COMMENT | QD_LINE_AFTER_RULE,
} QdLineFlags;

enum {
    QD_MOST_COUNTED = (1 << 13) - 1
};

/* Small, because there may be 50 million. The counts are scaled down where a line has more than
 * QD_MOST_COUNTED cells, keeping their proportions and whether they are zero. */
typedef struct {
    uint32_t offset; /* in the text */
    uint16_t flags;
    uint16_t filled;
    uint16_t texts;      /* cells of text longer than a character, other than the grid's symbols */
    unsigned words : 13; /* those of them that hold a word */
    unsigned role : 3;
} QdSheetLine;

typedef struct {
    QdReader *reader;
    QdGrid *cells; /* a row for each line */
    QdSheetLine *lines;
    size_t capacity;
    char separator; /* between the cells of a line in the text, or NUL where there is none */
    bool delimited; /* cells can be empty, or hold spaces */
    bool literal;   /* code says exactly what its rows are: nothing is guessed or trimmed */
    bool drawn;     /* each cell has its box, so an empty edge is no margin */
    bool sparse;    /* a board on which empty squares are blank cells */
} QdSheet;

bool qd_sheet_init(QdSheet *sheet, QdReader *reader);
void qd_sheet_clear(QdSheet *sheet);

/* Starts a line, to which cells are then added with qd_grid_add_cell(). */
bool qd_sheet_add_line(QdSheet *sheet, const char *start, int number, QdRole role, unsigned flags);

/* Forgets the lines from `line` on. */
void qd_sheet_truncate(QdSheet *sheet, int line);

/* Counts the cells by kind, in the lines that have no counts yet. */
bool qd_sheet_profile(QdSheet *sheet);

static inline int
qd_sheet_count(const QdSheet *sheet)
{
    return sheet->cells->n_rows;
}

static inline bool
qd_sheet_has(const QdSheet *sheet, int line, unsigned flags)
{
    return (sheet->lines[line].flags & flags) != 0;
}

static inline void
qd_sheet_flag(QdSheet *sheet, int line, unsigned flags)
{
    sheet->lines[line].flags = (uint16_t)(sheet->lines[line].flags | flags);
}

static inline QdRole
qd_sheet_role(const QdSheet *sheet, int line)
{
    return (QdRole)sheet->lines[line].role;
}

static inline void
qd_sheet_cast(QdSheet *sheet, int line, QdRole role)
{
    sheet->lines[line].role = role & 7U;
}

static inline QdCell
qd_sheet_at(const QdSheet *sheet, int line, int column)
{
    return column < qd_grid_width(sheet->cells, line) ? qd_grid_row(sheet->cells, line)[column]
                                                      : QD_CELL_EMPTY;
}

/* The column of the first filled cell, and the one after the last. */
int qd_sheet_indent(const QdSheet *sheet, int line);
int qd_sheet_width(const QdSheet *sheet, int line);

QdSpan qd_sheet_source(const QdSheet *sheet, int line);

/* Decides which lines are rows, where their role is still open. */
bool qd_sheet_find_rows(QdSheet *sheet);

/* Cuts the rows into grids and gives them to the reader. The sheet's cells may be used up. */
bool qd_sheet_emit_grids(QdSheet *sheet);
