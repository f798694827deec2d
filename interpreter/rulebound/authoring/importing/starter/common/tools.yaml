# All that a run may do: three reads of the pack's own knowledge. Each shows in the result's `toolTrace`.
budget: 3
tools:
  - id: read_topic
    description: The facts that an intent leads to.
    resource: knowledge/nodes
    permission: read
    sideEffects: false
  - id: follow_links
    description: The facts one edge further on.
    resource: knowledge/edges
    permission: read
    sideEffects: false
  - id: read_sources
    description: The sources of the facts that were chosen.
    resource: knowledge/sources
    permission: read
    sideEffects: false
