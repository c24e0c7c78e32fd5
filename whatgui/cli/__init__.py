"""One file a command; the only place that wires the layers together."""
