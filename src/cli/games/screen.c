/* What a game puts on the terminal's screen, and the curtain that takes it off again. */
#include "cli/games/session.h"

#include "cli/games/drawing.h"
#include "cli/output.h"

enum {
    LINE_WIDTH = 78
};

static bool ascii_only;

void
qd_screen_set_up(bool ascii)
{
    ascii_only = ascii || !g_get_charset(NULL) || g_strcmp0(g_getenv("TERM"), "dumb") == 0;
}

char *
qd_fit_to_terminal(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return ascii_only ? g_str_to_ascii(valid, NULL) : g_steal_pointer(&valid);
}

void
qd_print_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *fitted = qd_fit_to_terminal(text);
    fprintf(qd_dialogue_stream(), "%s\n", fitted);
}

/* Breaks lines at `separator`, which is dropped there. */
static void
print_in_lines(const char *text, const char *separator)
{
    g_autofree char *fitted = qd_fit_to_terminal(text);
    g_auto(GStrv) items = g_strsplit(fitted, separator, -1);
    glong column = 0;
    for (char **item = items; *item != NULL; item++) {
        const glong width = g_utf8_strlen(*item, -1) + (glong)strlen(separator);
        if (column > 0 && column + width > LINE_WIDTH) {
            fputc('\n', qd_dialogue_stream());
            column = 0;
        }
        fprintf(qd_dialogue_stream(), "%s%s", column > 0 ? separator : "", *item);
        column += width;
    }
    fputc('\n', qd_dialogue_stream());
}

void
qd_print_wrapped(const char *text)
{
    print_in_lines(text, strstr(text, "  ") != NULL ? "  " : " ");
}

void
qd_print_refusal(const QdError *error)
{
    g_autofree char *fitted = qd_fit_to_terminal(error->message);
    qd_print_aside(_("No: %s.\n"), fitted);
}

static const char *
glyph_of(const QdDrawing *drawing, QdSide side, int kind)
{
    const QdPieceKind *piece = &drawing->game->pieces[kind];
    return drawing->unicode ? piece->glyph[side] : piece->ascii[side];
}

static void
print_standing(const QdSession *session, const QdDrawing *drawing, QdSide side)
{
    const QdScene *scene = drawing->scene;
    const QdSeat *seat = &session->record->seats[side];
    g_autoptr(GString) line = g_string_new(_(drawing->game->sides[side].name));
    if (seat->kind != QD_SEAT_HUMAN) {
        g_autofree char *player = qd_host_harmless(qd_seat_write(seat).text);
        g_string_append_printf(line, " (%s)", player);
    }
    if (scene->standing[side].text[0] != '\0')
        g_string_append_printf(line, "  %s", scene->standing[side].text);

    bool any = false;
    for (int kind = 0; kind < QD_MAX_KINDS; kind++) {
        const int count = scene->lost[qd_opponent(side)][kind];
        if (count > 0)
            g_string_append_printf(line, "%s%s %s", any ? "" : "  ", any ? "" : _("has taken"),
                                   glyph_of(drawing, qd_opponent(side), kind));
        if (count > 1)
            g_string_append_printf(line, "%s%d", drawing->unicode ? "×" : "*", count);
        any |= count > 0;
    }
    qd_print_line("  %s%s%s", qd_style(QD_STYLE_BOLD), line->str, qd_style(QD_STYLE_PLAIN));
}

/* Where ranks are numbers, their names must be in sight too. */
static void
print_legend(const QdDrawing *drawing)
{
    bool present[2][QD_MAX_KINDS] = {{false}};
    for (int place = 0; place < QD_MAX_PLACES; place++) {
        const QdSpot spot = drawing->scene->spots[place];
        present[spot.side][spot.kind] |= spot.count > 0;
    }
    g_autoptr(GString) legend = g_string_new(NULL);
    for (int kind = 0; kind < QD_MAX_KINDS; kind++) {
        const QdSide side =
            present[drawing->near][kind] ? drawing->near : qd_opponent(drawing->near);
        if (present[side][kind])
            g_string_append_printf(legend, "%s%s %s", legend->len > 0 ? "  " : "",
                                   glyph_of(drawing, side, kind),
                                   _(drawing->game->pieces[kind].name[side]));
    }
    fputs(qd_style(QD_STYLE_FAINT), drawing->stream);
    print_in_lines(legend->str, "  ");
    fputs(qd_style(QD_STYLE_PLAIN), drawing->stream);
}

void
qd_session_draw(QdSession *session, const QdMove *draft)
{
    const QdRecord *record = session->record;
    const QdGame *game = record->game;
    /* Points are numbered from the side that moves, so that board turns to each person. */
    const QdSide viewer = qd_record_viewer(record);
    const bool turns = game->board.shape == QD_BOARD_POINTS && viewer != QD_NOBODY;
    const QdSide near = turns ? viewer : qd_record_near_side(record);
    QdScene scene;
    qd_record_fill_scene(record, qd_record_current(record), viewer, draft, &scene);
    const bool colour = qd_dialogue_stream() == stdout && qd_style(QD_STYLE_PLAIN)[0] != '\0';
    const bool sides_differ =
        colour || !g_str_equal(game->pieces->glyph[0], game->pieces->glyph[1]);
    const QdDrawing drawing = {
        .stream = qd_dialogue_stream(),
        .game = game,
        .scene = &scene,
        .last = qd_node_last_play(qd_record_current(record)),
        .near = session->flipped ? qd_opponent(near) : near,
        .colour = colour,
        .unicode = !ascii_only && sides_differ,
    };

    qd_print_line("%s", "");
    print_standing(session, &drawing, qd_opponent(drawing.near));
    if (game->board.shape == QD_BOARD_POINTS)
        qd_draw_points(&drawing);
    else
        qd_draw_squares(&drawing);
    print_standing(session, &drawing, drawing.near);
    if (game->conceal != NULL)
        print_legend(&drawing);
    const QdPhrase remark = qd_record_describe_remark(record, qd_record_current(record), &scene);
    qd_print_line("\n%s%s%s", qd_record_describe_status(record).text,
                  remark.text[0] != '\0' ? " " : "", remark.text);
    session->drawn = true;
}

static void
clear_screen_and_scroll_back(void)
{
    fputs("\x1B[H\x1B[2J\x1B[3J", qd_dialogue_stream());
}

void
qd_session_hand_over(QdSession *session)
{
    const QdRecord *record = session->record;
    const QdSide viewer = qd_record_viewer(record);
    if (!qd_record_needs_curtain(record) || viewer == session->seated || !qd_is_interactive())
        return;

    clear_screen_and_scroll_back();
    if (qd_record_current(record)->ply > 0)
        qd_print_line("%s", qd_record_describe_move(record, qd_record_current(record)).text);
    g_autofree char *prompt = g_strdup_printf(_("Hand over to %s, who then presses Enter. "),
                                              _(record->game->sides[viewer].name));
    g_autofree char *answer = qd_session_ask(session, prompt);
    session->seated = viewer;
    session->drawn = false;
}
