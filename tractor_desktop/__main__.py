import sys

from tractor_desktop.ui.launch import main

sys.exit(main())
