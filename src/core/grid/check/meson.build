core_sources += files(
  'check.c',
  'describe.c',
  'duplicates.c',
  'finding.c',
  'latin.c',
  'primality.c',
  'primes.c',
  'queens.c',
  'survey.c',
  'tour.c',
)
