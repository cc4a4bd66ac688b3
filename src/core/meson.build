core_sources = files(
  'grid/grid.c',
  'grid/messages.c',
  'grid/notes.c',
  'grid/number.c',
  'grid/pool.c',
  'grid/read/code/code.c',
  'grid/read/code/lexer.c',
  'grid/read/code/nested.c',
  'grid/read/code/rearrange.c',
  'grid/read/declared.c',
  'grid/read/decode.c',
  'grid/read/dictionary.c',
  'grid/read/html.c',
  'grid/read/interpret.c',
  'grid/read/latex.c',
  'grid/read/lists.c',
  'grid/read/marks.c',
  'grid/read/one-line.c',
  'grid/read/options.c',
  'grid/read/outline.c',
  'grid/read/prose.c',
  'grid/read/read.c',
  'grid/read/range.c',
  'grid/read/reader.c',
  'grid/read/sheet/blocks.c',
  'grid/read/sheet/classify.c',
  'grid/read/sheet/column-names.c',
  'grid/read/sheet/cut.c',
  'grid/read/sheet/debris.c',
  'grid/read/sheet/emit.c',
  'grid/read/sheet/frame.c',
  'grid/read/sheet/labels.c',
  'grid/read/sheet/profile.c',
  'grid/read/sheet/sheet.c',
  'grid/read/sheet/syntax.c',
  'grid/read/sheet/words.c',
  'grid/read/sparse.c',
  'grid/read/square-list.c',
  'grid/read/table/dialect.c',
  'grid/read/table/drawings.c',
  'grid/read/table/integers.c',
  'grid/read/table/table.c',
  'grid/read/text.c',
  'grid/tally.c',
  'grid/value.c',
  'grid/write.c',
)

subdir('base')
subdir('grid/check')
subdir('grid/read/workbook')
subdir('puzzles')
subdir('grid/product')

# The installed headers offer nothing from the folders after this line.
public_sources = core_sources
subdir('games')
subdir('pictures')

core_includes = include_directories('.', 'include')
core_dependencies = [
  compiler.find_library('unistring', has_headers: 'uniwidth.h'),
  dependency('expat'),
  dependency('minizip'),
  gmp,
  maths,
  threads,
]

# The programs and the tests link this, and so reach the internal interfaces too. It does not
# depend on GLib, so the core cannot come to use it.
core_library = static_library(
  'quadrille-core',
  core_sources,
  # GCC leaves most loops unvectorised at -O2. Sections let the linker drop unused functions.
  c_args: ['-ffunction-sections', '-fdata-sections'] + (get_option('optimization') == '2' ? ['-O3'] : []),
  dependencies: core_dependencies,
  gnu_symbol_visibility: 'hidden',
  include_directories: core_includes,
  pic: true,
)
core = declare_dependency(
  dependencies: core_dependencies,
  include_directories: core_includes,
  link_with: core_library,
)

public_library = shared_library(
  'quadrille',
  dependencies: core_dependencies,
  install: true,
  link_args: '-Wl,--gc-sections',
  objects: core_library.extract_objects(public_sources),
  version: '0.1.0',
)
install_subdir('include/quadrille', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  description: 'Grids, their checks and the puzzles played on them',
  filebase: 'quadrille',
  libraries: ['-L${libdir}', '-lquadrille'],
  name: 'quadrille',
  version: meson.project_version(),
)
