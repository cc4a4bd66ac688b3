/* Analyses, verdicts and summaries in words for people. `state` is always the position before the
 * move, and what does not apply to a game is empty. */
#pragma once

#include "games/review/summary.h"

/* The first side's lead: "+0.35", "#3", "−12 discs". Equity is the mover's, as is usual. */
QdPhrase qd_line_describe_score(const QdGame *game, const QdPlayLine *line);

/* "White 61%", "Black mates in 3", "Draw". */
QdPhrase qd_line_describe_chance(const QdGame *game, const QdPlayLine *line);

/* Both: "White 61% · +1.20". A mate's "#3" is left out, since the words say that. */
QdPhrase qd_line_describe_value(const QdGame *game, const QdPlayLine *line);

/* "Nf3 Nc6 Bb5", of at most so many moves. */
QdPhrase qd_line_describe_moves(const QdGame *game, const void *state, const QdPlayLine *line,
                                int most);

/* "Wins 54.1% (gammon 15.2%, backgammon 0.6%), loses 45.9% (…)". */
QdPhrase qd_line_describe_gammons(const QdGame *game, const QdPlayLine *line);

/* "Double, take". */
QdPhrase qd_cube_describe_action(const QdCubeEquities *cube);

/* "No double +0.512, double and take +0.640, double and pass +1.000". */
QdPhrase qd_cube_describe_equities(const QdCubeEquities *cube);

/* "Blunder: loses the rook to a fork." It does not give the better move away. */
QdPhrase qd_move_verdict_describe(const QdMoveVerdict *verdict);

/* "Nf3 was better." */
QdPhrase qd_move_verdict_describe_better(const QdGame *game, const void *state,
                                         const QdMoveVerdict *verdict);

/* "White’s chance falls from 52% to 11%.", "It gives up 0.123 of equity." */
QdPhrase qd_move_verdict_describe_loss(const QdGame *game, const QdMoveVerdict *verdict);

/* "A lucky roll: +0.412", for one that was far from the mean. */
QdPhrase qd_move_verdict_describe_luck(const QdMoveVerdict *verdict);

/* The comment that leads into the better line. */
QdPhrase qd_move_verdict_introduce_line(const QdMoveVerdict *verdict);

/* "2 mistakes", for any judgement but a sound one. */
QdPhrase qd_judgement_describe_count(QdJudgement judgement, int count);

/* "2 inaccuracies, 1 mistake, 0 blunders". */
QdPhrase qd_summary_describe_marks(const QdSideSummary *summary);

/* "Winning chance lost a move: 3.1 percentage points", or backgammon's error rate and luck. */
QdPhrase qd_summary_describe_loss(const QdGame *game, const QdSideSummary *summary);
