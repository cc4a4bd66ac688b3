foreach name : ['player', 'records', 'rules']
  program = executable(name, name + '.c', dependencies: support)
  test('reversi-' + name, program, kwargs: common, suite: 'games')
endforeach

# Makes the weights of the evaluation. The build never runs it.
executable('train-reversi', meson.project_source_root() / 'src/trainer/reversi.c', dependencies: core)
