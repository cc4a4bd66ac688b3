app_sources += files(
  'display.c',
  'motion.c',
  'overlays.c',
  'points-surface.c',
  'squares-surface.c',
  'surface.c',
)
