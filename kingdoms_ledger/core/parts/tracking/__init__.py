"""Named things on a nation's sheet: possessions, reminders, projects and effects."""
