"""The eight-bit skin."""
