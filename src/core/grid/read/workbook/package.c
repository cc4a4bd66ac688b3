/* Streaming one file of an archive through the XML parser, within the limit on unpacked size. */
#include "grid/read/workbook/package.h"

#include "base/memory.h"

#include <expat.h>
#include <minizip/unzip.h>

enum {
    CHUNK = 1 << 16,
    DEEPEST = 256,
    ANY_CASE = 2 /* for unzLocateFile() */
};

struct QdPackage {
    QdSpan bytes;
    size_t position;
    unzFile archive;
    uint64_t unpacked;
    const QdProgress *progress;
    QdError *error;

    XML_Parser parser;
    const QdXmlHandlers *handlers;
    void *data;
    int depth;
    bool refused; /* by a handler */
};

/* minizip reads the bytes through these. */

static voidpf
open_bytes(voidpf package, const void *name, int mode)
{
    (void)name;
    (void)mode;
    return package;
}

static uLong
read_bytes(voidpf opaque, voidpf stream, void *buffer, uLong size)
{
    QdPackage *package = stream;
    (void)opaque;
    size = QD_MIN(size, qd_span_length(package->bytes) - package->position);
    memcpy(buffer, package->bytes.start + package->position, size);
    package->position += size;
    return size;
}

static ZPOS64_T
position_in_bytes(voidpf opaque, voidpf stream)
{
    (void)opaque;
    return ((QdPackage *)stream)->position;
}

static long
seek_in_bytes(voidpf opaque, voidpf stream, ZPOS64_T offset, int origin)
{
    QdPackage *package = stream;
    const size_t length = qd_span_length(package->bytes);
    const size_t from = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                        : origin == ZLIB_FILEFUNC_SEEK_CUR ? package->position
                                                           : length;
    (void)opaque;
    if (offset > length - from)
        return -1;
    package->position = from + offset;
    return 0;
}

static int
do_nothing(voidpf opaque, voidpf stream)
{
    (void)opaque;
    (void)stream;
    return 0;
}

QdPackage *
qd_package_open(QdSpan bytes, const QdProgress *progress, QdError *error)
{
    QdPackage *package = qd_allocate(1, sizeof *package, error);
    if (package == NULL)
        return NULL;
    *package = (QdPackage){.bytes = bytes, .progress = progress, .error = error};
    zlib_filefunc64_def access = {open_bytes,    read_bytes, NULL,       position_in_bytes,
                                  seek_in_bytes, do_nothing, do_nothing, package};
    package->archive = unzOpen2_64("", &access);
    if (package->archive != NULL ||
        qd_fail_damaged(error, _("it is cut short, or is no zip archive")))
        return package;
    qd_package_close(package);
    return NULL;
}

void
qd_package_close(QdPackage *package)
{
    if (package == NULL)
        return;
    if (package->archive != NULL)
        unzClose(package->archive);
    free(package);
}

bool
qd_package_has(QdPackage *package, const char *part)
{
    return unzLocateFile(package->archive, part, ANY_CASE) == UNZ_OK;
}

static const char *
without_prefix(const char *name)
{
    for (const char *at = name; *at != '\0'; at++) {
        if (*at == ':')
            return at + 1;
    }
    return name;
}

QdSpan
qd_xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes != NULL; attributes += 2) {
        const char *own = without_prefix(attributes[0]);
        if (own[0] == name[0] && strcmp(own, name) == 0)
            return qd_span(attributes[1]);
    }
    return qd_span("");
}

int
qd_xml_count(const char **attributes, const char *name, int otherwise)
{
    QdSpan value = qd_xml_attribute(attributes, name);
    int count = 0;
    return qd_take_count(&value, &count) ? count : otherwise;
}

static void
stop(QdPackage *package, bool refused)
{
    package->refused |= refused;
    XML_StopParser(package->parser, XML_FALSE);
}

static void
on_start(void *data, const char *name, const char **attributes)
{
    QdPackage *package = data;
    if (++package->depth > DEEPEST)
        stop(package, false);
    else if (!package->handlers->start(package->data, without_prefix(name), attributes))
        stop(package, true);
}

static void
on_end(void *data, const char *name)
{
    QdPackage *package = data;
    package->depth--;
    if (!package->refused && package->handlers->end != NULL &&
        !package->handlers->end(package->data, without_prefix(name)))
        stop(package, true);
}

static void
on_text(void *data, const char *text, int length)
{
    const QdPackage *package = data;
    if (package->handlers->text != NULL)
        package->handlers->text(package->data, (QdSpan){text, text + length});
}

/* No spreadsheet declares entities, by which a small file can grow without end. */
static void
on_doctype(void *data, const char *name, const char *system, const char *public, int has_subset)
{
    (void)name;
    (void)system;
    (void)public;
    if (has_subset)
        stop(data, false);
}

static bool
fail_in_part(const QdPackage *package, const char *part)
{
    return qd_fail(package->error, QD_ERROR_UNREADABLE,
                   _("the workbook is damaged: its part “%s” cannot be read"),
                   qd_excerpt(qd_span(part)).text);
}

static bool
stream_part(QdPackage *package, const char *part, uint64_t size)
{
    for (uint64_t done = 0;;) {
        void *buffer = XML_GetBuffer(package->parser, CHUNK);
        if (buffer == NULL)
            return qd_fail_memory(package->error);
        const int length = unzReadCurrentFile(package->archive, buffer, CHUNK);
        if (length < 0 || XML_ParseBuffer(package->parser, length, length == 0) != XML_STATUS_OK)
            return !package->refused && fail_in_part(package, part);
        if (length == 0)
            return true;
        done += (uint64_t)length;
        if (!qd_carry_on(package->progress, (double)done / (double)size, package->error))
            return false;
    }
}

bool
qd_package_parse(QdPackage *package, const char *part, const QdXmlHandlers *handlers, void *data)
{
    unz_file_info64 info;
    if (!qd_package_has(package, part) ||
        unzGetCurrentFileInfo64(package->archive, &info, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK)
        return fail_in_part(package, part);
    if (info.flag & 1)
        return qd_fail_encrypted(package->error);
    /* minizip unpacks no more than the size that is declared. */
    if (info.uncompressed_size > QD_MAX_INPUT_BYTES - package->unpacked)
        return qd_fail(package->error, QD_ERROR_LIMIT,
                       _("the workbook is too large: the limit is %d MiB when unpacked"),
                       QD_MAX_INPUT_MIB);
    package->unpacked += info.uncompressed_size;
    if (unzOpenCurrentFile(package->archive) != UNZ_OK)
        return fail_in_part(package, part);

    package->handlers = handlers;
    package->data = data;
    package->parser = XML_ParserCreate(NULL);
    bool ok = package->parser != NULL || qd_fail_memory(package->error);
    if (ok) {
        XML_SetUserData(package->parser, package);
        XML_SetElementHandler(package->parser, on_start, on_end);
        XML_SetCharacterDataHandler(package->parser, on_text);
        XML_SetStartDoctypeDeclHandler(package->parser, on_doctype);
        ok = stream_part(package, part, info.uncompressed_size);
        XML_ParserFree(package->parser);
    }
    const bool is_whole = unzCloseCurrentFile(package->archive) == UNZ_OK;
    return ok && (is_whole || fail_in_part(package, part));
}
