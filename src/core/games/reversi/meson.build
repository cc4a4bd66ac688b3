core_sources += files(
  'board.c',
  'evaluate.c',
  'ggf.c',
  'notation.c',
  'patterns.c',
  'player.c',
  'reversi.c',
  'rules.c',
  'solver.c',
  'transcript.c',
)
