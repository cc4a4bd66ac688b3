app_sources += files(
  'autosave.c',
  'board.c',
  'chooser.c',
  'model.c',
  'neighbour-view.c',
  'rounds.c',
  'settings.c',
  'totals.c',
)
