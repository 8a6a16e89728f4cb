"""Turning what people type into orders, and orders back into text."""
