"""What is allowed. Pure: no I/O, no clock, no Qt."""
