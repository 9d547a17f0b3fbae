import sys

from life_cli.main import main

sys.exit(main())
