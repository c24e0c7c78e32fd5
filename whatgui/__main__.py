import sys

from whatgui.cli.main import main

sys.exit(main())
