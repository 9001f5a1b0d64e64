"""Offline face search for investigators."""

import os

__version__ = "0.1.0"

# Both libraries read these once, when imported. Case work must never phone home.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
