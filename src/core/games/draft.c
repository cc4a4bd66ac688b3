/* Which steps may follow, and what a click means. */
#include "games/draft.h"

#include "games/players.h"

enum {
    MOST_STEPS = 256, /* that may follow a draft */
    MOST_ROUTES = 512
};

static bool
is_set_up(const QdDraft *draft)
{
    return draft->move.kind == QD_MOVE_SET_UP;
}

static bool
starts_with(const QdMove *play, const QdMove *start)
{
    return play->n_steps >= start->n_steps &&
           memcmp(play->steps, start->steps, start->n_steps * sizeof(QdStep)) == 0;
}

static int
list_steps(const QdDraft *draft, const QdMove *so_far, QdStep steps[MOST_STEPS])
{
    if (draft->game->list_steps != NULL)
        return draft->game->list_steps(&draft->view, so_far, steps);

    QdMoveList plays;
    plays.count = 0;
    draft->game->list_plays(&draft->view, &plays);
    int count = 0;
    for (int i = 0; i < plays.count && count < MOST_STEPS; i++) {
        if (plays.moves[i].n_steps == so_far->n_steps || !starts_with(&plays.moves[i], so_far))
            continue;
        steps[count] = plays.moves[i].steps[so_far->n_steps];
        int first = 0;
        while (steps[first].from != steps[count].from || steps[first].to != steps[count].to)
            first++;
        count += first == count;
    }
    return count;
}

static int
list_sources(const QdDraft *draft, bool is_source[QD_MAX_PLACES])
{
    QdStep steps[MOST_STEPS];
    int count = 0;
    memset(is_source, 0, QD_MAX_PLACES * sizeof *is_source);
    for (int i = list_steps(draft, &draft->move, steps) - 1; i >= 0; i--) {
        count += !is_source[steps[i].from];
        is_source[steps[i].from] = true;
    }
    return count;
}

void
qd_draft_let_go(QdDraft *draft)
{
    bool is_source[QD_MAX_PLACES];
    draft->held = QD_NOWHERE;
    if (is_set_up(draft) || list_sources(draft, is_source) != 1)
        return;
    for (draft->held = 0; !is_source[draft->held];)
        draft->held++;
}

void
qd_draft_begin(QdDraft *draft, const QdRecord *record)
{
    const QdTurn turn = qd_record_turn(record);
    draft->game = record->game;
    draft->attempt = draft->n_earlier = 0;
    draft->move = turn.kind == QD_MOVE_SET_UP ? qd_record_propose(record, 0) : (QdMove){0};
    const QdNode *undone = qd_record_current(record)->next;
    if (undone != NULL && qd_node_is(undone, QD_MOVE_SET_UP))
        draft->move = undone->move;
    qd_game_view(record->game, qd_record_state(record), turn.side, &draft->view);
    qd_draft_let_go(draft);
}

void
qd_draft_rearrange(QdDraft *draft, QdMove set_up)
{
    if (draft->n_earlier == QD_MAX_EARLIER_SET_UPS)
        memmove(draft->earlier, draft->earlier + 1, (size_t)--draft->n_earlier * sizeof set_up);
    draft->earlier[draft->n_earlier++] = draft->move;
    draft->move = set_up;
    draft->held = QD_NOWHERE;
}

void
qd_draft_shuffle(QdDraft *draft, const QdRecord *record)
{
    qd_draft_rearrange(draft, qd_record_propose(record, ++draft->attempt));
}

bool
qd_draft_store_set_up(const QdDraft *draft, QdRecord *record)
{
    QdMove moves[QD_MAX_COMPLETIONS];
    if (!is_set_up(draft) || qd_draft_complete(draft, moves, NULL) == 0 ||
        !qd_record_push(record, &moves[0], NULL))
        return false;
    qd_record_rewind(record, qd_record_current(record)->parent);
    return true;
}

/* The draft with every chain of steps that the held piece can add, the shortest first. */
static int
list_routes(const QdDraft *draft, QdMove routes[MOST_ROUTES])
{
    int count = 0;
    for (int i = -1; i < count; i++) {
        const QdMove route = i < 0 ? draft->move : routes[i];
        const int at = i < 0 ? draft->held : route.steps[route.n_steps - 1].to;
        QdStep steps[MOST_STEPS];
        const int n_steps = list_steps(draft, &route, steps);
        for (int k = 0; k < n_steps && count < MOST_ROUTES; k++) {
            if (steps[k].from == at) {
                routes[count] = route;
                routes[count].steps[route.n_steps] = steps[k];
                routes[count++].n_steps++;
            }
        }
    }
    return count;
}

static int
end_of(const QdMove *route)
{
    return route->steps[route->n_steps - 1].to;
}

void
qd_draft_survey(const QdDraft *draft, QdReach reach[QD_MAX_PLACES])
{
    bool is_source[QD_MAX_PLACES] = {false};
    if (!is_set_up(draft) && draft->held == QD_NOWHERE)
        list_sources(draft, is_source);
    for (int place = 0; place < QD_MAX_PLACES; place++)
        reach[place] = is_source[place] ? QD_REACH_SOURCE : QD_REACH_NONE;
    if (is_set_up(draft) || draft->held == QD_NOWHERE)
        return;

    QdMove routes[MOST_ROUTES];
    for (int i = list_routes(draft, routes) - 1; i >= 0; i--)
        reach[end_of(&routes[i])] =
            routes[i].n_steps == draft->move.n_steps + 1 ? QD_REACH_STEP : QD_REACH_CHAIN;
}

static bool
refuse(const QdDraft *draft, int from, int to, QdError *error)
{
    QdError reason;
    qd_fail(&reason, QD_ERROR_INVALID, _("that is not a legal move"));
    draft->game->refuse_step(&draft->view, &draft->move, (QdStep){(uint8_t)from, (uint8_t)to},
                             &reason);
    if (error != NULL)
        *error = reason;
    return false;
}

bool
qd_draft_pick_up(QdDraft *draft, int place, QdError *error)
{
    if (is_set_up(draft)) {
        const QdStep still = {(uint8_t)place, (uint8_t)place};
        if (!draft->game->swap(&draft->view, &draft->move, still, error))
            return false;
    } else {
        bool is_source[QD_MAX_PLACES];
        list_sources(draft, is_source);
        if (!is_source[place])
            return refuse(draft, place, place, error);
    }
    draft->held = place;
    return true;
}

static void
fill_scene(const QdDraft *draft, const QdMove *move, QdScene *scene)
{
    memset(scene, 0, sizeof *scene);
    draft->game->fill_scene(&draft->view, move, scene);
}

static bool
come_to_the_same(const QdDraft *draft, const QdMove *one, const QdMove *other)
{
    QdScene scenes[2];
    fill_scene(draft, one, &scenes[0]);
    fill_scene(draft, other, &scenes[1]);
    return memcmp(scenes[0].spots, scenes[1].spots, sizeof scenes[0].spots) == 0;
}

static bool
extend(QdDraft *draft, int place, QdError *error)
{
    QdMove routes[MOST_ROUTES];
    const QdMove *chosen = NULL;
    const int count = list_routes(draft, routes);
    for (int i = 0; i < count; i++) {
        if (end_of(&routes[i]) != place)
            continue;
        /* A single step means just that, even where a longer way ends there too. */
        if (chosen == NULL)
            chosen = &routes[i];
        else if (chosen->n_steps > draft->move.n_steps + 1 &&
                 !come_to_the_same(draft, chosen, &routes[i]))
            return qd_fail(error, QD_ERROR_INVALID,
                           _("more than one way leads there: go a step at a time"));
    }
    if (chosen == NULL)
        return refuse(draft, draft->held, place, error);
    draft->move = *chosen;
    return true;
}

static bool
swap(QdDraft *draft, int place, QdError *error)
{
    QdMove swapped = draft->move;
    if (!draft->game->swap(&draft->view, &swapped, (QdStep){(uint8_t)draft->held, (uint8_t)place},
                           error))
        return false;
    qd_draft_rearrange(draft, swapped);
    return true;
}

bool
qd_draft_put_down(QdDraft *draft, int place, QdError *error)
{
    const bool ok = (is_set_up(draft) ? swap : extend)(draft, place, error);
    qd_draft_let_go(draft);
    return ok;
}

/* Where a move names only a column, any square of it means the one that can be played. */
static int
find_target(const QdDraft *draft, int place)
{
    QdReach reach[QD_MAX_PLACES];
    qd_draft_survey(draft, reach);
    return qd_find_landing(&draft->game->board, reach, place);
}

bool
qd_draft_touch(QdDraft *draft, int place, QdError *error)
{
    if (draft->held == QD_RESERVE)
        return qd_draft_put_down(draft, find_target(draft, place), error);
    if (draft->held == QD_NOWHERE)
        return qd_draft_pick_up(draft, place, error);
    if (place == draft->held) {
        qd_draft_let_go(draft);
        return true;
    }

    QdReach reach[QD_MAX_PLACES];
    QdScene scene;
    qd_draft_survey(draft, reach);
    fill_scene(draft, &draft->move, &scene);
    const bool another = !is_set_up(draft) && reach[place] == QD_REACH_NONE &&
                         scene.spots[place].count > 0 &&
                         scene.spots[place].side == scene.spots[draft->held].side;
    return another ? qd_draft_pick_up(draft, place, error) : qd_draft_put_down(draft, place, error);
}

bool
qd_draft_can_take_back(const QdDraft *draft)
{
    return is_set_up(draft) ? draft->n_earlier > 0 : draft->move.n_steps > 0;
}

bool
qd_draft_take_back(QdDraft *draft)
{
    const bool possible = qd_draft_can_take_back(draft);
    if (possible && is_set_up(draft))
        draft->move = draft->earlier[--draft->n_earlier];
    else if (possible)
        draft->move.steps[--draft->move.n_steps] = (QdStep){0, 0};
    qd_draft_let_go(draft);
    return possible;
}

int
qd_draft_complete(const QdDraft *draft, QdMove moves[QD_MAX_COMPLETIONS], QdError *error)
{
    const QdGame *game = draft->game;
    QdStep steps[MOST_STEPS];
    moves[0] = draft->move;
    if (is_set_up(draft)) {
        const QdPhrase text = game->write_move(&draft->view, &draft->move);
        return game->read_move(&draft->view, qd_span(text.text), &moves[0], error);
    }
    if (draft->move.n_steps == 0 || list_steps(draft, &draft->move, steps) > 0)
        return 0;
    if (game->list_steps != NULL)
        return 1;

    QdMoveList plays;
    plays.count = 0;
    game->list_plays(&draft->view, &plays);
    int count = 0;
    for (int i = 0; i < plays.count && count < QD_MAX_COMPLETIONS; i++) {
        if (starts_with(&plays.moves[i], &draft->move))
            moves[count++] = plays.moves[i];
    }
    return count;
}

QdSpot
qd_draft_foresee(const QdDraft *draft, const QdMove *move)
{
    QdDraft after = *draft;
    QdScene scene;
    draft->game->apply(&after.view, move);
    fill_scene(&after, NULL, &scene);
    return scene.spots[end_of(move)];
}

int
qd_find_landing(const QdBoardPlan *plan, const QdReach reach[QD_MAX_PLACES], int place)
{
    for (int row = 0; plan->is_by_columns && row < plan->rows; row++) {
        const int landing = qd_plan_place(plan, (QdCoord){row, qd_plan_square(plan, place).column});
        if (reach[landing] == QD_REACH_STEP)
            return landing;
    }
    return place;
}
