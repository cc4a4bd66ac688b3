app_sources += files(
  'display.c',
  'files.c',
  'queens-view.c',
  'solver.c',
  'watch.c',
)
