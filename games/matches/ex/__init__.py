"""EX-2048 on the site: its table, cards, guide, replay and review.

It is an installed app only so that Django finds its command.
"""
