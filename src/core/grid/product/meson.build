core_sources += files('kernel.c', 'product.c', 'scaled.c')
