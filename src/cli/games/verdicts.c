/* A line of JSON for each play and for each cube action. To roll without doubling counts as one
 * only where that was judged wrong. */
#include "cli/games/verdicts.h"

#include "cli/games/judging.h"
#include "cli/output.h"
#include "games/review/wording.h"

static const char *
player_tag(const QdRecord *record, QdSide side)
{
    const char *name = qd_record_tag(record, qd_name_tag(side));
    return name != NULL && name[0] != '\0' && !g_str_equal(name, "?") ? name : NULL;
}

/* "White (Morphy)". */
static char *
name_side(const QdRecord *record, QdSide side)
{
    const char *colour = _(record->game->sides[side].name);
    const char *tag = player_tag(record, side);
    if (tag == NULL || g_str_equal(tag, record->game->sides[side].name))
        return g_strdup(colour);
    return g_strdup_printf("%s (%s)", colour, qd_excerpt(qd_span(tag)).text);
}

void
qd_print_review_heading(const QdReviewPrinter *printer)
{
    if (qd_common_options()->json)
        return;
    g_autofree char *first = name_side(printer->record, QD_FIRST);
    g_autofree char *second = name_side(printer->record, QD_SECOND);
    printf("%s", qd_style(QD_STYLE_BOLD));
    printf(_("Game %d: %s against %s"), printer->number, first, second);
    printf("%s\n", qd_style(QD_STYLE_PLAIN));
}

static void
add_equities(QdJson *json, const QdReviewPrinter *printer, const QdReviewed *reviewed)
{
    const QdMoveVerdict *verdict = &reviewed->verdict;
    const QdNode *node = reviewed->node;
    const bool is_play = qd_node_is(node, QD_MOVE_PLAY);
    qd_json_string(json, "decision", is_play ? "play" : "cube");
    qd_json_rounded(json, "equity", verdict->played.evaluation.score);
    qd_json_rounded(json, "equity_lost", verdict->loss);
    qd_json_gammons(json, printer->record->game, &verdict->played);
    if (is_play && qd_node_is(node->parent, QD_MOVE_ROLL)) {
        const uint8_t *dice = node->parent->move.dice;
        qd_json_string(json, "dice",
                       qd_phrase("%d%d", MAX(dice[0], dice[1]), MIN(dice[0], dice[1])).text);
        qd_json_rounded(json, "luck", printer->roll.luck);
    }
    qd_json_cube(json, is_play ? &printer->roll.cube : &verdict->cube);
}

static void
print_json(const QdReviewPrinter *printer, const QdReviewed *reviewed, int ply)
{
    const QdGame *game = printer->record->game;
    const QdMoveVerdict *verdict = &reviewed->verdict;
    const QdNode *node = reviewed->node;
    const void *before = node->parent->state;
    QdJson *json = qd_json_begin();
    qd_json_integer(json, "game", printer->number);
    qd_json_integer(json, "ply", ply);
    qd_json_string(json, "side", qd_result_name(qd_win_for(node->side)));
    const bool is_roll = qd_node_is(node, QD_MOVE_ROLL);
    const bool was_right = qd_move_equal(verdict->best.moves, &node->move);
    qd_json_string(json, "move", is_roll ? "roll" : game->write_move(before, &node->move).text);
    qd_json_string(
        json, "best",
        is_roll && was_right ? "roll" : qd_write_line_move(game, before, verdict->best.moves).text);
    qd_json_line(json, game, before, &verdict->best);
    qd_json_rounded(json, "before", qd_line_chance(&verdict->best));
    qd_json_rounded(json, "after", qd_line_chance(&verdict->played));
    qd_json_string(json, "judgement", qd_judgement_name(verdict->judgement));
    qd_json_string(json, "reason", verdict->reason.text[0] != '\0' ? verdict->reason.text : NULL);
    qd_json_boolean(json, "forced", verdict->is_forced);
    if (qd_game_has_equities(game))
        add_equities(json, printer, reviewed);
    qd_json_print(json);
}

static void
print_indented(QdPhrase sentence)
{
    if (sentence.text[0] != '\0')
        printf("    %s\n", sentence.text);
}

static void
print_text(const QdReviewPrinter *printer, const QdReviewed *reviewed)
{
    const QdGame *game = printer->record->game;
    const QdMoveVerdict *verdict = &reviewed->verdict;
    const QdNode *node = reviewed->node;
    const void *before = node->parent->state;
    QdPhrase move = qd_phrase("%d%s ", qd_record_number_after(printer->record, node->parent),
                              node->side == QD_FIRST ? "." : "...");
    if (qd_node_is(node->parent, QD_MOVE_ROLL))
        qd_phrase_add(
            &move, "%s: ", game->write_move(node->parent->parent->state, &node->parent->move).text);
    qd_phrase_add(&move, "%s", qd_line_describe_moves(game, before, &verdict->played, 1).text);

    const QdStyle style = verdict->judgement == QD_JUDGED_BLUNDER ? QD_STYLE_BAD : QD_STYLE_BOLD;
    printf("%s%s%s  %s\n", qd_style(style), move.text, qd_style(QD_STYLE_PLAIN),
           qd_move_verdict_describe(verdict).text);
    print_indented(qd_move_verdict_describe_loss(game, verdict));
    print_indented(qd_cube_describe_equities(&verdict->cube));
    if (verdict->best.length > 1)
        print_indented(
            qd_phrase(_("Better was %s."),
                      qd_line_describe_moves(game, before, &verdict->best, QD_SHOWN_PLIES).text));
    else
        print_indented(qd_move_verdict_describe_better(game, before, verdict));
}

void
qd_print_verdict(QdReviewPrinter *printer, const QdReviewed *reviewed)
{
    const QdNode *node = reviewed->node;
    const bool is_marked = reviewed->verdict.judgement != QD_JUDGED_SOUND;
    const int ply = qd_node_count(node->parent, QD_MOVE_PLAY) + 1;
    if (qd_node_is(node, QD_MOVE_ROLL))
        printer->roll = reviewed->verdict;
    if (qd_common_options()->json && (is_marked || !qd_node_is(node, QD_MOVE_ROLL)))
        print_json(printer, reviewed, ply);
    else if (is_marked)
        print_text(printer, reviewed);
    fflush(stdout);
}

static void
print_side_json(const QdReviewPrinter *printer, QdSide side, const QdSideSummary *summary)
{
    QdJson *json = qd_json_begin();
    qd_json_integer(json, "game", printer->number);
    qd_json_string(json, "side", qd_result_name(qd_win_for(side)));
    qd_json_string(json, "player", player_tag(printer->record, side));
    qd_json_integer(json, "decisions", summary->decisions);
    qd_json_integer(json, "inaccuracies", summary->judged[QD_JUDGED_INACCURACY]);
    qd_json_integer(json, "mistakes", summary->judged[QD_JUDGED_MISTAKE]);
    qd_json_integer(json, "blunders", summary->judged[QD_JUDGED_BLUNDER]);
    qd_json_rounded(json, "lost", summary->loss);
    if (qd_game_has_equities(printer->record->game)) {
        qd_json_rounded(json, "lost_on_cube", summary->cube_loss);
        qd_json_rounded(json, "error_rate", 1000 * qd_summary_mean_loss(summary));
        qd_json_rounded(json, "luck", summary->luck);
    }
    qd_json_print(json);
}

void
qd_print_review_summary(const QdReviewPrinter *printer)
{
    const QdSummary summary = qd_review_summarise(&printer->record->history);
    for (QdSide side = QD_FIRST; side <= QD_SECOND; side++) {
        g_autofree char *name = name_side(printer->record, side);
        if (qd_common_options()->json)
            print_side_json(printer, side, &summary.sides[side]);
        else
            printf("%s%s%s: %s\n    %s\n", qd_style(QD_STYLE_BOLD), name, qd_style(QD_STYLE_PLAIN),
                   qd_summary_describe_marks(&summary.sides[side]).text,
                   qd_summary_describe_loss(printer->record->game, &summary.sides[side]).text);
    }
}
