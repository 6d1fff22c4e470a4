"""What any live page needs: sockets, news between processes, the site's clock and presence.

It knows no game. Start reading at process.py, and then sockets/base.py.
"""
