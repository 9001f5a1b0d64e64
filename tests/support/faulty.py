"""Work that misbehaves in a worker process."""

import os
import time


def misbehave(pack, how):
    if how == "crash":
        os._exit(11)
    if how == "hang":
        time.sleep(600)
    if how == "raise":
        raise ValueError("odd pixels")
    return how
