core_sources += files('four.c', 'notation.c', 'player.c', 'rules.c', 'solver.c')
