"""How much Rulebound will read. Each limit is far above real use, and keeps a faulty file from exhausting memory."""

MEGABYTE = 1024 * 1024

MAX_FILE_BYTES = 64 * MEGABYTE
"""A file that is read whole, or one line of JSON Lines. Tables and JSON Lines are streamed, at any length."""

MAX_YAML_CHARACTERS = 16 * MEGABYTE
"""One YAML file."""

MAX_YAML_VALUES = 1_000_000
"""The texts, numbers, lists and mappings in one YAML file."""

MAX_FOLDER_VALUES = 3_000_000
"""The same, over all the files of a pack or of a suite, with what their aliases stand for."""

MAX_JSON_CONTAINERS = 2_000_000
"""The lists and objects in one JSON value."""

MAX_ROW_CHARACTERS = 4 * MEGABYTE
"""One row of a table."""

MAX_TITLE_ROWS = 50
"""The rows above a table's header."""

MAX_NESTING = 64
"""Lists and mappings inside one another, in YAML and in JSON."""

MAX_ALIAS_VALUES = 200_000
"""The values that all the aliases of one YAML file stand for. A long text counts once per 100 characters."""

MAX_SCHEMA_EXPANSION = 10_000
"""The parts of a schema that apply to a single value, once every `$ref` is followed."""

MAX_EXPANDED_BYTES = 1024 * MEGABYTE
"""A workbook, once unpacked."""

MAX_EXPANSION_RATIO = 200
"""How many times larger than its file a workbook may be, once unpacked."""

MAX_RELEASE_BYTES = 128 * MEGABYTE
"""A release file, both as it is stored and once unpacked."""

MAX_RELEASE_ENTRIES = 50_000
"""The files inside one release."""

MAX_PACK_FILES = 5_000
"""The rule files of one pack, which together may be as large as one file. A suite may be as large as a release."""

MAX_NAMES = 2_000
"""The stages and named values of one pipeline."""

MAX_PROBLEMS = 200
"""The problems listed for one file or one input."""
