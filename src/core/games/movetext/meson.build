core_sources += files(
  'dialect.c',
  'index.c',
  'movetext.c',
  'read-notes.c',
  'read.c',
  'recognise.c',
  'result.c',
  'tags.c',
  'tokens.c',
  'variant.c',
  'write-moves.c',
  'write.c',
)
