"""The lobby: who sits where, who is at the door, and what will be played.

`LobbyScreen` redraws itself from the table after every change. It changes nothing itself: each
of the host's clicks is a request, and shows once the table has agreed. Its sentences come from
presenter/lobby.py and presenter/plan.py.
"""
