"""The stock rounds’ names and ideas. They are stored in English and translated when shown."""

from django.utils.translation import gettext_noop

NAMES = {
    1: gettext_noop("First Spark"),
    2: gettext_noop("Small Change"),
    3: gettext_noop("Cornerstone"),
    4: gettext_noop("Twins"),
    5: gettext_noop("Staircase"),
    6: gettext_noop("Loose Ends"),
    7: gettext_noop("Double Take"),
    8: gettext_noop("The Boulder"),
    9: gettext_noop("Bookends"),
    10: gettext_noop("Avalanche"),
    11: gettext_noop("Four Corners"),
    12: gettext_noop("Good Fences"),
    13: gettext_noop("Rock Garden"),
    14: gettext_noop("Drumroll"),
    15: gettext_noop("Dig Out"),
    16: gettext_noop("Crossed Paths"),
    17: gettext_noop("Keep Your Distance"),
    18: gettext_noop("Diamond"),
    19: gettext_noop("The Well"),
    20: gettext_noop("Crossroads"),
    21: gettext_noop("Four Posts"),
    22: gettext_noop("The Coiled Snake"),
    23: gettext_noop("The Ladder"),
    24: gettext_noop("Full House"),
    25: gettext_noop("Chessboard"),
    26: gettext_noop("Bedrock"),
    27: gettext_noop("Five Lanterns"),
    28: gettext_noop("The Landslide"),
    29: gettext_noop("The Wall"),
    30: gettext_noop("The Attic"),
    31: gettext_noop("Three Peaks"),
    32: gettext_noop("Mirror Hall"),
    33: gettext_noop("Odd One Out"),
    34: gettext_noop("The Moat"),
    35: gettext_noop("The Long Fuse"),
    36: gettext_noop("Standing Stones"),
    37: gettext_noop("Four Winds"),
    38: gettext_noop("Constellation"),
    39: gettext_noop("The Treasury"),
    40: gettext_noop("Summit"),
}

IDEAS = {
    1: gettext_noop("Equal tiles merge. Two 2s make a 4, and two 4s make an 8."),
    2: gettext_noop("Every merge scores the tile that it makes, so merge what you have merged."),
    3: gettext_noop("Pick a corner, and keep sliding towards it."),
    4: gettext_noop("Park the first 16 against a wall while you build the second."),
    5: gettext_noop("The stairs are built. Feed the lowest step and they fall one by one."),
    6: gettext_noop("Nearly all of a 128 is here already. Put each tile beside the next size up."),
    7: gettext_noop("A lone merge wastes a pair. Wait until one slide can take two."),
    8: gettext_noop("The 1024 will never merge. Work round it, and find the odd 32 a partner."),
    9: gettext_noop("Three 32s make one 64 and a half. Keep the spare one near the 16."),
    10: gettext_noop(
        "Small merges won’t get you there. Line the tiles up by size and start one fall."
    ),
    11: gettext_noop("Bring the four corners together, with the 16 where new tiles can reach it."),
    12: gettext_noop("The two 64s want to merge. Keep them apart until the third is built."),
    13: gettext_noop(
        "Three boulders leave little room. Push them to one wall and keep them there."
    ),
    14: gettext_noop("Every two pairs are one beat. Let the 2s pile up, but keep room to move."),
    15: gettext_noop("Make room first. The 128s pay most, but not enough without the 64."),
    16: gettext_noop(
        "The large tiles are close together. Don’t scatter them while you build a 16."
    ),
    17: gettext_noop("One slide sideways ruins the 128s. Part them before you do anything else."),
    18: gettext_noop("The 2s can make a combo, then the 4s that they make, then the 8s."),
    19: gettext_noop(
        "The 4096 is only in the way. Pair two 128s, and build a partner for the third."
    ),
    20: gettext_noop("Only a 1024 pays enough. Keep the 512 and the 256 side by side."),
    21: gettext_noop("Three posts stand, and the fourth is a 32. No two may ever meet."),
    22: gettext_noop("The chain is wound in a ring. Move it to a wall without breaking it."),
    23: gettext_noop("The 512 needs a twin. Climb to it rung by rung, starting from the 16."),
    24: gettext_noop("There is one free cell and plenty to merge. Spend it two pairs at a time."),
    25: gettext_noop("Three 256s are one short of a 1024. The fourth is lying about in pieces."),
    26: gettext_noop("Nothing in the bottom row will merge. Leave it lying and build above it."),
    27: gettext_noop(
        "The 16s and 8s make two more 32s. Light them where they can’t touch another."
    ),
    28: gettext_noop("Merge two 512s at once if you like, but the points are in making a fourth."),
    29: gettext_noop(
        "Lay the wall flat along one side, and save up pairs in the space that is left."
    ),
    30: gettext_noop(
        "A 1024 is buried in here. Clear the clutter without parting the large tiles."
    ),
    31: gettext_noop("One peak stands and one is a merge away. Hold them apart for the third."),
    32: gettext_noop(
        "Every tile has a twin. Use the large pairs to make up for missing small ones."
    ),
    33: gettext_noop("The first pair is free. Save the third 256 a place at the end of the chain."),
    34: gettext_noop("Everything for a 2048 lies round the edge. Sort it before the middle fills."),
    35: gettext_noop(
        "The chain ends at a far-off 32. Protect its order while you build the spark."
    ),
    36: gettext_noop("Herd the five stones into a corner, and the rest of the board is yours."),
    37: gettext_noop("The chain is blown to the corners. Fetch the largest tiles first."),
    38: gettext_noop("Five 128s, and no two may meet. Keep a small tile between each pair."),
    39: gettext_noop(
        "The vault is packed. Free some cells, then thread every large tile in order."
    ),
    40: gettext_noop("Seven tiles in order wait for one more 32. Fold the chain along two walls."),
}
