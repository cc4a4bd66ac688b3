core_sources += files(
  'index.c',
  'movetext.c',
  'notes.c',
  'read.c',
  'recognise.c',
  'result.c',
  'tags.c',
  'tokens.c',
  'variant.c',
  'write.c',
)
