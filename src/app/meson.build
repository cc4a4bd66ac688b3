app_sources = files(
  'application.c',
  'grids/editing.c',
  'grids/grids-view.c',
  'grids/item.c',
  'grids/maker.c',
  'grids/opening.c',
  'grids/playback.c',
  'grids/product-page.c',
  'grids/read-as.c',
  'grids/results.c',
  'grids/source.c',
  'grids/verdict-row.c',
  'grids/verdicts.c',
  'grids/wording.c',
  'help.c',
  'neighbour/boards.c',
  'neighbour/display.c',
  'neighbour/memory.c',
  'neighbour/neighbour-view.c',
  'preferences.c',
  'queens/display.c',
  'queens/files.c',
  'queens/queens-view.c',
  'queens/solver.c',
  'queens/watch.c',
  'widgets/action-table.c',
  'widgets/activity.c',
  'widgets/banner.c',
  'widgets/board-view.c',
  'widgets/clipboard.c',
  'widgets/confetti.c',
  'widgets/file-chooser.c',
  'widgets/focus.c',
  'widgets/page-window.c',
  'widgets/piece-row.c',
  'widgets/piece.c',
  'widgets/question.c',
  'widgets/speech.c',
  'widgets/split-layout.c',
  'widgets/square.c',
  'widgets/strokes.c',
  'widgets/table-layout.c',
  'widgets/table.c',
  'widgets/toast.c',
  'widgets/widgets.c',
  'window.c',
)
subdir('games')

app_dependencies = [host, gtk, adwaita]

# The tests link this too.
app_library = static_library(
  'quadrille-app',
  app_sources,
  resources,
  dependencies: app_dependencies,
)
app = declare_dependency(dependencies: app_dependencies, link_whole: app_library, sources: compiled_schema)

app_program = executable('quadrille', 'main.c', dependencies: app, install: true)
