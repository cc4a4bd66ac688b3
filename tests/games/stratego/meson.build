stratego_field = static_library('stratego-field', 'field.c', dependencies: support)
foreach name : ['player', 'repetition', 'rules', 'secrets', 'tactics', 'text']
  program = executable('stratego-' + name, name + '.c', dependencies: support, link_with: stratego_field)
  test('stratego-' + name, program, kwargs: common, suite: 'games')
endforeach
