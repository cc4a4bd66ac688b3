host_sources = files(
  'computer.c',
  'engine-process.c',
  'engine.c',
  'files.c',
  'games.c',
  'host.c',
  'replace.c',
  'shelf.c',
)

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
