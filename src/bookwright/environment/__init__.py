"""The Python environment that a checkout makes for itself.

This runs before anything is installed, so it uses the standard library alone. Every hook call passes through
`launch`, `home`, `requirements` and `store`, which therefore import little.
"""
