"""Moves bytes: the only ZeroMQ and UDP. Runs on the Qt event loop, without widgets."""
