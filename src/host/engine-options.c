/* Checking a user's options against an engine's declarations. Engines pass over a value that they
 * cannot use, and would then play at the wrong strength. */
#include "host/engine-options.h"

#include "base/buffer.h"
#include "base/error.h"

enum {
    MAX_OPTIONS = 1000
};

struct QdEngineOptions {
    GHashTable *types; /* by an option's name in lower case, its line from "type" on */
};

QdSpan
qd_uci_after(QdSpan line, const char *word)
{
    while (!qd_span_is_empty(line) && !qd_span_is(qd_take_token(&line), word))
        continue;
    return qd_span_trim(line);
}

static bool
take_integer(QdSpan *rest, int *value)
{
    const bool negative = qd_take(rest, "-");
    if (!negative)
        qd_take(rest, "+");
    int count = 0;
    if (!qd_take_count(rest, &count))
        return false;
    *value = negative ? -count : count;
    return true;
}

bool
qd_uci_integer_after(QdSpan line, const char *word, int *value)
{
    QdSpan rest = qd_uci_after(line, word);
    return take_integer(&rest, value);
}

QdEngineOptions *
qd_engine_options_new(void)
{
    QdEngineOptions *options = g_new(QdEngineOptions, 1);
    options->types = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return options;
}

void
qd_engine_options_free(QdEngineOptions *options)
{
    g_hash_table_unref(options->types);
    g_free(options);
}

static char *
key_of(QdSpan name)
{
    name = qd_span_trim(name);
    return g_ascii_strdown(name.start, (gssize)qd_span_length(name));
}

void
qd_engine_options_declare(QdEngineOptions *options, QdSpan declaration)
{
    const char *type = qd_span_find(declaration, " type ");
    if (type != NULL && g_hash_table_size(options->types) < MAX_OPTIONS)
        g_hash_table_insert(options->types, key_of((QdSpan){declaration.start, type}),
                            g_strndup(type, (gsize)(declaration.end - type)));
}

/* A choice may be several words, and so runs to the next keyword. */
static QdSpan
take_choice(QdSpan *rest)
{
    *rest = qd_uci_after(*rest, "var");
    const char *start = rest->start;
    for (QdSpan ahead = *rest; !qd_span_is_empty(ahead); *rest = ahead) {
        const QdSpan word = qd_take_token(&ahead);
        if (qd_span_is(word, "var") || qd_span_is(word, "default"))
            break;
    }
    return (QdSpan){start, rest->start};
}

/* UCI ignores case in values, but not every engine does, so `value` becomes the engine's own
 * spelling. */
static bool
find_choice(QdSpan choices, QdSpan name, QdSpan *value, QdError *error)
{
    g_autofree char *wanted = key_of(*value);
    g_autoptr(GString) names = g_string_new(NULL);
    for (QdSpan choice; !qd_span_is_empty(choice = take_choice(&choices));) {
        g_autofree char *key = key_of(choice);
        if (g_str_equal(key, wanted)) {
            *value = choice;
            return true;
        }
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", qd_excerpt(choice).text);
    }
    return names->len == 0 || qd_fail(error, QD_ERROR_INVALID, _("%s: “%s” is not one of: %s"),
                                      qd_excerpt(name).text, qd_excerpt(*value).text, names->str);
}

static bool
check_range(QdSpan declaration, QdSpan name, QdSpan value, QdError *error)
{
    int least = -INT_MAX;
    int most = INT_MAX;
    int number = 0;
    QdSpan rest = value;
    qd_uci_integer_after(declaration, "min", &least);
    qd_uci_integer_after(declaration, "max", &most);
    return (take_integer(&rest, &number) && qd_span_is_empty(rest) && number >= least &&
            number <= most) ||
           qd_fail(error, QD_ERROR_INVALID, _("%s: “%s” is not a whole number from %d to %d"),
                   qd_excerpt(name).text, qd_excerpt(value).text, least, most);
}

/* Leaves `value` as it is to be sent. */
static bool
settle_value(QdSpan declaration, QdSpan name, QdSpan *value, QdError *error)
{
    QdSpan rest = qd_uci_after(declaration, "type");
    const QdSpan type = qd_take_token(&rest);
    if (qd_span_is(type, "check"))
        return find_choice(qd_span("var true var false"), name, value, error);
    if (qd_span_is(type, "spin"))
        return check_range(rest, name, *value, error);
    if (qd_span_is_empty(*value) && !qd_span_is(type, "button"))
        *value = qd_span("<empty>");
    return !qd_span_is(type, "combo") || find_choice(rest, name, value, error);
}

bool
qd_engine_options_set(const QdEngineOptions *options, const char *engine_name, const char *setting,
                      GString *commands, QdError *error)
{
    const char *equals = strchr(setting, '=');
    if (equals == NULL || strpbrk(setting, "\r\n") != NULL)
        return qd_fail(error, QD_ERROR_INVALID, _("an engine’s option is NAME=VALUE, not “%s”"),
                       qd_excerpt(qd_span(setting)).text);
    const QdSpan name = qd_span_trim((QdSpan){setting, equals});
    QdSpan value = qd_span_trim(qd_span(equals + 1));
    g_autofree char *key = key_of(name);
    const char *declaration = g_hash_table_lookup(options->types, key);
    if (declaration == NULL)
        return qd_fail(error, QD_ERROR_INVALID, _("the engine “%s” has no option “%s”"),
                       engine_name, qd_excerpt(name).text);
    if (!settle_value(qd_span(declaration), name, &value, error))
        return false;
    g_string_append_printf(commands, "setoption name %.*s%s%.*s\n", (int)qd_span_length(name),
                           name.start, qd_span_is_empty(value) ? "" : " value ",
                           (int)qd_span_length(value), value.start);
    return true;
}
