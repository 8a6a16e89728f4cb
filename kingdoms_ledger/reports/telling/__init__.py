"""From stored entries to what one reader is told of them. Every report is built on this."""
