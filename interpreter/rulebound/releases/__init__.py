"""Finding a pack; and building, signing, verifying, comparing and activating its releases.

`opening` turns a name or a path into a `Located` pack. `archive` is one release file, `folder` holds several with the
history of which was active, and `building` makes one once `diff` has said which version it needs.
`compatibility` replays a release that another version of Rulebound built, before it is put to use.
"""
