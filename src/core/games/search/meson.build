core_sources += files(
  'beginner.c',
  'correction.c',
  'exact.c',
  'lines.c',
  'order.c',
  'planting.c',
  'search.c',
  'transpositions.c',
  'tree.c',
)
