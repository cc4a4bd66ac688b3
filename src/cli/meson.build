cli_sources = files(
  'board.c',
  'check.c',
  'command.c',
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
  'tour.c',
)
subdir('games')

cli_program = executable(
  'quadrille-cli',
  cli_sources,
  dependencies: [host, json_glib],
  install: true,
)
