"""The screen of What?. Start with `screen`; `script` says what it shows for a scene."""
