"""What every web page shares: the look, a page's blocks, charts, and names that keep their place.

None of it reads a ledger, needs a script or writes a style attribute.
"""
