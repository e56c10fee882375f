"""What cages add to the engine.

`digit_sets` is the arithmetic of one cage. `sums` widens it to any cells with a known total, and
`hidden_sums` finds those that the rule of 45 gives. `narrowing` applies them all at once, for the
`solver` and for the `generator`, which gets its cages from `cutting`.
"""
