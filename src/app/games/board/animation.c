/* How a piece glides, fades, appears, falls and turns over. */
#include "app/games/board/animation.h"

#include "render/squares.h"

enum {
    GLIDE_MS = 240,
    HOP_MS = 130,
    FALL_MS = 150, /* through the first row */
    TURN_MS = 420
};

/* The share of the time in which a new piece appears, before those that it captures turn. */
#define APPEARING 0.3

unsigned
qd_motions_duration(const QdBoardPlan *plan, const QdMotion *motions, int count)
{
    double longest = GLIDE_MS;
    for (const QdMotion *motion = motions; motion < motions + count; motion++) {
        longest = MAX(longest, GLIDE_MS + HOP_MS * (motion->length - 2));
        if (motion->kind == QD_MOTION_TURN)
            longest = MAX(longest, TURN_MS);
        if (motion->kind == QD_MOTION_FALL)
            longest = MAX(longest, FALL_MS * sqrt(qd_plan_square(plan, motion->path[0]).row + 1));
    }
    return (unsigned)longest;
}

static QdRect
locate(QdGameBoard *board, int place, int index)
{
    return QD_GAME_BOARD_GET_CLASS(board)->locate(board, place, index);
}

void
qd_snapshot_spot(QdGameBoard *board, GtkSnapshot *snapshot, const QdGame *game, QdSpot spot,
                 QdRect area)
{
    qd_piece_snapshot(qd_art_piece(qd_art_for(game), spot), GTK_WIDGET(board), snapshot,
                      (float)round(area.x), (float)round(area.y), (int)lround(area.width));
}

/* About the middle of `area`. The texture is stretched, so that no frame needs a new one. */
static void
snapshot_scaled(QdGameBoard *board, GtkSnapshot *snapshot, const QdGame *game, QdSpot spot,
                QdRect area, double across, double down)
{
    if (across < 0.01)
        return;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)(area.x + area.width * (1 - across) / 2),
                                                (float)(area.y + area.height * (1 - down) / 2)));
    gtk_snapshot_scale(snapshot, (float)across, (float)down);
    qd_snapshot_spot(board, snapshot, game, spot, (QdRect){0, 0, area.width, area.height});
    gtk_snapshot_restore(snapshot);
}

static void
snapshot_glide(QdGameBoard *board, GtkSnapshot *snapshot, const QdGame *game,
               const QdMotion *motion, double time)
{
    const double progress = adw_easing_ease(ADW_EASE_IN_OUT_SINE, time);
    const int legs = motion->length - 1;
    const int leg = CLAMP((int)(progress * legs), 0, MAX(legs - 1, 0));
    const QdRect to =
        locate(board, motion->path[MIN(leg + 1, legs)], leg == legs - 1 ? motion->to_index : 0);
    QdRect area = locate(board, motion->path[leg], leg == 0 ? motion->from_index : 0);
    area.x = adw_lerp(area.x, to.x, progress * legs - leg);
    area.y = adw_lerp(area.y, to.y, progress * legs - leg);
    gtk_snapshot_push_opacity(snapshot, motion->kind == QD_MOTION_FADE ? 1 - pow(progress, 4) : 1);
    qd_snapshot_spot(board, snapshot, game, motion->piece, area);
    gtk_snapshot_pop(snapshot);
}

static void
snapshot_fall(QdGameBoard *board, GtkSnapshot *snapshot, const QdGame *game, const QdMotion *motion,
              double time)
{
    const QdArt *art = qd_art_for(game);
    const QdRect top = locate(board, qd_plan_square(&game->board, motion->path[0]).column, 0);
    QdRect area = locate(board, motion->path[0], 0);
    area.y = adw_lerp(top.y - top.height, area.y, time * time);
    if (art->draw_frame == NULL) {
        qd_snapshot_spot(board, snapshot, game, motion->piece, area);
        return;
    }
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT((float)area.x, floorf((float)area.y), (float)area.width,
                                      (float)area.height + 1));
    qd_paint_behind_frame(cr, art, qd_art_piece(art, motion->piece), area, top.y);
    cairo_destroy(cr);
}

void
qd_snapshot_motion(QdGameBoard *board, GtkSnapshot *snapshot, const QdGame *game,
                   const QdMotion *motion, double time)
{
    const QdRect area = locate(board, motion->path[0], 0);
    if (motion->kind == QD_MOTION_APPEAR) {
        const double size = adw_easing_ease(ADW_EASE_OUT_CUBIC, MIN(time / APPEARING, 1));
        snapshot_scaled(board, snapshot, game, motion->piece, area, size, size);
    } else if (motion->kind == QD_MOTION_TURN) {
        const double facing = cos(G_PI * MAX(time - APPEARING, 0) / (1 - APPEARING));
        QdSpot face = motion->piece;
        face.side = (uint8_t)(facing > 0 ? qd_opponent(face.side) : face.side);
        snapshot_scaled(board, snapshot, game, face, area, fabs(facing), 1);
    } else if (motion->kind == QD_MOTION_FALL) {
        snapshot_fall(board, snapshot, game, motion, time);
    } else {
        snapshot_glide(board, snapshot, game, motion, time);
    }
}
