<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/quadrille/Quadrille">
    <file preprocess="xml-stripblanks">ui/queens-board.ui</file>
    <file preprocess="xml-stripblanks">ui/queens-controls.ui</file>
    <file preprocess="xml-stripblanks">ui/queens-menu.ui</file>
    <file preprocess="xml-stripblanks">ui/queens-solutions.ui</file>
    <file preprocess="xml-stripblanks">ui/queens-solver.ui</file>
    <file preprocess="xml-stripblanks">ui/queens-view.ui</file>
    <file preprocess="xml-stripblanks">ui/queens-watcher.ui</file>
  </gresource>
</gresources>
