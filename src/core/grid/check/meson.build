core_sources += files(
  'check.c',
  'duplicates.c',
  'finding.c',
  'latin.c',
  'list.c',
  'primality.c',
  'primes.c',
  'queens.c',
  'survey.c',
  'tour.c',
)
