# Programs that make the computer players' weights. The build never runs them.
trainer_args = ['-fno-math-errno', '-ffp-contract=off']
trainer_args += get_option('optimization') == '2' ? ['-O3'] : []

backgammon_trainer = executable(
  'train-backgammon',
  'backgammon/deep.c',
  'backgammon/learning.c',
  'backgammon/lessons.c',
  'backgammon/main.c',
  c_args: trainer_args,
  dependencies: core,
)

chess_trainer = executable(
  'train-chess',
  'chess/fit.c',
  'chess/lessons.c',
  'chess/main.c',
  'chess/practice.c',
  'chess/tutor/activity.c',
  'chess/tutor/structure.c',
  'chess/tutor/tutor.c',
  c_args: trainer_args,
  dependencies: core,
)

# Makes the weights of Reversi's evaluation, likewise.
executable('train-reversi', 'reversi.c', dependencies: core)

# Makes the weights by which Stratego's top level reads hidden pieces.
executable('train-stratego', 'stratego.c', dependencies: core)
