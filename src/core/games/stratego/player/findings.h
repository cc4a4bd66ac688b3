/* A transposition table: what a search has found out about the skirmishes that it has met. It
 * meets most of them again, by another order of moves or in its next round. */
#pragma once

#include "games/move.h"

typedef struct {
    uint32_t check;
    int32_t score;
    QdStep best;
    int8_t depth;      /* 0 if nothing is known */
    bool is_floor : 1; /* the true score is no lower; both hold for one that is exact */
    bool is_ceiling : 1;
} QdFinding;

enum {
    QD_N_FINDINGS = 1 << 16
};

/* Starts zeroed. */
typedef struct {
    QdFinding slots[QD_N_FINDINGS];
} QdFindings;

static inline QdFinding
qd_findings_recall(const QdFindings *findings, uint64_t key)
{
    const QdFinding finding = findings->slots[key % QD_N_FINDINGS];
    return finding.check == key >> 32 ? finding : (QdFinding){0};
}

static inline void
qd_findings_note(QdFindings *findings, uint64_t key, QdFinding finding)
{
    finding.check = (uint32_t)(key >> 32);
    findings->slots[key % QD_N_FINDINGS] = finding;
}
