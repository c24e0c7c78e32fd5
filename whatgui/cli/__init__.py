"""The command line, and the only place that wires the layers together.

`main` parses the `arguments` and imports one command: `window`, `host`, `join`, `deck` or `doctor`.
Those that play build a `runtime.Runtime`, which gives the table its real clock, network and disk.
Commands print JSON lines for programs (`json_lines`), and plain sentences for people (`output`).
"""
