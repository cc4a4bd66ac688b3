foreach name : ['player', 'rules']
  program = executable(name, name + '.c', dependencies: support)
  test('four-' + name, program, kwargs: common, suite: 'games')
endforeach
