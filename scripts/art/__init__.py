"""The programs that make the built-in art and sound."""
