host_sources = files(
  'backup.c',
  'computer.c',
  'engine-lines.c',
  'engine-options.c',
  'engine.c',
  'files.c',
  'game-file.c',
  'games.c',
  'host.c',
  'judge.c',
  'neighbour-games.c',
  'puzzles.c',
  'replace.c',
  'reviewer.c',
  'autosave.c',
  'slot.c',
  'stop-flag.c',
)
subdir('arena')
subdir('grading')
subdir('programs')

host_library = static_library(
  'quadrille-host',
  host_sources,
  c_args: '-DQD_DATA_DIR="@0@"'.format(get_option('prefix') / get_option('datadir')),
  dependencies: [core, gio],
  include_directories: include_directories('..'),
)
host = declare_dependency(
  dependencies: [core, gio],
  include_directories: include_directories('..'),
  link_with: host_library,
)
