"""The default skin's scenes: one waterfront city, from dusk to dawn."""
