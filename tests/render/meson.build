# Neither links GTK, which shows that a board needs no display.
foreach name : ['painting', 'pictures']
  program = executable(name, name + '.c', 'position.c', dependencies: [support, render])
  test(name, program, kwargs: common, suite: 'render')
endforeach
