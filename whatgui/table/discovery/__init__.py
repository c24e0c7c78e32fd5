"""Finding tables, and staying in touch with their hosts.

`Discovery` sends the query and keeps a `Link` for each host that replies. A link reconnects by
itself whenever its host is silent. While the laptop has no seat, `Seeker` decides what it asks of
each host: to be listed, to play or to watch.
"""
