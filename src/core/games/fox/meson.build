core_sources += files('fox.c', 'notation.c', 'player.c', 'rules.c', 'solution.c')
