/* A zip archive of XML files, which is what .xlsx and .ods are. minizip unpacks it and expat parses
 * it. */
#pragma once

#include "grid/read/workbook/formats.h"

QdPackage *qd_package_open(QdSpan bytes, const QdProgress *progress, QdError *error);
void qd_package_close(QdPackage *package);

bool qd_package_has(QdPackage *package, const char *part);

/* Names come without their prefixes. A function that fails has set the error, and ends the parse.
 * `end` and `text` may be NULL. */
typedef struct {
    bool (*start)(void *data, const char *name, const char **attributes);
    bool (*end)(void *data, const char *name);
    void (*text)(void *data, QdSpan text);
} QdXmlHandlers;

bool qd_package_parse(QdPackage *package, const char *part, const QdXmlHandlers *handlers,
                      void *data);

/* By its name without a prefix; empty where it is missing. */
QdSpan qd_xml_attribute(const char **attributes, const char *name);
int qd_xml_count(const char **attributes, const char *name, int otherwise);
