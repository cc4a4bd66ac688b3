/* Refusing a product whose long numbers would make it slow, before any of the work is done. */
#pragma once

#include "grid/product/scaled.h"

/* Goes by the sizes alone, so the answer is the same on every machine. */
bool qd_check_product_cost(const QdScaled *left, const QdScaled *right, QdError *error);
