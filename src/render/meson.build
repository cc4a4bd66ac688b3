render_sources = files(
  'art.c',
  'canvas.c',
  'paint.c',
  'palette.c',
  'points-plan.c',
  'points.c',
  'squares.c',
  'strokes.c',
)
subdir('art')

# It does not depend on GTK, so a board can be drawn without a display.
render_dependencies = [core, pango_cairo]
render_includes = include_directories('..')
render = declare_dependency(
  dependencies: render_dependencies,
  include_directories: render_includes,
  link_with: static_library(
    'quadrille-render',
    render_sources,
    dependencies: render_dependencies,
    include_directories: render_includes,
  ),
)
