app_sources += files(
  'animation.c',
  'describe.c',
  'game-board.c',
  'points-board.c',
  'squares-board.c',
  'play-area.c',
)
