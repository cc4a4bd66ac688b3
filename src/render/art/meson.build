render_sources += files(
  'backgammon.c',
  'checkers.c',
  'chess.c',
  'fox.c',
  'list.c',
  'stratego.c',
)
