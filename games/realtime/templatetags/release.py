from django import template

from games.realtime.release import current_release

register = template.Library()
register.simple_tag(current_release)
