"""What is waiting for a player, and how they hear of it. Other apps register what they have."""
