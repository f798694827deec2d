"""The HTTP service and its workbench."""
