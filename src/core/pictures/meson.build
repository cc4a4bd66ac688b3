core_sources += files(
  '../picture.c',
  'game.c',
  'motion.c',
  'queens.c',
)
