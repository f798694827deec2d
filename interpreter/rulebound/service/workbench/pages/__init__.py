"""The routes, one file for each page."""
