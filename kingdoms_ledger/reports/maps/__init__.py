"""The map. `survey` finds what a reader knows, `layout` arranges it, and it is drawn in two ways.

A web page draws it with html/templates/world_map.html, and `png` draws it with Pillow. Only `png`
and `intake`, which checks the DM's picture, need that extra.
"""
