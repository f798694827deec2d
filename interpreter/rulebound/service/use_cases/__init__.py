"""What the API and the workbench can do, as plain functions that take the `Service` and know nothing of HTTP.

They block, so a route that calls one is a `def`. They raise `RuleboundError`, which the app turns into a response.
Those that change something take the user, and check the role themselves.
"""
