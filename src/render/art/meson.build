render_sources += files(
  'backgammon.c',
  'checkers.c',
  'chess.c',
  'four.c',
  'fox.c',
  'list.c',
  'reversi.c',
  'stratego.c',
)
