foreach name : ['player', 'records', 'rules']
  program = executable(name, name + '.c', dependencies: support)
  test('reversi-' + name, program, kwargs: common, suite: 'games')
endforeach
