"""Finding and following the faces in a video."""
