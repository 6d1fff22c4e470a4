"""`python -m benchmarks.seeding MODULE.FUNCTION OPTIONS` takes JSON and prints JSON."""

import json
import os
import sys
from pathlib import Path

import django
from django.utils.module_loading import import_string

if not Path(os.environ.get("TILEDECK_DATA_DIR", "")).name.startswith("tiledeck-bench-"):
    sys.exit("This is for the benchmark's own temporary sites.")
django.setup()
seed = import_string(f"benchmarks.seeding.{sys.argv[1]}")
print(json.dumps(seed(**json.loads(sys.argv[2]))))
