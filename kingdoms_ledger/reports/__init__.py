"""Everything that people read. Each page is built as data, and then rendered in some format."""
