"""The former home of these names, until campaign/ imports them from the new one."""

from .records import read as read
