"""Files: reading them with the line of each value, and writing them whole."""
