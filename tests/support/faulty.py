"""Work that misbehaves in a worker process."""

import os
import time

from faceapp.vision import watchdog


def misbehave(pack, how):
    if how == "crash":
        os._exit(11)
    if how == "hang":
        time.sleep(600)
    if how == "slow":
        for _ in range(4):
            time.sleep(0.5)
            watchdog.feed()
    if how == "raise":
        raise ValueError("odd pixels")
    return how
