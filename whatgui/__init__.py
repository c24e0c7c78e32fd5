"""Two party games for laptops round one table. These modules are internal: see the README."""

__version__ = "0.1.0"
