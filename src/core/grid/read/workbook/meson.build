core_sources += files(
  'cells.c',
  'compound.c',
  'npy.c',
  'ods.c',
  'package.c',
  'values.c',
  'workbook.c',
  'xls.c',
  'xlsx.c',
)
