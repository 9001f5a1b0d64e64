"""Running work outside this process: on this computer's cores, or on a Dask cluster."""
