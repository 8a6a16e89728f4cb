"""Players' requests: reading them, keeping them, and the DM's answer."""
