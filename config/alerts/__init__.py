"""Tells every open page of a player that their match or their race has begun."""
