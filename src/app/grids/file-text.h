/* Shows a file's text as the reader takes it, and lets the user choose the lines to read. */
#pragma once

#include "app/grids/file.h"
#include "app/widgets/widgets.h"

#define QD_TYPE_FILE_TEXT (qd_file_text_get_type())
G_DECLARE_FINAL_TYPE(QdFileText, qd_file_text, QD, FILE_TEXT, AdwBin)

/* Starts with the file's own options, and so with the lines that those choose. */
void qd_file_text_show(QdFileText *self, QdGridFile *file, QdExpectation expectation);

/* Shows what other options make of the text. The chosen lines stay. */
void qd_file_text_preview(QdFileText *self, const QdReadOptions *options);

/* Sets the option `lines`. Fails, and shows why, where what was typed is no range. */
bool qd_file_text_get_lines(QdFileText *self, QdReadOptions *options);
