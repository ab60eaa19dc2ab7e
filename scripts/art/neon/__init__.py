"""The neon skin: glass tubes on a brick wall."""
