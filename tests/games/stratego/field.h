/* Positions for Stratego's tests. */
#pragma once

#include "games/stratego/position.h"
#include "games/stratego/stratego.h"
#include "support.h"

/* Red is to move among `pieces`, such as "r9@e4 b2*@e7". Flags that are not given stand on a1 and
 * j10. `moves` are then played. */
QdStratego field_of(const char *pieces, const char *moves);

/* Both armies as the game would set them up. */
QdStratego field_deployed(QdStrategoVariant variant, QdRandom *random);

/* Fails the test unless the move is legal. */
QdMove field_move(const QdStratego *position, QdSpan text);

void field_play(QdStratego *position, const char *moves);
QdStratego field_view(const QdStratego *position, QdSide side);
int field_square(const char *name);

/* Valid until the next call. */
const QdMoveList *field_plays(const QdStratego *position);

bool field_lists(const QdStratego *position, QdStep step);
QdMove field_random_play(const QdStratego *position, QdRandom *random);

/* Checks that `move` is listed and read or, given a `refusal`, neither, and for that reason. */
void field_check_move(const QdStratego *position, const char *move, const char *refusal);

/* The move that the computer makes from the mover's view. */
QdMove field_think(const QdStratego *position, QdLevel level, uint64_t seed);
