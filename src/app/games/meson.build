app_sources += files(
  'card.c',
  'cover.c',
  'games-view.c',
  'move-list.c',
  'new-game.c',
  'player-bar.c',
  'record-list.c',
  'play-layout.c',
)
subdir('board')
subdir('play')
