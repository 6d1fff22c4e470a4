"""Filters that put a goal into words: `{{ goal|goal_label }}` and `{{ goal|goal_task }}`."""

from django import template

from games.solo import words

register = template.Library()
register.filter(words.goal_label)
register.filter(words.goal_task)
