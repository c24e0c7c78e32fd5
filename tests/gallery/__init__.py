"""Pictures of every screen: each other module here has a `pictures(camera)`."""
