cut_short = shared_module('cut-short', 'cli/cut-short.c', override_options: ['b_sanitize=none'])

test_environment = environment({
  'CUT_SHORT': cut_short.full_path(),
  'DATA': meson.current_source_dir() / 'data',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
test_environment.prepend('PATH', meson.project_build_root() / 'src' / 'cli')
common = {'env': test_environment, 'protocol': 'tap', 'timeout': 600}

support = declare_dependency(
  dependencies: host,
  include_directories: '.',
  link_with: static_library('support', 'support.c', dependencies: host),
)

foreach name : ['checks', 'forms', 'product', 'queens', 'round-trip', 'solving']
  test(name, executable('core-' + name, 'core' / name + '.c', dependencies: support), kwargs: common, suite: 'core')
endforeach

foreach name : ['answers', 'grids', 'positions', 'puzzles', 'records', 'workbooks']
  samples = 'data' / (name == 'records' ? 'games' : name)
  replay = executable('replay-' + name, 'fuzz/replay.c', 'fuzz' / name + '.c', dependencies: support)
  findings = meson.current_source_dir() / 'fuzz' / 'findings' / name
  test(name, replay, args: [findings, meson.current_source_dir() / samples], kwargs: common, suite: 'fuzz')
endforeach

shell = static_library('shell', 'cli/shell.c', dependencies: support)
foreach name : ['contract', 'keeping', 'playing', 'published-games', 'samples']
  program = executable(name, 'cli' / name + '.c', dependencies: [support, json_glib], link_with: shell)
  test(name, program, depends: [cli_program, cut_short], kwargs: common, suite: 'cli')
endforeach

# The test makes its own locales, and fails where the machine lacks the means.
locales = executable('locales', 'cli/locales.c', dependencies: support, link_with: shell)
test('locales', locales, depends: [cli_program, translations[0]], kwargs: common, suite: 'cli')

subdir('games')

driver = static_library('driver', 'app/driver.c', dependencies: [support, app_dependencies])
foreach name : ['exploring', 'games-view', 'grids-view', 'keeping-work', 'neighbour-view', 'queens-view', 'reviewing', 'window']
  program = executable(name, 'app' / name + '.c', dependencies: [support, app], link_with: driver)
  test(name, find_program('app/headless'), args: program, kwargs: common, suite: 'app')
endforeach

# The monkey has stand-ins for these.
dialogs = []
foreach name : ['qd_choose_to_open', 'qd_choose_to_save', 'qd_choose_to_save_with_data', 'qd_print_pictures']
  dialogs += '-Wl,--wrap=' + name
endforeach
monkey = executable('monkey', 'app/monkey.c', dependencies: [support, app], link_args: dialogs, link_with: driver)
test('monkey', find_program('app/headless'), args: monkey, kwargs: common, suite: 'app')

# The distribution's own Python is the one that has pyatspi.
python = find_program('/usr/bin/python3', 'python3')
foreach name : ['accessible', 'outside']
  test(name, python, args: [files('app' / name + '.py'), app_program], kwargs: common, priority: 1, suite: 'app')
endforeach

subdir('designs')
subdir('exercises')
subdir('grading')
subdir('grids')
subdir('highest-neighbour')
subdir('positions')
subdir('puzzles')
subdir('render')
subdir('solvers')
subdir('watch')

test('workbooks', python, args: files('cli/workbooks.py'), depends: cli_program, kwargs: common, suite: 'cli')
test('manual', python, args: files('cli/manual.py'), depends: cli_program, kwargs: common, priority: 1, suite: 'cli')

# A program built without the sanitizers cannot load a library built with them.
if get_option('b_sanitize') == 'none'
  installed = [app_program, cli_program, public_library, desktop_entry, file_types, metainfo, translations[0]]
  test('integration', python, args: [files('install/integration.py'), meson.project_build_root()], depends: installed, kwargs: common)
  test('install', python, args: [files('install/library.py'), meson.project_build_root()], depends: installed, kwargs: common)
endif
