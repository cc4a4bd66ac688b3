core_sources += files(
  'board.c',
  'evaluate.c',
  'notation.c',
  'player.c',
  'reversi.c',
  'rules.c',
  'solver.c',
)
