foreach name : ['candidates', 'engine', 'evaluation', 'history', 'notation', 'player', 'records', 'rules']
  program = executable('chess-' + name, name + '.c', dependencies: support)
  test('chess-' + name, program, kwargs: common, suite: 'games')
endforeach

test(
  'chess-terminal',
  executable('chess-terminal', 'terminal.c', dependencies: support, link_with: shell),
  args: chess_trainer,
  depends: cli_program,
  kwargs: common,
  suite: 'games',
)
