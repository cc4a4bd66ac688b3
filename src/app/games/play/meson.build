app_sources += files(
  'actions.c',
  'controls.c',
  'display.c',
  'files.c',
  'flow.c',
  'hint.c',
  'input.c',
  'play-view.c',
  'saving.c',
)
