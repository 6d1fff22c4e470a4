"""The bots of the games for two, the arena where they meet, and reviews by their searches."""
