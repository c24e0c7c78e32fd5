"""Paintings of the things in the box. They know nothing of views or widgets."""
