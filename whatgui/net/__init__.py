"""The network between laptops: the only code that uses ZeroMQ or UDP.

A guest broadcasts a UDP query, and a host replies with its two TCP ports (`udp`). The guest then
connects to both (`connection`, `server`): it publishes its requests on one, and subscribes to its
own encrypted updates on the other (`keys`). `lan` offers all this to the table as a `Network`.
Everything runs on the Qt event loop, without widgets, and only on the allowed `interfaces`.
"""
