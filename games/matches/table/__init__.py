"""The table: the page on which any game for two is played or watched.

`snapshot` gathers what one viewer may see, as plain data. `parts` and `ending` turn that into
HTML, in sentences from `words`. A game adds its own share through a subclass of `base.Table`.
"""
