"""Undo, overturn, insert, hide, reveal and disputes. Each adds an entry, and changes no old one."""
