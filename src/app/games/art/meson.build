app_sources += files(
  'art.c',
  'backgammon.c',
  'checkers.c',
  'chess.c',
  'fox.c',
  'stratego.c',
)
