import sys

from voice_host.cli.main import main

sys.exit(main())
