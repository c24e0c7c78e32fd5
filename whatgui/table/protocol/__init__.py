"""What laptops say to each other, and the limits that both sides keep.

`messages` has every frame, `requests` what a laptop can ask for, and `snapshot` the public state
of a table. Class names may change; tags and field names are on the wire and in saves, and may not.
docs/protocol.md describes them for other programs.
"""
