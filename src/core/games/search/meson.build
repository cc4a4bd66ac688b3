core_sources += files(
  'beginner.c',
  'order.c',
  'search.c',
  'transpositions.c',
  'tree.c',
)
