cli_sources = files(
  'arguments.c',
  'board.c',
  'check.c',
  'choices.c',
  'command.c',
  'common-options.c',
  'input.c',
  'json.c',
  'main.c',
  'mapping.c',
  'multiply.c',
  'neighbour.c',
  'output.c',
  'queens-collide.c',
  'queens-count.c',
  'queens-moves.c',
  'queens-solve.c',
  'show.c',
  'terminal.c',
  'tour.c',
)
subdir('games')

cli_program = executable(
  'quadrille-cli',
  cli_sources,
  dependencies: host,
  install: true,
)
