"""The paper skin: ink and watercolour."""
