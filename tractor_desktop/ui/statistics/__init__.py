"""The statistics panel. Only its pages import pyqtgraph, when they are first shown."""
