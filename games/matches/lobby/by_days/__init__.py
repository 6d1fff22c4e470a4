"""How a match by days is agreed: challenges with a link, and to people whom one has played."""
