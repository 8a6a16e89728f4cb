"""The pages for the DM alone."""
