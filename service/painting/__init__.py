"""The painters of a `Drawing`, which know no kind of puzzle.

`layout` turns a drawing into boxes, lines and glyphs, and `svg`, `pdf` and `png` each paint those.
"""
