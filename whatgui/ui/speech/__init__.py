"""Speaking with the system's voice.

`narrator` decides what is said: the table's public events, or one player's own screen. `voice`
hands the text to `worker`, which runs Qt's speech engine in a process of its own. That engine can
take seconds to start and holds Python's lock meanwhile, so even in a thread it would freeze the
window and the table. Nothing ever waits for speech.
"""

WORKER_FLAG = "--speech-worker"
"""The program's only argument when it is started as the worker. It is not for users."""
