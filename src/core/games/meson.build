core_sources += files(
  'draft.c',
  'game.c',
  'history.c',
  'record.c',
  'move.c',
  'notes.c',
  'perft.c',
  'players.c',
  'records/collection.c',
  'records/encoding.c',
  'records/own.c',
  'records/file.c',
  'records/set-up.c',
  'records/source.c',
  'records/text.c',
  'script.c',
  'session.c',
  'describe.c',
)

foreach folder : [
  'backgammon',
  'checkers',
  'chess',
  'four',
  'fox',
  'movetext',
  'reversi',
  'search',
  'stratego',
]
  subdir(folder)
endforeach
