app_sources += files(
  'boards.c',
  'display.c',
  'memory.c',
  'neighbour-view.c',
)
