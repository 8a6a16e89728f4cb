"""What the site and the chronicle share: the style sheet, templates, charts and text direction.

Nothing here reads a ledger, needs a script or writes a style attribute.
"""
