"""Each pack as a tool of the Model Context Protocol: on stdio, and at /mcp in the service."""
