"""The frozen sentence encoder, and the dialogue adapter for the default one."""
