core_sources = files(
  'base/buffer.c',
  'base/cpu.c',
  'base/error.c',
  'base/memory.c',
  'base/random.c',
  'base/span.c',
  'base/square.c',
  'grid/check/check.c',
  'grid/check/describe.c',
  'grid/check/duplicates.c',
  'grid/check/finding.c',
  'grid/check/latin.c',
  'grid/check/primality.c',
  'grid/check/primes.c',
  'grid/check/queens.c',
  'grid/check/survey.c',
  'grid/check/tour.c',
  'grid/grid.c',
  'grid/notes.c',
  'grid/number.c',
  'grid/pool.c',
  'grid/read/code/code.c',
  'grid/read/code/lexer.c',
  'grid/read/code/nested.c',
  'grid/read/code/rearrange.c',
  'grid/read/declared.c',
  'grid/read/decode.c',
  'grid/read/interpret.c',
  'grid/read/latex.c',
  'grid/read/marks.c',
  'grid/read/one-line.c',
  'grid/read/options.c',
  'grid/read/outline.c',
  'grid/read/prose.c',
  'grid/read/read.c',
  'grid/read/reader.c',
  'grid/read/sheet/blocks.c',
  'grid/read/sheet/classify.c',
  'grid/read/sheet/column-names.c',
  'grid/read/sheet/cut.c',
  'grid/read/sheet/emit.c',
  'grid/read/sheet/frame.c',
  'grid/read/sheet/profile.c',
  'grid/read/sheet/sheet.c',
  'grid/read/sheet/syntax.c',
  'grid/read/sheet/words.c',
  'grid/read/square-list.c',
  'grid/read/table/dialect.c',
  'grid/read/table/drawings.c',
  'grid/read/table/integers.c',
  'grid/read/table/table.c',
  'grid/tally.c',
  'grid/value.c',
  'grid/write.c',
  'puzzles/latin.c',
  'puzzles/neighbour/neighbour.c',
  'puzzles/neighbour/odds.c',
  'puzzles/queens/backtrack.c',
  'puzzles/queens/board.c',
  'puzzles/queens/count.c',
  'puzzles/queens/exhaustive.c',
  'puzzles/queens/history.c',
  'puzzles/queens/outlook.c',
  'puzzles/queens/position.c',
  'puzzles/queens/queens.c',
  'puzzles/queens/repair.c',
  'puzzles/queens/seeds.c',
  'puzzles/queens/solve.c',
  'puzzles/queens/sweep-avx2.c',
  'puzzles/queens/sweep.c',
  'puzzles/tour/block-tour.c',
  'puzzles/tour/tour.c',
)

subdir('games')
subdir('grid/product')

core_includes = include_directories('.', 'include')
core_dependencies = [gmp, threads, maths]

# The programs and the tests link this, and so reach the internal interfaces too. It does not
# depend on GLib, so the core cannot come to use it.
core_library = static_library(
  'quadrille-core',
  core_sources,
  # GCC leaves most loops unvectorised at -O2.
  c_args: get_option('optimization') == '2' ? ['-O3'] : [],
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
  link_whole: core_library,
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
