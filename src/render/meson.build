render_sources = files(
  'art.c',
  'points-plan.c',
)
subdir('art')

# It does not depend on GTK, so a board can be drawn without a display.
render_dependencies = [core, pango_cairo, dependency('graphene-1.0', include_type: 'system')]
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
