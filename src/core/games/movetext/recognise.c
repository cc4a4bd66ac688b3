/* Recognising a text as PGN, as PDN or as neither. */
#include "games/movetext/tokens.h"

static const QdDialect *
dialect_of_tag(const QdToken *tag)
{
    const QdSpan value = qd_span_trim(tag->content);
    if (qd_tag_is(tag->name, "GameType") && qd_draughts_type(value) != 0)
        return &qd_pdn_dialect;
    if (qd_tag_is(tag->name, "FEN"))
        return qd_span_has(value, '/')   ? &qd_pgn_dialect
               : qd_span_has(value, ':') ? &qd_pdn_dialect
                                         : NULL;
    return NULL;
}

static QdToken
scan_past_notes(QdScanner *scanner)
{
    QdToken token = qd_scan(scanner);
    while (token.kind == QD_TOKEN_COMMENT || token.kind == QD_TOKEN_GLYPH)
        token = qd_scan(scanner);
    return token;
}

static bool
opens_game(const QdDialect *dialect, QdSpan word)
{
    const QdGame *game = qd_game_find(qd_span(dialect->game), NULL);
    QdState state;
    QdMove move;
    if (game == NULL)
        return false;
    game->start(&(QdSettings){{0}}, &state);
    return game->read_move(&state, word, &move, NULL);
}

/* A numbered list of squares looks much the same, but has only one to a number. */
static const QdDialect *
dialect_of_bare_moves(QdScanner scanner)
{
    const QdToken number = scan_past_notes(&scanner);
    const QdToken move = scan_past_notes(&scanner);
    const QdToken next = scan_past_notes(&scanner);
    const QdDialect *dialect = qd_dialect_of_move(move.text);

    if (!qd_span_is(number.text, "1.") || dialect == NULL || !opens_game(dialect, move.text))
        return NULL;
    if (next.kind == QD_TOKEN_WORD)
        return qd_dialect_of_move(next.text) != NULL ? dialect : NULL;
    return next.kind != QD_TOKEN_NUMBER || qd_span_starts_with(next.text, "1.") ? dialect : NULL;
}

const QdDialect *
qd_dialect_of_text(QdSpan text)
{
    QdScanner scanner = {&qd_pgn_dialect, text, .line = 1};
    qd_scan_stray_text(&scanner);
    const QdDialect *dialect = dialect_of_bare_moves(scanner);
    bool has_tags = false;

    while (dialect == NULL && !qd_span_is_empty(scanner.rest)) {
        const QdToken token = qd_scan(&scanner);
        has_tags = has_tags || (token.kind == QD_TOKEN_TAG && token.starts_line);
        if (has_tags && token.kind == QD_TOKEN_TAG)
            dialect = dialect_of_tag(&token);
        else if (has_tags && token.kind == QD_TOKEN_WORD && qd_span_first(token.text) != '0')
            dialect = qd_dialect_of_move(token.text);
    }
    return dialect;
}
