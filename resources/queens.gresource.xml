<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/quadrille/Quadrille">
    <file preprocess="xml-stripblanks">ui/queens-view.ui</file>
  </gresource>
</gresources>
