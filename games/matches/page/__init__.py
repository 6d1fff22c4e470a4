"""The page on which a match is played or watched.

`snapshots` gathers what one viewer may see, as plain data. `parts` and `ending` turn that into
HTML, which `views` sends with the page and `live.rooms` sends after each change.
"""
