"""What several built-in steps use."""
