"""The real program on a real Linux desktop: window managers, scaling and a screen reader."""
