"""The former home of these names, until campaign/ imports them from the new one."""

from .inbox import InboxDraft

Pending = InboxDraft
