"""The API's routes, a file for each part of it."""
