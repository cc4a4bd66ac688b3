core_sources += files('claim.c', 'cost.c', 'kernel.c', 'product.c', 'scaled.c')
